/**
 * A run's planning state. Its type and its save both derive from the schema here. It is plain data and is never
 * changed in place: a command makes a new `Run` that shares what it left alone. So undo, drills and saves keep
 * references, and what is derived is cached by identity.
 */
import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import type { Content } from "../../content/files.ts";
import { type HeroKind, TRACKS } from "../../content/schemas/characters.ts";
import { MAX_WAVE_NUMBER } from "../../content/schemas/waves.ts";
import { fingerprint } from "../common/fingerprint.ts";
import type { DeepReadonly } from "../common/plain-data.ts";
import { countSchema, idSchema, MAX_CONTENT_ENTRIES, ordinalSchema, shareSchema } from "../common/schemas.ts";
import { type Battlefield, makeBattlefield, MAP_VERSION } from "../map/battlefield.ts";
import { CENTER, STARTING_ZONES } from "../map/dimensions.ts";
import { type Milestone, MILESTONES } from "./milestones.ts";
import { type RunSetup, runSetupSchema } from "./run-setup.ts";
import { type Village, villageSchema } from "./village-schema.ts";
import { waveSchema } from "./wave-schema.ts";

const MAX_RELICS = 256;

const heroSchema = z.strictObject({
  id: idSchema,
  unlocked: z.boolean(),
  downed: z.boolean(),
  post: z.strictObject({ x: z.number(), y: z.number() }),
  levels: z.partialRecord(z.enum(TRACKS), ordinalSchema),
});

/** How a wave of the campaign was won. The score and the summary derive from these. */
const clearSchema = z.strictObject({
  wave: ordinalSchema,
  attempts: ordinalSchema,
  ticks: countSchema,
  killed: countSchema,
  zonesHeld: countSchema,
  zonesLooted: countSchema,
  /** The share of its hit points that the Endgate had left. */
  endgateHealth: shareSchema,
});

const runBetweenDrills = z.strictObject({
  ...runSetupSchema.shape,
  mapVersion: z.int().min(1).max(MAP_VERSION),
  /** In the order chosen. */
  relics: boundedList(idSchema, 0, MAX_RELICS),
  clears: boundedList(clearSchema, 0, MAX_WAVE_NUMBER),
  status: z.enum(["ready", "wave_cleared", "wave_failed_retry_pending", "victory"]),
  currentWave: ordinalSchema,
  waveAttempt: ordinalSchema,
  energy: z.int().min(-1_000_000).max(1e15),
  /** Failure energy received, which this wave's reward repays. */
  energyAdvance: countSchema,
  scoutingLevel: z.int().min(0).max(3),
  milestones: boundedList(z.enum(Object.keys(MILESTONES) as Milestone[]), 0, MAX_CONTENT_ENTRIES),
  /** In the wave last fought. */
  killedEnemies: countSchema,
  fledEnemies: countSchema,
  nextBuildingNumber: countSchema.min(1),
  retry: z.null(),
  beforeDrill: z.null(),
  /** In combat, the village as the wave found it. */
  village: villageSchema,
  roster: boundedList(heroSchema, 0, MAX_CONTENT_ENTRIES),
});

export const runSchema = runBetweenDrills.extend({
  retry: waveSchema.nullable(),
  beforeDrill: runBetweenDrills.nullable(),
});

export interface Run extends DeepReadonly<Omit<z.infer<typeof runSchema>, "status" | "beforeDrill">> {
  readonly status: Status;
  /** Set while a drill is running or waiting for its retry. */
  readonly beforeDrill: Run | null;
}

/** No save is taken while a wave is active. */
export type Status = z.infer<typeof runSchema>["status"] | "wave_active";
export type Hero = Run["roster"][number];
export type Clear = Run["clears"][number];

/** A run with what gives it meaning. The rules are functions of this alone. */
export interface RunContext {
  readonly content: Content;
  readonly map: Battlefield;
  readonly run: Run;
}

export function freshRun(content: Content, { seed, difficulty, omens }: RunSetup): Run {
  return {
    seed,
    difficulty,
    omens,
    mapVersion: MAP_VERSION,
    relics: [],
    clears: [],
    status: "ready",
    currentWave: 1,
    waveAttempt: 1,
    energy: content.economy.startingEnergy,
    energyAdvance: 0,
    scoutingLevel: 0,
    milestones: [],
    killedEnemies: 0,
    fledEnemies: 0,
    nextBuildingNumber: 1,
    retry: null,
    beforeDrill: null,
    village: { zones: STARTING_ZONES, walls: [], towers: [], buildings: [], traps: [], upgrades: [] },
    roster: content.characters.roster.map(freshHero),
  };
}

export function freshHero({ id, unlockPrice, post: { x, y } }: HeroKind): Hero {
  return {
    id,
    unlocked: !unlockPrice,
    downed: false,
    post: { x: CENTER.x + x, y: CENTER.y + y },
    levels: {},
  };
}

export function withVillage(run: Run, change: Partial<Village>): Run {
  return { ...run, village: { ...run.village, ...change } };
}

export function withHero(run: Run, id: string, change: Partial<Hero>): Run {
  return { ...run, roster: run.roster.map((it) => (it.id === id ? { ...it, ...change } : it)) };
}

/** The run without what is only shown: its milestones and the last wave's counts. */
export function hashedPartOf(run: Run): object {
  const beforeDrill = run.beforeDrill && hashedPartOf(run.beforeDrill);
  return { ...run, milestones: null, killedEnemies: undefined, fledEnemies: undefined, beforeDrill };
}

/** Whether the two would play on alike. */
export function isSameRun(left: Run, right: Run): boolean {
  return fingerprint(hashedPartOf(left)) === fingerprint(hashedPartOf(right));
}

/** The context of another run under the same content. It keeps the map if that is the same. */
export function contextFor({ content, map }: RunContext, run: Run): RunContext {
  const isSameMap = run.seed === map.seed && run.mapVersion === map.version;
  return { content, map: isSameMap ? map : makeBattlefield(content, run.seed, run.mapVersion), run };
}
