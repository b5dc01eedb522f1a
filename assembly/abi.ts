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
/** The side of a tile in `Column.Fires`. */
export const FIRE_TILE_METERS = 4;
/** The side of a tile in `Column.Density`. */
export const DENSITY_TILE_METERS = 4;
/** The unit of `Column.ListedPlaces`. */
export const LISTED_STEPS_PER_METER = 32;
/** Masses are in hundredths of an ordinary goblin. */
export const GOBLIN_MASS = 100;
/** The strain of a structure that is about to fall. */
export const FULL_STRAIN = 10000;
/** In place of a trap's charges. */
export const UNLIMITED = 0x7fffffff;
/** With fewer bodies alive than this, a tick is too short to gain from threads and stays on one. */
export const THREADED_BODIES = 16384;
/** A pass over the horde takes this many bodies at a time, and so does a thread. */
export const CHUNK_BODIES = 2048;
/** The length of `Column.Snapshot`. */
export const SNAPSHOT_PIECE_BYTES = 131136;
/** The most rows in `Column.Found`. */
export const FOUND_ROWS = 256;
/** As a goal's `movements`: every policy, even one that is defined later. */
export const ALL_MOVEMENTS = 255;

/** The most that the core accepts, in whole metres and hit points. */
export enum Limit {
  WorldMeters = 2048,
  Bodies = 2097152,
  Queued = 1000000000,
  Structures = 262144,
  Threads = 64,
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
  /** Burning, poison, oil, a rout and the last flight. */
  StatusTicks = 1000,
  KnockbackMeters = 16,
  /** How often one body can be thrown or routed, so that no tower holds a wave open. */
  Setbacks = 32,
  /** In ordinary goblins. */
  Mass = 100,
  /** A resistance may be as low as minus this. */
  WeaknessPercent = 400,
  Charms = 8,
  SpreadMeters = 4,
  Charges = 1000000,
  /** Fuses and lingering areas at once. Past it a trap or a goblin is not set off, and nothing lingers but a power. */
  Areas = 16384,
  Reactions = 64,
  /** For each reaction, so that no chain of them makes a tick long. */
  BurstsPerSecond = 200,
  /** A reaction's radius, and its scatter. */
  BurstMeters = 24,
  Listed = 65535,
  Goals = 256,
  /** A shape's radius, and how far from the origin its points may lie along each axis. */
  ShapeMeters = 4096,
}

/** What `enableFeature` switches on. Each costs memory or room in a snapshot, so a world has none unless it asks. */
export enum Feature {
  /** For `takeDeaths`. */
  Deaths,
  /** For `updateTerrain`. Snapshots then hold the terrain. */
  EditableTerrain,
}

/** What stands on ground that an edit would block. */
export enum Obstacle {
  None = 0,
  Structure = 1,
  Trap = 2,
  Hero = 3,
  Goal = 4,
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
  OutOfRange = -11,
  Damaged = -12,
  OtherBuild = -13,
  OtherWorld = -14,
  OtherTerrain = -15,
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
  /** From `addTrap`. It has no hit points. */
  Trap,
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
  /** Damage a second, as fire, for `AbilityOption.BurnTicks`. */
  Burn,
  /** Damage a second, of the ability's kind, for `AbilityOption.PoisonTicks`. */
  Poison,
  /** Ticks for which a goblin catches any fire, and burns hotter. */
  Oil,
  /** A length, divided by a mass above the ordinary. */
  Knockback,
  /** Ticks for which a goblin runs back and attacks nothing. */
  Rout,
  /** Percent less damage of the ability's kind, for a goblin's friends. */
  Cover,
  /** A power's alone, 0 or 1: while it lingers, all but leaders walk straight at it and strike what bars them. */
  Lure,
  /** A power's alone: the hit points of a wall that fills its free cells while it lingers. */
  Barrier,
  /** A power's alone: the percent of their hit points with which fallen one-cell walls and gates stand again. */
  Raise,
  /** A goblin's alone, 0 or 1: its friends stop burning, and lose their oil. */
  Douse,
  /** A goblin's alone: ticks for which towers and buildings do nothing. */
  Silence,
  /** A living goblin's alone: the hit points that it regains for each other goblin in the radius. */
  Feed,
  Count,
}

export enum DamageKind {
  Plain,
  Piercing,
  /** It kills explosive goblins, sets off traps, and throws from its centre. */
  Blast,
  /** It sets off traps. */
  Fire,
  Frost,
  Count,
}

