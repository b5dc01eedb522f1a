// The numbers that the core and its callers share. The typed wrapper is built with a copy of this file.

export const ABI_VERSION = 1;

/** Lengths are in 1/32768 m, so that an offset of under a metre is a 16-bit fixed-point fraction. */
export const METER_SHIFT = 15;
export const METER = 1 << METER_SHIFT;
/** Hit points are in hundredths. */
export const HIT_POINT = 100;
export const TICKS_PER_SECOND = 20;
/** What a metre of open ground adds to a route's cost. A diagonal adds 198, within 0.005% of its length. */
export const ROUTE_METER = 140;
export const NO_ROUTE = 0x7fffffff;
/** In place of an id that is left out. */
export const NONE = -1;
/** In place of a structure's hit points. */
export const UNBREAKABLE = 0x7fffffff;
export const TALLY_TILE_METERS = 8;

export enum Limit {
  WorldMeters = 2048,
  Bodies = 1048576,
  Queued = 1000000000,
  Structures = 262144,
  Heroes = 16,
  Policies = 8,
  Archetypes = 64,
  Abilities = 1024,
  Entrances = 64,
  HitPoints = 1000000,
  CooldownTicks = 12000,
  DurationTicks = 255,
  PatienceTicks = 250,
  RangeMeters = 250,
  RadiusMeters = 64,
  LureMeters = 16,
  LeashMeters = 60,
  SeekMeters = 10000,
  BreakMetersPerHp = 100,
  GoblinMetersPerSecond = 8,
  HeroMetersPerSecond = 40,
  /** Armour and slows: something always gets through. */
  ReductionPercent = 90,
  Percent = 10000,
  EventsPerKind = 48,
}

/** An export returns an id, a count or `Ok`; or one of the negative codes, having changed nothing. */
export enum Status {
  Ok = 0,
  BadArgument = -1,
  WrongOrder = -2,
  Full = -3,
  Blocked = -4,
  Occupied = -5,
  Unreachable = -6,
  Downed = -7,
  Cooling = -8,
  NoTarget = -9,
  Overflow = -10,
}

export enum Role {
  Hero,
  Wall,
  Gate,
  Tower,
  Building,
  Objective,
  /** No defender has this id. */
  Vacant,
}

export enum Priority {
  Nearest,
  Sappers,
  Dangerous,
}

export enum Effect {
  Damage,
  Slow,
  Heal,
  Haste,
  Mend,
  Empower,
  Count,
}

export enum HeroActivity {
  Idle,
  Walking,
  Fighting,
  Downed,
}

export enum EventKind {
  Death,
  Attack,
  Special,
  Aura,
  Heal,
  HeroDamage,
  StructureDamage,
  ObjectiveDamage,
  Fall,
  Count,
}

/** A row of `Column.Events`. */
export enum EventField {
  Kind,
  Defender,
  Archetype,
  X,
  Y,
  FromX,
  FromY,
  Radius,
  Amount,
  Count,
}

/** A row of `Column.DefenderTallies`. */
export enum DefenderTally {
  DamageDealt,
  DamageTaken,
  Kills,
  Count,
}

/** A row of `Column.GoblinTallies`. `DamageDealt` and `Felled` each begin a run with an entry for each role. */
export enum GoblinTally {
  Deaths = 0,
  DamageTaken = 1,
  DamageDealt = 2,
  Felled = 8,
  Count = 14,
}

/** The parts of a tick, in order, for `tickPhase`. */
export enum Phase {
  Routing,
  Steering,
  Assault,
  Separation,
  Collision,
  Defence,
  Sorting,
  Count,
}

/** What `counter` reads. */
export enum Counter {
  Tick,
  Queued,
  Active,
  Killed,
  Breaches,
  FirstBreachTick,
  FirstBreachDefender,
  Events,
  Archetypes,
}

/** What `column` locates. The addresses of body columns hold until the next call that changes the world. */
export enum Column {
  /** u8 a cell, row by row: written by the caller before `applyTerrain`. */
  Terrain,
  /** i32 a body. The archetype is in the low bits of the gait. */
  BodyX,
  BodyY,
  BodyGait,
  BodySlot,
  /** i32 a pool slot. */
  SlotId,
  /** i32 a defender. */
  DefenderRole,
  DefenderX,
  DefenderY,
  DefenderHp,
  /** i32 a hero. */
  HeroActivity,
  HeroSpecialReadyAt,
  /** i32 rows. */
  Events,
  /** f64 rows. */
  DefenderTallies,
  GoblinTallies,
  /** f64 a tile, row by row. */
  DeathsByPlace,
  DamageByPlace,
  /** i32 a cell of the window, row by row: the result of `survey`. */
  Survey,
}

export const GAIT_ARCHETYPE_MASK = 63;
