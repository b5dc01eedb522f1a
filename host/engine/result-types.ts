/** What the core tells a program, in metres, ticks and hit points. */
import type { Point, StructureRole, Rect } from "./specs.ts";

/** A hero, a structure or a trap. Ids are valid until the next `reset`. */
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
  fled: number;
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

export interface GoblinState extends Point {
  id: number;
  archetype: number;
  hp: number;
}

/** One body as it stands. */
export interface BodyState extends GoblinState {
  id: number;
  archetype: number;
  maxHp: number;
  /** Over its last tick, in metres a second. */
  velocity: Point;
  effects: BodyEffects;
}

/** The times are what is left. Fire, poison, oil and a rout count down four ticks at once. */
export interface BodyEffects {
  /** Of its archetype's speed: under 100 while it is slowed, and over while it is hastened. */
  speedPercent: number;
  empowerPercent: number;
  burnTicks: number;
  poisonTicks: number;
  oilTicks: number;
  routTicks: number;
  pushTicks: number;
}

export interface HitResult {
  /** The bodies that it reached, the killed among them. */
  hit: number;
  killed: number;
}

export interface Death extends Point {
  id: number;
  archetype: number;
  /** `census().tick` as it died. */
  tick: number;
  /** `damageBodies` counts as a `weapon`. One that `fled` is gone too, though not killed. */
  cause: DamageCause | "fled";
  /** Who is credited; null if nobody is. */
  killer: DefenderId | null;
}

/** Where a ray meets something solid. */
export interface RayHit extends Point {
  distanceMeters: number;
}

/** Living goblins, a column for each trait: copies, in no particular order. An id lasts as long as its body. */
export interface Bodies extends EnemyRoot {
  count: number;
}

/** The same, as the core holds them, at no cost. It is not to be written, and is good until the core next changes. */
export interface HordeInPlace {
  count: number;
  /** In 1 / 2 ** `METER_SHIFT` m. */
  x: Int32Array;
  y: Int32Array;
  /** Its bits under `GAIT_ARCHETYPE_MASK` are the archetype. It also has `GAIT_BURNING`, `GAIT_POISONED` and `GAIT_FLYING`. */
  gait: Int32Array;
  slot: Int32Array;
  idOfSlot: Int32Array;
  /**
   * The indices of the bodies in an area of whole metres, or anywhere if null, whose slots are multiples of
   * `sampling`, a power of two. The next call overwrites them.
   */
  select(area: Rect | null, sampling: number): Int32Array;
  /** The same bodies, up to 65,535, as a copy. It overwrites the indices that `select` gave. */
  list(area: Rect | null, sampling: number): ListedBodies;
  /** The bodies on each square of the world, row by row, up to 255. */
  density(): { cellMeters: number; columns: number; rows: number; counts: Uint8Array };
  /** The goblins that have died on each square of the world since the last reset, row by row. */
  deaths(): { cellMeters: number; columns: number; rows: number; counts: Float64Array };
}

/** Bodies packed small, by rising id. Of any that share 24 bits of an id, one is listed. */
export interface ListedBodies {
  count: number;
  /** The id's low 24 bits, above 8 of the archetype. */
  tag: Uint32Array;
  /** In 1/32 m, rounded down: x in the low 16 bits, and y in the high. */
  place: Uint32Array;
  /** 1 if it burns, plus 2 if it is poisoned. It is absent if none is either. */
  status?: Uint8Array;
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
  | "fall"
  | "blast"
  | "ignition"
  | "trap"
  | "power"
  | "rout"
  | "shot";

/** Something to show, at `x`, `y`. Each kind has its own quota a tick, and the rest are dropped. */
export interface CoreEvent extends Point {
  kind: CoreEventKind;
  /** The defender that acted, or that was hit, shot at, healed or felled; null if there is none. */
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

/** What hurt a goblin. `fire` is burning that no trap or power lit, and `goblin` is a goblin's blast or death, its own included. */
export type DamageCause = "weapon" | "fire" | "poison" | "trap" | "power" | "goblin" | "reaction";

/** Each kill is also credited to one defender: whoever lit the fire or killed the bomber, or what the bomber struck. */
export type CauseTally = Record<DamageCause, { damage: number; kills: number }>;

/** Part of what defenders have taken, and of no archetype's tally. */
export interface CrushTally {
  damageDealt: number;
  felled: number;
}

export interface Strain {
  defender: DefenderId;
  /** Above 0, and 1 when it is about to fall. */
  strain: number;
}

export interface TrapState {
  charges: number;
  /** Until a step can trigger it again. */
  readyInTicks: number;
}

/** The centre of a tile of `FIRE_TILE_METERS`, and how many burn in it. */
export interface FireTile extends Point {
  count: number;
}

/** An ability that lingers, or that is `pending`: yet to land. */
export interface Area extends Point {
  /** The same for as long as it lasts. */
  id: number;
  kind: "pending" | "barrier" | "lure" | "fire" | "poison" | "other";
  /** Null for what follows from a hit of the caller's that credits nobody. */
  defender: DefenderId | null;
  from: Point;
  /** It runs from `from` to `x`, `y`. */
  line: boolean;
  radiusMeters: number;
  ticksLeft: number;
  /** A barrier's; otherwise 0. */
  hp: number;
}
