// The inner loops trust their inputs, so every export checks its arguments with these.
import { HIT_POINT, Limit, METER, NONE, Role, TICKS_PER_SECOND, UNLIMITED } from "../abi";
import { divideUp, within } from "../arithmetic";
import { carrier } from "../carrier";
import { clock } from "../clock";
import { abilities } from "../combat/abilities";
import { archetypes } from "../horde/archetypes";
import { defenders } from "../world/defenders";
import { grid } from "../world/grid";

export function hasColumns(): bool {
  return grid.nodeCount > 0;
}

/** Created, and not in the middle of a restore. */
export function isCreated(): bool {
  return hasColumns() && !carrier.halfRestored;
}

/** Created, and between ticks. */
export function isBetweenTicks(): bool {
  return isCreated() && clock.phase == 0;
}

export function isPosition(x: i32, y: i32): bool {
  return within(x, 0, grid.width * METER - 1) && within(y, 0, grid.height * METER - 1);
}

/** A point of a shape, which may lie outside the world. */
export function isShapePoint(x: i32, y: i32): bool {
  const farthest = Limit.ShapeMeters * METER;
  return within(x, -farthest, farthest) && within(y, -farthest, farthest);
}

export function isRectangle(left: i32, top: i32, width: i32, height: i32, maxX: i32, maxY: i32): bool {
  return left >= 0 && top >= 0 && within(width, 1, maxX - left) && within(height, 1, maxY - top);
}

export function isLength(length: i32, maxMeters: i32): bool {
  return within(length, 0, maxMeters * METER);
}

export function isSpeed(lengthPerTick: i32, maxMetersPerSecond: i32): bool {
  return within(lengthPerTick, 1, divideUp(maxMetersPerSecond * METER, TICKS_PER_SECOND));
}

export function isHp(hp: i32): bool {
  return within(hp, 1, Limit.HitPoints * HIT_POINT);
}

export function isAbility(id: i32): bool {
  return within(id, 0, abilities.defined - 1);
}

export function isAbilityOrNone(id: i32): bool {
  return id == NONE || isAbility(id);
}

export function isArchetype(id: i32): bool {
  return within(id, 0, archetypes.defined - 1);
}

export function isHeroId(id: i32): bool {
  return within(id, 0, defenders.heroCount - 1);
}

export function isStructureId(id: i32): bool {
  return within(id, Limit.Heroes, defenders.end - 1) && defenders.role[id] != Role.Vacant;
}

export function isTrapId(id: i32): bool {
  return isStructureId(id) && defenders.role[id] == Role.Trap;
}

export function isCharges(charges: i32): bool {
  return charges == UNLIMITED || within(charges, 0, Limit.Charges);
}

export function hasRadius(ability: i32): bool {
  return isAbility(ability) && abilities.all[ability].radius > 0;
}
