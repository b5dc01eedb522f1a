/** What a program tells the core. Lengths are metres, times are ticks, and hit points may be fractional. */

export const ENGINES = ["wasm-simd", "wasm", "js"] as const;
export type EngineName = (typeof ENGINES)[number];

export interface Point {
  x: number;
  y: number;
}

/** Whole cells; `x` and `y` are the top left one. */
export interface Rect extends Point {
  width: number;
  height: number;
}

export interface WorldSpec {
  /** `wasm-simd` unless given. */
  engine?: EngineName;
  /** Up to 2,048 each. */
  width: number;
  height: number;
  /**
   * The part that is routed at 1 m and may hold structures, on multiples of 4 m; the whole world unless given.
   * Outside it a 4 m block with any blocked cell is blocked whole.
   */
  window?: Rect;
  /** Bodies alive at once, 1 to 2,097,152. */
  maxLiveEnemies: number;
  /** 32,768 unless given. */
  maxStructures?: number;
  /** Movement policies, each with a field of its own: 4 unless given, 8 at most. */
  maxPolicies?: number;
  /** The most threads that a tick may use, 1 to 64; 1 unless given. Only `wasm-simd` uses more than one. */
  tickThreads?: number;
  /** Keeps every death for `takeDeaths`, in 56 bytes for each of `maxLiveEnemies`. */
  trackDeaths?: boolean;
  /** Allows `editTerrain`. Snapshots then hold the terrain. */
  editableTerrain?: boolean;
}

/** A point that the horde heads for. It is not solid, and may move. A world has up to 256. */
export interface GoalSpec extends Point {
  /** The policies that lead to it; all unless given. A body heads for the nearest of its policy's goals and objectives. */
  movements?: readonly number[];
}

export type StructureRole = "wall" | "gate" | "tower" | "building" | "objective";

export type DefenderRole = StructureRole | "hero" | "trap";

/** Which field a goblin follows. */
export interface HostileMovement {
  /** The detour that a hit point of a structure is worth: the time to break it, as a distance. From 0, which goes straight at walls, to 100, which goes round. */
  breakMetersPerHp: number;
  /** Standing structures that are goals besides the objective. */
  seeks?: readonly ("building" | "tower")[];
  /** How much farther than the objective such a goal may be and still be preferred. */
  seekMeters?: number;
}

/** What a goblin stops to attack. Every goblin strikes what blocks its route, and heroes that it passes. */
export interface HostileBehavior {
  /** It turns on a hero, or a tower, in plain sight within this distance; 0 to 16. */
  heroLureMeters: number;
  towerLureMeters: number;
  /** How far it chases, in all, before it ignores every lure; up to 60. */
  leashMeters: number;
  /** Held up this long beside a structure, it attacks it; 1 to 250. */
  patienceTicks: number;
  /** Structures that it stops for whenever it is beside one. */
  attacksOnSight?: readonly StructureRole[];
}

export type TargetPriority = "nearest" | "sappers" | "dangerous";

export const DAMAGE_KINDS = ["plain", "piercing", "blast", "fire", "frost"] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/**
 * Anything that a tower, building, hero or goblin does on a cooldown. With a range it is aimed at a foe;
 * without one it is an aura, centred on its bearer. Its effects reach everyone within `radiusMeters` of that
 * spot, or the target alone if there is no radius.
 */
export interface AbilitySpec {
  /** 1 to 12,000. */
  cooldownTicks: number;
  /** Up to 250. A goblin's strike reaches a hero at this range, and a structure from the next cell. */
  rangeMeters?: number;
  /** Up to 64. */
  radiusMeters?: number;
  priority?: TargetPriority;
  /** If a hit on its target would reach fewer goblins than this, it aims at the thickest crowd instead. It needs a range and a radius. */
  enoughTargets?: number;
  /** It fires by itself only if it would affect this many; 1 unless given. */
  minTargets?: number;
  /** It affects at most this many goblins, the nearest first. */
  maxTargets?: number;
  /** It does not reach goblins behind walls, buildings or blocked ground. */
  melee?: boolean;
  /** To foes. */
  damage?: number;
  slowPercent?: number;
  /** To living friends: heroes for the village, goblins for the horde. */
  heal?: number;
  hastePercent?: number;
  /** To standing structures other than the objective, once they have not been hit for a while. */
  mend?: number;
  /** More damage from friends: towers, buildings and heroes, or goblins. */
  empowerPercent?: number;
  /** Goblins' friends take this much less damage of its `damageKind`; up to 90. */
  coverPercent?: number;
  /** Goblins' friends stop burning, and lose their oil. */
  douse?: boolean;
  /** A goblin's: towers and buildings do nothing for this long, even behind a wall; up to 1,000. */
  silenceTicks?: number;
  /** A living goblin regains this much for each other goblin in the radius. */
  feed?: number;
  /** How long slow, haste, empower and cover last: up to 255, and the cooldown unless given. */
  durationTicks?: number;
  /** `plain` unless given. A blast kills explosive goblins, and a blast or fire sets off traps. */
  damageKind?: DamageKind;
  /** Sets goblins alight. It is always fire damage, and leaps by the rules of `setFire`. */
  burnPerSecond?: number;
  /** 1 to 1,000; 80 unless given. */
  burnTicks?: number;
  /** Damage over time to goblins, of its `damageKind`. It never spreads. */
  poisonPerSecond?: number;
  /** 1 to 1,000; 80 unless given. */
  poisonTicks?: number;
  /** For this long a goblin catches any fire near it, and burns hotter; up to 1,000. */
  oilTicks?: number;
  /** Throws goblins: a blast from its centre, anything else from its bearer. Up to 16, divided by a mass above 1. */
  knockbackMeters?: number;
  /** Goblins other than leaders run back and attack nothing; up to 1,000. A body is thrown or routed 32 times at most. */
  routTicks?: number;
  /** It misses fliers, as melee and traps do. */
  groundOnly?: boolean;
  /** It reaches all within its radius of a line as long as its range, from its bearer toward its aim. */
  line?: boolean;
  /** It lands this much later; up to 255. It needs a radius, and a goblin's strike, shot and aura ignore it. */
  delayTicks?: number;
  /** It stays this long, up to 12,000, and lands again every `pulseTicks`. The same limits apply as to `delayTicks`. */
  lingerTicks?: number;
  /** 10 unless given. */
  pulseTicks?: number;
}

