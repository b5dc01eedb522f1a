// Everything on the village's side, in one table so that combat treats heroes and structures alike.
// Ids below `Limit.Heroes` are heroes.
import { Limit, METER_SHIFT, NONE, Role, UNBREAKABLE } from "../abi";
import { TimedEffects } from "../timed-effects";
import { Ints, ints } from "../platform";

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
}

export const defenders = new Defenders();

export function createDefenders(maxStructures: i32): void {
  const capacity = Limit.Heroes + maxStructures;
  defenders.capacity = capacity;
  defenders.role = ints(capacity);
  defenders.x = ints(capacity);
  defenders.y = ints(capacity);
  defenders.hp = ints(capacity);
  defenders.maxHp = ints(capacity);
  defenders.ability = ints(capacity);
  defenders.readyAt = ints(capacity);
  defenders.underAttackUntil = ints(capacity);
  defenders.empowerment = new TimedEffects(capacity);
  defenders.width = ints(capacity);
  defenders.height = ints(capacity);
  defenders.mounted = ints(capacity);
  defenders.pricedHp = ints(capacity);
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
  defenders.underAttackUntil[id] = 0;
  defenders.empowerment.clear(id);
  defenders.mounted[id] = NONE;
  defenders.pricedHp[id] = hp;
}

export function isHero(id: i32): bool {
  return id < Limit.Heroes;
}

export function isStanding(id: i32): bool {
  return defenders.hp[id] > 0;
}

export function isUnbreakable(id: i32): bool {
  return defenders.maxHp[id] == UNBREAKABLE;
}

export function isBarrier(id: i32): bool {
  return defenders.role[id] == Role.Wall || defenders.role[id] == Role.Gate;
}

/** `roles` has a bit for each role. */
export function hasRole(id: i32, roles: i32): bool {
  return ((roles >> defenders.role[id]) & 1) != 0;
}

/** A structure's top left cell. */
export function footprintLeft(id: i32): i32 {
  return (defenders.x[id] - (defenders.width[id] << (METER_SHIFT - 1))) >> METER_SHIFT;
}

export function footprintTop(id: i32): i32 {
  return (defenders.y[id] - (defenders.height[id] << (METER_SHIFT - 1))) >> METER_SHIFT;
}
