/** The shape of a save. It is the run's planning state, under a heading that says what wrote it. */
import { z } from "zod";
import { TRACKS } from "../../content/schemas/characters.ts";
import { MILESTONES, type Milestone } from "../guide/milestones.ts";
import { LIMITS } from "../limits.ts";
import { ALL_ZONES } from "../map/geometry.ts";
import { boundedList, identifier, rotation, seed } from "../router/params.ts";
import { MAX_DEPTH_METERS, SIDES } from "../waves/arcs.ts";

export const SAVE_FORMAT = "endgate-save";
export const SAVE_VERSION = 1;

/** No list that content sizes is longer. */
const CONTENT_ENTRIES = 64;
const BUILDINGS = 2700;

const tally = z.int().min(0).max(1e12);
const ordinal = z.int().min(1).max(1_000_000);
const share = z.number().min(0).max(1);
const holding = { tier: ordinal, damage: share, paid: tally };
const place = { x: z.int(), y: z.int() };
const buildingId = z.string().regex(/^building:[1-9]\d{0,11}$/, 'expected an id such as "building:7"');

const village = z.strictObject({
  zones: boundedList(z.strictObject({ zoneX: z.int(), zoneY: z.int() }), 0, ALL_ZONES.length),
  walls: boundedList(z.strictObject({ ...place, gate: z.boolean(), ...holding }), 0, LIMITS.wallCells),
  towers: boundedList(
    z.strictObject({ id: buildingId, kind: identifier, ...place, ...holding }),
    0,
    LIMITS.towers,
  ),
  buildings: boundedList(
    z.strictObject({ id: buildingId, kind: identifier, slotId: identifier, rotation, ...holding }),
    0,
    BUILDINGS,
  ),
  upgrades: boundedList(z.strictObject({ id: identifier, level: ordinal }), 0, CONTENT_ENTRIES),
});

const character = z.strictObject({
  id: identifier,
  unlocked: z.boolean(),
  downed: z.boolean(),
  post: z.strictObject({ x: z.number(), y: z.number() }),
  levels: z.partialRecord(z.enum(TRACKS), ordinal),
});

const arc = z
  .strictObject({
    side: z.enum(SIDES),
    from: share,
    to: share,
    depthMeters: z.int().min(4).max(MAX_DEPTH_METERS),
  })
  .refine(({ from, to }) => to - from >= 0.01, "expected it to span some of its side");

const wave = z.strictObject({
  scriptId: identifier,
  targetPolicy: identifier,
  mix: boundedList(z.strictObject({ templateId: identifier, count: ordinal }), 1, CONTENT_ENTRIES),
  cadence: z.strictObject({ bodies: ordinal, everyTicks: z.int().min(1).max(12_000) }),
  arcs: boundedList(arc, 1, SIDES.length),
  reward: tally,
  streamSeed: seed,
  practice: z.boolean(),
});

const settledRun = z.strictObject({
  seed,
  status: z.enum(["ready", "wave_cleared", "wave_failed_retry_pending", "victory"]),
  currentWave: ordinal,
  waveAttempt: ordinal,
  energy: z.int().min(-1_000_000).max(1e15),
  energyAdvance: tally,
  scoutingLevel: z.int().min(0).max(3),
  milestones: boundedList(z.enum(Object.keys(MILESTONES) as Milestone[]), 0, CONTENT_ENTRIES),
  killedEnemies: tally,
  nextBuildingNumber: tally.min(1),
  retry: z.null(),
  beforeDrill: z.null(),
  village,
  roster: boundedList(character, 0, CONTENT_ENTRIES),
});

export const saveSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  content: z.strictObject({ name: identifier, digest: identifier }),
  tick: tally,
  ...settledRun.shape,
  retry: wave.nullable(),
  beforeDrill: settledRun.nullable(),
});

export type Save = z.infer<typeof saveSchema>;