/** It falls on the goblins where one was killed, at least a tick later, and is credited to the killer. */
export interface DeathSpec extends Omit<AbilitySpec, "cooldownTicks" | "rangeMeters" | "line"> {
  radiusMeters: number;
  /** Its damage and slow reach heroes and structures too. */
  harmsVillage?: boolean;
}

/**
 * What a hero does only when ordered to, at a point. `rangeMeters` is how far from the hero that may be, or the
 * length of a `line`. Its delay and lingering must end within its cooldown.
 */
export interface PowerSpec extends Omit<
  AbilitySpec,
  "priority" | "enoughTargets" | "minTargets" | "maxTargets"
> {
  radiusMeters: number;
  /** While it lingers, goblins in its radius leave what they do and walk straight at it. */
  lure?: boolean;
  /** While it lingers, the free cells in its radius are one wall with these hit points. Heroes pass it. */
  barrierHp?: number;
  /** Fallen one-cell walls and gates in its radius stand again, with this share of their hit points; up to 100. */
  raisePercent?: number;
}

export interface GoblinSpec {
  hp: number;
  /** Up to 8. */
  metersPerSecond: number;
  /** From `defineMovement`. */
  movement: number;
  /** Unless given, nothing lures it, and its patience is 60 ticks. */
  behavior?: HostileBehavior;
  /** Without one it harms nothing. */
  strike?: AbilitySpec;
  /** Its strike's damage on walls and gates; 100 unless given. Above that, it counts as a sapper. */
  wallDamagePercent?: number;
  aura?: AbilitySpec;
  /** For crush and knockback: 0 to 100, and 1 unless given. */
  mass?: number;
  /** Percent less damage, from -400 to 100. One that is immune to fire never burns. */
  resistances?: Partial<Record<DamageKind, number>>;
  /** Percent less damage, from -400 to 90, by who is credited with it. A power goes through. */
  armor?: Partial<Record<DefenderRole, number>>;
  /**
   * Up to 8, spaced evenly down its hit points from the top.
   * Only a power's damage or fire wounds it past one, and each use of a power breaks one charm of one goblin.
   */
  charms?: number;
  /** It goes straight to the nearest objective or goal, over walls and traps and out of reach of melee, and is part of no pile. */
  flies?: boolean;
  /** At the nearest tower or hero within its range, up to 64, over walls. It stands to shoot while its leash lasts. */
  shot?: AbilitySpec;
  /** Its first strike lands at once and kills it, without `onDeath`. */
  diesOnStrike?: boolean;
  onDeath?: DeathSpec;
  /** Any blast that reaches it kills it. */
  explosive?: boolean;
  /** It is never routed, and the wave flees only when its kind is all but dead. */
  leader?: boolean;
}

/** A tower is 1 x 1. It may share the cell of a wall that was added before it, and is shielded while that stands. */
export interface StructureSpec extends Rect {
  role: StructureRole;
  /** Up to 1,000,000, or `Infinity` for one that cannot be broken. */
  maxHp: number;
  /** `maxHp` unless given; 0 is a ruin, which blocks nothing. */
  hp?: number;
  ability?: AbilitySpec;
}

export interface HeroSpec extends Point {
  maxHp: number;
  /** `maxHp` unless given; 0 is downed. */
  hp?: number;
  /** Up to 40. */
  metersPerSecond: number;
  /** The share of damage that it ignores; 0 to 90. */
  armorPercent?: number;
  /** Without one it does not fight by itself. */
  attack?: AbilitySpec;
  special?: AbilitySpec;
  power?: PowerSpec;
}

