// Everything on the village's side, in one table so that combat treats heroes and structures alike.
// Ids below `Limit.Heroes` are heroes. From `capacity` on, each hero has one more for the barrier of its power.
// The last row stands for the caller, so that a hit that no defender dealt is credited like any other.
import { Limit, METER_SHIFT, NONE, Role, UNBREAKABLE } from "../abi";
import { Ints, ints } from "../platform";
import { TimedEffects } from "../timed-effects";

class Defenders {
  capacity: i32 = 0;
  heroCount: i32 = 0;
  /** One past the highest structure id. */
  end: i32 = Limit.Heroes;

  role: Ints = ints(0);
  /** The centre. */
  x: Ints = ints(0);
  y: Ints = ints(0);
  hp: Ints = ints(0);
  maxHp: Ints = ints(0);
  ability: Ints = ints(0);
  readyAt: Ints = ints(0);
  /** For show only: a silence acts by putting off `readyAt`. */
  silencedUntil: Ints = ints(0);
  /** Until then it counts as under attack. */
  underAttackUntil: Ints = ints(0);
  empowerment: TimedEffects = new TimedEffects(0);

  /** A structure's footprint, in cells. */
  width: Ints = ints(0);
  height: Ints = ints(0);
  /** The tower that shares a wall's cell. */
  mounted: Ints = ints(0);
  /** The hit points that routes price a structure at. They only fall, and in steps, so routes do not waver. */
  pricedHp: Ints = ints(0);
  strain: Ints = ints(0);
}

export const defenders = new Defenders();

export function createDefenders(maxStructures: i32): void {
  defenders.capacity = Limit.Heroes + maxStructures;
  const rows = callerId() + 1;
  defenders.role = ints(rows);
  defenders.x = ints(rows);
  defenders.y = ints(rows);
  defenders.hp = ints(rows);
  defenders.maxHp = ints(rows);
  defenders.ability = ints(rows);
  defenders.readyAt = ints(rows);
  defenders.silencedUntil = ints(rows);
  defenders.underAttackUntil = ints(rows);
  defenders.empowerment = new TimedEffects(rows);
  defenders.width = ints(rows);
  defenders.height = ints(rows);
  defenders.mounted = ints(rows);
  defenders.pricedHp = ints(rows);
  defenders.strain = ints(rows);
  defenders.role.fill(Role.Vacant);
}

export function clearDefenders(): void {
  defenders.role.fill(Role.Vacant, 0, defenders.end);
  defenders.hp.fill(0, 0, defenders.end);
  defenders.heroCount = 0;
  defenders.end = Limit.Heroes;
}

export function initDefender(id: i32, role: i32, x: i32, y: i32, hp: i32, maxHp: i32, ability: i32): void {
  defenders.role[id] = role;
  defenders.x[id] = x;
  defenders.y[id] = y;
  defenders.hp[id] = hp;
  defenders.maxHp[id] = maxHp;
  defenders.ability[id] = ability;
  defenders.readyAt[id] = 0;
  defenders.silencedUntil[id] = 0;
  defenders.underAttackUntil[id] = 0;
  defenders.empowerment.clear(id);
  defenders.mounted[id] = NONE;
  defenders.pricedHp[id] = hp;
  defenders.strain[id] = 0;
}

export function isHero(id: i32): bool {
  return id < Limit.Heroes;
}

export function barrierOf(hero: i32): i32 {
  return defenders.capacity + hero;
}

export function callerId(): i32 {
  return defenders.capacity + Limit.Heroes;
}

export function isBarrier(id: i32): bool {
  return id >= defenders.capacity && id != callerId();
}

/** Barriers and the caller have no id outside the core. */
export function publicId(id: i32): i32 {
  return id < defenders.capacity ? id : NONE;
}

export function isStanding(id: i32): bool {
  return defenders.hp[id] > 0;
}

export function isUnbreakable(id: i32): bool {
  return defenders.maxHp[id] == UNBREAKABLE;
}

export function isWallOrGate(id: i32): bool {
  return defenders.role[id] == Role.Wall || defenders.role[id] == Role.Gate;
}

/** `roles` has a bit for each role. */
export function hasRole(id: i32, roles: i32): bool {
  return ((roles >> defenders.role[id]) & 1) != 0;
}

export function setFootprint(id: i32, left: i32, top: i32, width: i32, height: i32): void {
  defenders.x[id] = (2 * left + width) << (METER_SHIFT - 1);
  defenders.y[id] = (2 * top + height) << (METER_SHIFT - 1);
  defenders.width[id] = width;
  defenders.height[id] = height;
}

/** A structure's top left cell. */
export function footprintLeft(id: i32): i32 {
  return (defenders.x[id] - (defenders.width[id] << (METER_SHIFT - 1))) >> METER_SHIFT;
}

export function footprintTop(id: i32): i32 {
  return (defenders.y[id] - (defenders.height[id] << (METER_SHIFT - 1))) >> METER_SHIFT;
}
