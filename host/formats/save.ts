/** The shape of a save. It is the run's planning state, under a heading that says what wrote it. */
import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import { TRACKS } from "../../content/schemas/characters.ts";
import { LIMITS } from "../common/limits.ts";
import { idSchema, rotationSchema, seedSchema } from "../common/schemas.ts";
import { ALL_ZONES } from "../map/dimensions.ts";
import { MAX_DEPTH_METERS, SIDES } from "../rules/spawn-arcs.ts";
import { Session } from "../session/session.ts";
import { type Milestone, MILESTONES } from "../state/milestones.ts";
import type { Run } from "../state/run.ts";

export const SAVE_FORMAT = "endgate-save";
export const SAVE_VERSION = 1;

/** No list that content sizes is longer. */
const CONTENT_ENTRIES = 64;
const BUILDINGS = 2700;

const tally = z.int().min(0).max(1e12);
const ordinal = z.int().min(1).max(1_000_000);
const share = z.number().min(0).max(1);
const state = { tier: ordinal, damage: share, paid: tally };
const place = { x: z.int(), y: z.int() };
const buildingId = z.string().regex(/^building:[1-9]\d{0,11}$/, 'expected an id such as "building:7"');

const village = z.strictObject({
  zones: boundedList(z.strictObject({ zoneX: z.int(), zoneY: z.int() }), 0, ALL_ZONES.length),
  walls: boundedList(z.strictObject({ ...place, gate: z.boolean(), ...state }), 0, LIMITS.wallCells),
  towers: boundedList(
    z.strictObject({ id: buildingId, kind: idSchema, ...place, ...state }),
    0,
    LIMITS.towers,
  ),
  buildings: boundedList(
    z.strictObject({ id: buildingId, kind: idSchema, slotId: idSchema, rotation: rotationSchema, ...state }),
    0,
    BUILDINGS,
  ),
  upgrades: boundedList(z.strictObject({ id: idSchema, level: ordinal }), 0, CONTENT_ENTRIES),
});

const hero = z.strictObject({
  id: idSchema,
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
  scriptId: idSchema,
  targetPolicy: idSchema,
  mix: boundedList(z.strictObject({ templateId: idSchema, count: ordinal }), 1, CONTENT_ENTRIES),
  cadence: z.strictObject({ bodies: ordinal, everyTicks: z.int().min(1).max(12_000) }),
  arcs: boundedList(arc, 1, SIDES.length),
  reward: tally,
  streamSeed: seedSchema,
  practice: z.boolean(),
});

const settledRun = z.strictObject({
  seed: seedSchema,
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
  roster: boundedList(hero, 0, CONTENT_ENTRIES),
});

export const saveSchema = z.strictObject({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  content: z.strictObject({ name: idSchema, digest: idSchema }),
  tick: tally,
  ...settledRun.shape,
  retry: wave.nullable(),
  beforeDrill: settledRun.nullable(),
});

export type Save = z.infer<typeof saveSchema>;

/** It shares its parts with the run. */
export function saveOf(session: Session, run: Run = session.run, tick = session.tick): Save {
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    content: { name: session.content.manifest.name, digest: session.contentDigest },
    tick,
    ...run,
  } as Save;
}