/** What `setAbilityOption` sets. Each is 0 until then, unless it says otherwise. */
export enum AbilityOption {
  /** A `DamageKind`. */
  DamageKind,
  /** 80 at first. */
  BurnTicks,
  /** 80 at first. */
  PoisonTicks,
  /** With a radius, it lands this much later. */
  DelayTicks,
  /** With a radius, it stays this long and lands again every `PulseTicks`. */
  LingerTicks,
  /** 10 at first. */
  PulseTicks,
  /** 0 or 1: it reaches all within its radius of a line as long as its range. */
  Line,
  /** 0 or 1: it misses fliers, as melee and traps do. */
  GroundOnly,
  /** 0 or 1: as a goblin's `OnDeath`, it harms defenders as well as goblins. */
  HarmsVillage,
}

/** What `setGoblinTrait` sets. */
export enum GoblinTrait {
  /** `GOBLIN_MASS` at first. */
  Mass,
  /** 0 or 1: it goes straight to the objective, over everything. */
  Flies,
  /** 0 or 1: it is never routed, and the wave flees only when its kind is all but dead. */
  Leader,
  /** 0 or 1: any blast kills it. */
  Explosive,
  /** 0 or 1: its first strike lands at once and kills it, without `OnDeath`. */
  DiesOnStrike,
  /** An ability that it aims at towers and heroes, over walls; or `NONE`. */
  Shot,
  /** An ability with a radius that falls on the goblins where it was killed; or `NONE`. */
  OnDeath,
  /** Percent less damage. It begins a run with an entry for each `DamageKind`. */
  Resistance,
  /**
   * Up to `Limit.Charms`, spaced evenly down its hit points from the top.
   * Only a power's damage or fire wounds it past one, and each use of a power breaks one charm of one goblin.
   */
  Charms = 16,
  /** Percent less damage from all but a power. It begins a run with an entry for each `Role` that may be credited with a hit. */
  Armor = 24,
}

/** What a reaction waits for. */
export enum Trigger {
  /** A defender's weapon, trap or power lands on goblins. */
  Attack,
  /** A goblin is about to take damage. */
  Hit,
  Kill,
  /** A defender takes damage, and stands. */
  Struck,
  Fall,
  Count,
}

/** What a reaction may ask of the goblin in a `Hit` or a `Kill`. */
export enum Condition {
  Burning,
  Slowed,
  Poisoned,
  Oiled,
  /** Thrown or routed. */
  Reeling,
  Leader,
  Flying,
  Count,
}

/** What `setReactionOption` sets. Each is 0 until then, unless it says otherwise. */
export enum ReactionOption {
  /** A bit for each `Condition`, of which the goblin must meet one; with none, any goblin will do. */
  Conditions,
  /** A bit for each `DamageKind` that counts in an `Attack`, `Hit` or `Kill`; with none, all do. */
  DamageKinds,
  /** A bit for each `Role` of defender that counts; with none, all do. */
  Roles,
  /** 0 or 1: an `Attack` counts only if it passed over burning goblins or burning ground. */
  ThroughFire,
  /** 0 or 1: the hits and kills of reactions' bursts count too. */
  Chains,
  /** Added to the damage of a `Hit`. */
  DamagePercent,
  /** An ability with a radius that lands on the spot a tick or more later, credited to the defender. `NONE` at first. */
  Burst,
  /** Of a burst. 100 at first. */
  ChancePercent,
  /** The most bursts in each second of the clock. 20 at first. */
  BurstsPerSecond,
  /** How many bursts each time, up to 8. 1 at first. */
  Bursts,
  /** Each lands up to this far from the spot, along each axis. */
  Scatter,
  /** 0 or 1: the spot is the defender's, not the goblin's. */
  AtDefender,
  Count,
}

/** What dealt damage to a goblin. */
export enum Cause {
  /** A defender's attack, aura or special; or the caller's `damageFound`. */
  Weapon,
  /** Burning that no trap or power lit. */
  Fire,
  Poison,
  Trap,
  Power,
  /** A goblin's blast or death, its own included. */
  Goblin,
  /** A reaction's burst. */
  Reaction,
  Count,
}

/** A row of `Column.CauseTallies`, and all of `Column.CrushTally`, where `Kills` are structures felled. */
export enum CauseTally {
  Damage,
  Kills,
  Count,
}