/** One free cell in the window. It blocks nothing, takes no damage, and counts toward `maxStructures`. */
export interface TrapSpec extends Point {
  /** Up to 1,000,000; `Infinity` unless given. */
  charges?: number;
  /** When a walker is on the cell, for one charge. Without a radius it affects those on the cell. */
  onStep?: AbilitySpec;
  setOff?: {
    /** A burning goblin that steps on it counts as fire. */
    by: readonly ("fire" | "blast")[];
    /** It needs a radius, and lands at least a tick later. */
    ability: AbilitySpec;
    /** All that are left unless given. */
    charges?: number;
  };
}

/** `reeling` is thrown or routed. */
export type GoblinCondition = "burning" | "slowed" | "poisoned" | "oiled" | "reeling" | "leader" | "flying";

/** A rule that hangs on an event of the fight. A world has up to 64. */
export interface ReactionSpec {
  /** A defender's `attack` lands, a goblin takes a `hit`, there is a `kill`, or a defender is `struck` or has its `fall`. */
  on: "attack" | "hit" | "kill" | "struck" | "fall";
  /** The defenders that count; all unless given. */
  roles?: readonly DefenderRole[];
  /** The damage that counts in an attack, hit or kill; all unless given. */
  damageKinds?: readonly DamageKind[];
  /** The goblin that is hit or killed must be one of these. */
  conditions?: readonly GoblinCondition[];
  /** An attack counts only if it passed over burning goblins or burning ground. */
  throughFire?: boolean;
  /** The hits and kills of reactions' bursts count too. */
  chains?: boolean;
  /** Added to the damage of a hit. */
  damagePercent?: number;
  /** It lands on the spot at least a tick later, credited to the defender. Its radius is up to 24. */
  burst?: Omit<DeathSpec, "harmsVillage">;
  /** Of a burst; 100 unless given. */
  chancePercent?: number;
  /** The most in each second: up to 200, and 20 unless given. */
  burstsPerSecond?: number;
  /** How many each time: up to 8, and 1 unless given. */
  bursts?: number;
  /** Each lands up to this far from the spot, along each axis; up to 24. */
  scatterMeters?: number;
  /** The spot is the defender's, not the goblin's. */
  atDefender?: boolean;
}

/** How a pile bears on what it presses against. Masses are in ordinary goblins. */
export interface CrushSpec {
  /** For each unit of a pile's mass that is left after `harmlessMass` and `massPerCell`; 0.01 to 1,000. */
  damagePerSecond: number;
  /** A 2 m tile with this much mass is part of a pile; 0.01 to 1,000. */
  packedMass: number;
  /** Taken off every pile, so that a small group exerts none. */
  harmlessMass: number;
  /** Taken off for each face of a cell that the pile touches; up to 1,000. */
  massPerCell: number;
  /** The share of its load that a cell hands to the one straight behind it; up to 90. */
  passPercent: number;
  /** Strain is 1 on a structure that would fall within this time; 1 to 12,000. */
  strainTicks: number;
  /** It takes at least this long to fell a whole structure, and the rest of the load passes on; up to 12,000. */
  leastTicks?: number;
  /** The same for the objective. */
  leastObjectiveTicks?: number;
}

/** How fire leaps between goblins. Heat is a share of the first burn's damage. */
export interface FireSpec {
  /** Up to 4. */
  spreadMeters: number;
  /** It leaps only from a body with this many others within `spreadMeters`; 1 to 100. */
  packedNeighbors: number;
  /** For each of them, every 4 ticks; 1 to 100. */
  chancePercent: number;
  /** The heat that is left after a leap; 1 to 99. */
  keepPercent: number;
  /** It does not leap if it would then burn for less than this, so a hotter fire runs farther. */
  leastBurnPerSecond: number;
  /** An oiled body always catches, at this heat; 100 to 250. */
  oiledHeatPercent: number;
}

/** When the last of a wave give up. The wave is all that was queued or spawned since the last `reset`. */
export interface MoraleSpec {
  /** They flee when the queue is empty and this share is left, of all and of each kind of leader; up to 50. */
  fleePercent: number;
  /** They run this long, and then count as fled; 1 to 1,000. */
  fleeTicks: number;
  /** They stand while more than this many are left. */
  maxFleeing?: number;
}

/** What the horde gains while one hero is down. */
export interface LeaderSpec {
  /** Damage to the objective, such as 115. */
  objectiveDamagePercent: number;
  /** What is left of lures and leashes, such as 50. */
  lurePercent: number;
}

/** Up to `bodies` leave the queue every `everyTicks`, as the pool and the entrances have room. */
export interface Cadence {
  bodies: number;
  everyTicks: number;
}
