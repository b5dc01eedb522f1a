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
  /** Bodies alive at once, 1 to 1,048,576. */
  maxLiveEnemies: number;
  /** 32,768 unless given. */
  maxStructures?: number;
  /** Movement policies, each with a field of its own: 4 unless given, 8 at most. */
  maxPolicies?: number;
}

export type StructureRole = "wall" | "gate" | "tower" | "building" | "objective";

/** Which field a goblin follows. */
export interface HostileMovement {
  /** The detour that a hit point of a structure is worth: the time to break it, as a distance. 0 to 100. */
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
  /** How long slow, haste and empower last: up to 255, and the cooldown unless given. */
  durationTicks?: number;
}

export interface GoblinSpec {
  hp: number;
  /** Up to 8. */
  metersPerSecond: number;
  /** From `defineMovement`. */
  movement: number;
  behavior: HostileBehavior;
  strike: AbilitySpec;
  /** Its strike's damage on walls and gates; 100 unless given. Above that, it counts as a sapper. */
  wallDamagePercent?: number;
  aura?: AbilitySpec;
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
  attack: AbilitySpec;
  special?: AbilitySpec;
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
