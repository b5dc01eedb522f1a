// Rules of the whole battle. Each is off after a reset.
import { GOBLIN_MASS, HIT_POINT, Limit, Status } from "../abi";
import { within } from "../arithmetic";
import { crush } from "../combat/crush";
import { fireRules, MOST_HEAT } from "../combat/damage-over-time";
import { morale } from "../combat/morale";
import { allowFanning } from "../horde/fanning";
import { resting } from "../horde/resting";
import { isBetweenTicks, isHp, isLength } from "./argument-checks";

/**
 * Every 10 ticks, 2 m tiles with `packedMass` join into piles. A pile's mass, less `harmlessMass` and `massPerCell`
 * for each face of a cell that it touches, deals `damagePerSecond` for each `GOBLIN_MASS`. A cell hands
 * `passPercent` of its load to the one behind it. Strain is full on what would fall within `strainTicks`.
 */
export function setCrush(
  damagePerSecond: i32,
  packedMass: i32,
  harmlessMass: i32,
  massPerCell: i32,
  passPercent: i32,
  strainTicks: i32,
): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    within(damagePerSecond, 1, 1000 * HIT_POINT) &&
    within(packedMass, 1, 1000 * GOBLIN_MASS) &&
    within(harmlessMass, 0, Limit.Bodies * GOBLIN_MASS) &&
    within(massPerCell, 0, 1000 * GOBLIN_MASS) &&
    within(passPercent, 0, Limit.ReductionPercent) &&
    within(strainTicks, 1, Limit.CooldownTicks);
  if (!valid) return Status.BadArgument;
  crush.damagePerSecond = damagePerSecond;
  crush.packedMass = packedMass;
  crush.harmlessMass = harmlessMass;
  crush.massPerCell = massPerCell;
  crush.passPercent = passPercent;
  crush.strainTicks = strainTicks;
  return Status.Ok;
}

/**
 * Crush takes at least `leastTicks` to fell a whole structure, and `leastObjectiveTicks` for the objective. What a
 * cell cannot take goes on to the one behind it. Each is 0, for no limit, until this is called.
 */
export function limitCrush(leastTicks: i32, leastObjectiveTicks: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!within(leastTicks, 0, Limit.CooldownTicks) || !within(leastObjectiveTicks, 0, Limit.CooldownTicks))
    return Status.BadArgument;
  crush.leastTicks = leastTicks;
  crush.leastObjectiveTicks = leastObjectiveTicks;
  return Status.Ok;
}

/**
 * Every 4 ticks, fire on a body with `packedNeighbors` others within `spread` leaps to each by `chancePercent`. It
 * keeps `keepPercent` of its heat, up to 99, and does not leap if it would then burn for less than `leastBurn`
 * hit points a second. An oiled body always catches, at `oiledHeatPercent`: 100 to 250.
 */
export function setFire(
  spread: i32,
  packedNeighbors: i32,
  chancePercent: i32,
  keepPercent: i32,
  leastBurn: i32,
  oiledHeatPercent: i32,
): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    isLength(spread, Limit.SpreadMeters) &&
    within(packedNeighbors, 1, 100) &&
    within(chancePercent, 1, 100) &&
    within(keepPercent, 1, 99) &&
    isHp(leastBurn) &&
    within(oiledHeatPercent, 100, MOST_HEAT);
  if (!valid) return Status.BadArgument;
  fireRules.spread = spread;
  fireRules.packedNeighbors = packedNeighbors;
  fireRules.chancePercent = chancePercent;
  fireRules.keepPercent = keepPercent;
  fireRules.leastBurn = leastBurn;
  fireRules.oiledHeat = oiledHeatPercent;
  return Status.Ok;
}

/**
 * With the queue empty, the last `fleePercent` (up to 50) of all that have entered run for `fleeTicks` and then count
 * as fled, but never more than `maxFleeing` of them. Each archetype of leader must be down to that share too.
 */
export function setMorale(fleePercent: i32, fleeTicks: i32, maxFleeing: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    within(fleePercent, 0, 50) &&
    within(fleeTicks, 1, Limit.StatusTicks) &&
    within(maxFleeing, 0, Limit.Bodies);
  if (!valid) return Status.BadArgument;
  morale.fleePercent = fleePercent;
  morale.fleeTicks = fleeTicks;
  morale.maxFleeing = maxFleeing;
  return Status.Ok;
}

/** With 1, goblins bear aside from thick crowds, but not near a structure. A vast horde then flows round corners faster. */
export function setFanning(allowed: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!within(allowed, 0, 1)) return Status.BadArgument;
  allowFanning(allowed == 1);
  return Status.Ok;
}

/** Jammed bodies rest unless this is called with 0. It is for measuring what resting saves, and changes the battle. */
export function setResting(allowed: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!within(allowed, 0, 1)) return Status.BadArgument;
  resting.allowed = allowed == 1;
  return Status.Ok;
}