export enum AreaKind {
  /** It has not landed yet. */
  Pending,
  Barrier,
  Lure,
  Fire,
  Poison,
  Other,
}

/** A row of `Column.Areas`: an ability that lingers, or is yet to land. The fields from `NextAt` on are the core's own. */
export enum AreaField {
  Id,
  Kind,
  /** Who is credited with it, or `NONE`. */
  Defender,
  X,
  Y,
  FromX,
  FromY,
  Radius,
  /** 1 if it runs from `FromX`, `FromY` to `X`, `Y`. */
  Line,
  /** A tick. */
  EndsAt,
  /** A barrier's hit points. */
  Hp,
  NextAt,
  Ability,
  Cause,
  Archetype,
  Count,
}

/** A row of `Column.Fires`: a tile's centre, and how many burn in it. */
export enum FireField {
  X,
  Y,
  Bodies,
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
  Blast,
  Ignition,
  Trap,
  Power,
  Rout,
  Shot,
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

/** A row of `Column.Found`. The steps are those of its last tick, and each time is what is left, in ticks. */
export enum BodyField {
  Id,
  Archetype,
  X,
  Y,
  StepX,
  StepY,
  Hp,
  MaxHp,
  /** Of its archetype's speed: under 100 while it is slowed, and over while it is hastened. */
  SpeedPercent,
  EmpowerPercent,
  BurnTicks,
  PoisonTicks,
  OilTicks,
  RoutTicks,
  ThrowTicks,
  Count,
}

/** A row of `Column.Deaths`. `Defender` is `NONE` if none is credited, and `Cause` is `NONE` for a body that fled. */
export enum DeathField {
  Id,
  Archetype,
  X,
  Y,
  Defender,
  Cause,
  Tick,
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
  Fled,
  Areas,
  Strained,
  /** The bits that any row of `Column.ListedStatuses` has. */
  ListedStatuses,
  Movements,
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
  /** i32 a defender id: 0 to `FULL_STRAIN`. */
  DefenderStrain,
  /** i32, `Counter.Strained` defender ids: all that have a strain. Skip those past the last structure, and those with none. */
  Strained,
  /** i32 a defender id: the tick at which its ability, or a trap's step, is ready. */
  DefenderReadyAt,
  /** i32 a trap's defender id. */
  TrapCharges,
  /** i32 a hero's defender id: a tick. */
  HeroPowerReadyAt,
  /** i32, `Counter.Areas` rows of `AreaField`. */
  Areas,
  /** i32, rows of `FireField`: the result of `countFires`. */
  Fires,
  /** f64, a row of `CauseTally` for each `Cause`. */
  CauseTallies,
  /** f64, one row of `CauseTally`. */
  CrushTally,
  /** i32 a pool slot: its body's hit points. */
  SlotHp,
  /** `SNAPSHOT_PIECE_BYTES` bytes, through which a snapshot passes. Its address never changes. */
  Snapshot,
  /** i32 indices of bodies, ascending: the result of `selectBodies`. */
  Selection,
  /** u8 a tile, row by row: its bodies, up to 255. The result of `countDensity`. */
  Density,
  /** i32, the rows of `listBodies` by rising id: 24 bits of the id, above 8 of the archetype. Of bodies that share those 24, one is listed. */
  ListedTags,
  /** i32 a row: x in the low half and y in the high, unsigned, rounded down to `LISTED_STEPS_PER_METER`. */
  ListedPlaces,
  /** u8 a row: 1 if it burns, plus 2 if it is poisoned. */
  ListedStatuses,
  /** i32, rows of `BodyField`: the result of `readFound`. Its address never changes. */
  Found,
  /** i32, rows of `DeathField`: the result of `takeDeaths`. */
  Deaths,
  /** i32 a defender id: the tick at which its last silence ends. For show only; `DefenderReadyAt` decides. */
  DefenderSilencedUntil,
}

/** Takes a body's archetype from its gait. Bits that no constant names are the core's own. */
export const GAIT_ARCHETYPE_MASK = 63;
/** Set in the gait of a body that flies. */
export const GAIT_FLYING = 64;
/** Set in the gait of a body that burns. */
export const GAIT_BURNING = 128;
/** Set in the gait of a body that is poisoned. */
export const GAIT_POISONED = 256;
