/** What the core tells a program, in metres, ticks and hit points. */
import type { Point, StructureRole } from "./specs.ts";

/** A hero or a structure. Ids are valid until the next `reset`. */
export type DefenderId = number;

/** The parts of a tick, in order. */
export const TICK_PHASES = [
  "routing",
  "steering",
  "assault",
  "separation",
  "collision",
  "defence",
  "sorting",
] as const;
export type TickPhase = (typeof TICK_PHASES)[number];

export interface Census {
  /** Ticks since the last `reset`. */
  tick: number;
  queued: number;
  active: number;
  killed: number;
  /** Walls and gates broken. */
  breaches: number;
}

/** A hero as it stands. Its activity is chosen afresh each tick. */
export interface CharacterRoot extends Point {
  hp: number;
  activity: "idle" | "walking" | "fighting" | "downed";
  /** 0 when it is ready. */
  specialReadyInTicks: number;
}

/** Every living goblin, a column for each trait: copies, in no particular order. An id lasts as long as its body. */
export interface Bodies extends EnemyRoot {
  count: number;
}

/** The same, as the core holds them, at no cost. It is not to be written, and is good until the core next changes. */
export interface HordeInPlace {
  count: number;
  /** In 1 / 2 ** `METER_SHIFT` m. */
  x: Int32Array;
  y: Int32Array;
  /** Its bits under `GAIT_ARCHETYPE_MASK` are the archetype. */
  gait: Int32Array;
  slot: Int32Array;
  idOfSlot: Int32Array;
}

/** Goblins have no objects: one goblin is one index into these. Its policies choose its activity each tick. */
export interface EnemyRoot {
  id: Uint32Array;
  x: Float32Array;
  y: Float32Array;
  archetype: Uint8Array;
}

export type CoreEventKind =
  | "death"
  | "attack"
  | "special"
  | "aura"
  | "heal"
  | "heroDamage"
  | "structureDamage"
  | "objectiveDamage"
  | "fall";

/** Something to show, at `x`, `y`. Each kind has its own quota a tick, and the rest are dropped. */
export interface CoreEvent extends Point {
  kind: CoreEventKind;
  /** The defender that acted, or that was hit, healed or felled; null if there is none. */
  defender: DefenderId | null;
  /** The goblin that acted or died; null if there is none. */
  archetype: number | null;
  from: Point;
  radiusMeters: number;
  amount: number;
}

export interface DefenderTally {
  damageDealt: number;
  damageTaken: number;
  kills: number;
}

export interface GoblinTally {
  deaths: number;
  damageTaken: number;
  damageDealt: Record<StructureRole | "hero", number>;
  felled: Record<StructureRole | "hero", number>;
}

/** Square tiles over the whole world, row by row. */
export interface PlaceTally {
  tileMeters: number;
  columns: number;
  goblinDeaths: Float64Array;
  villageDamage: Float64Array;
}

export interface Breach {
  tick: number;
  defender: DefenderId;
}
