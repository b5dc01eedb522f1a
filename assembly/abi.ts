// The numbers that the core and its callers share. The typed wrapper is built with a copy of this file.

/** What `abiVersion` returns. */
export const ABI_VERSION = 1;

/** Lengths are in 1/32768 m, so that an offset of under a metre is a 16-bit fixed-point fraction. */
export const METER_SHIFT = 15;
/** One metre. */
export const METER = 1 << METER_SHIFT;
/** Hit points are in hundredths. */
export const HIT_POINT = 100;
/** A tick is 50 ms. */
export const TICKS_PER_SECOND = 20;
/** What a metre of open ground adds to a route's cost. A diagonal adds 198, within 0.005% of its length. */
export const ROUTE_METER = 140;
/** In place of a route's cost. */
export const NO_ROUTE = 0x7fffffff;
/** In place of an id that is left out. */
export const NONE = -1;
/** In place of a structure's hit points. */
export const UNBREAKABLE = 0x7fffffff;
/** The side of a tile in the tallies by place. */
export const TALLY_TILE_METERS = 8;

/** The most that the core accepts, in whole metres and hit points. */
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
  /** No haste takes a goblin beyond this. */
  HastenedMetersPerSecond = 16,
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

/** What a defender is. A set of roles has the bit `1 << role` for each. */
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

/** Which goblin in range a defender's ability is aimed at. */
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

/** A row of `Column.Events`: something to show at `X`, `Y`. `Defender` and `Archetype` may be `NONE`. */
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

/** What `counter` reads, since the last reset. `FirstBreachDefender` is `NONE` until there is one. */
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
  /** u8 a cell, row by row, for the caller to write: 0 is blocked, 1 is open, and n is n times slower. */
  Terrain,
  /** i32 a body, for `Counter.Active` bodies. */
  BodyX,
  /** i32 a body. */
  BodyY,
  /** i32 a body: see `GAIT_ARCHETYPE_MASK`. */
  BodyGait,
  /** i32 a body: the pool slot that it holds for life. */
  BodySlot,
  /** i32 a pool slot: its body's id. */
  SlotId,
  /** i32 a defender id. */
  DefenderRole,
  /** i32 a defender id: its centre. */
  DefenderX,
  /** i32 a defender id. */
  DefenderY,
  /** i32 a defender id: 0 once it has fallen. */
  DefenderHp,
  /** i32 a hero's defender id. */
  HeroActivity,
  /** i32 a hero's defender id: a tick. */
  HeroSpecialReadyAt,
  /** i32, `Counter.Events` rows of `EventField`. */
  Events,
  /** f64, a row of `DefenderTally` for each defender id. */
  DefenderTallies,
  /** f64, a row of `GoblinTally` for each archetype. */
  GoblinTallies,
  /** f64 a tile, row by row: goblins killed. */
  DeathsByPlace,
  /** f64 a tile, row by row: damage to defenders. */
  DamageByPlace,
  /** i32 a cell of the window, row by row: the result of `survey`. */
  Survey,
}

/** Takes a body's archetype from its gait. The other bits are the core's own. */
export const GAIT_ARCHETYPE_MASK = 63;
