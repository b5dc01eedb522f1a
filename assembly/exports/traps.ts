// Laying and arming traps.
import { DamageKind, NONE, Status } from "../abi";
import { clearDefenderTally } from "../combat/tallies";
import { hasRoomForStructure } from "../village/structures";
import { createTrap, trapAt, traps } from "../village/traps";
import { grid, inWindow, nodeAt } from "../world/grid";
import { BLOCKED, land } from "../world/passability";
import { hasRadius, isAbilityOrNone, isBetweenTicks, isCharges, isRectangle } from "./argument-checks";
import { isTrapId } from "./argument-checks";

const SET_OFF_KINDS = (1 << DamageKind.Fire) | (1 << DamageKind.Blast);

/**
 * Takes a free cell in the window, and returns a defender id; it counts as one of `maxStructures`. `onStep`, which
 * may be `NONE`, takes one charge. `setOffBy` has a bit for each `DamageKind`, `Fire` or `Blast`, that sets off
 * `setOffAbility`, which needs a radius and takes up to `setOffCharges`. Either count may be `UNLIMITED`.
 */
export function addTrap(
  left: i32,
  top: i32,
  charges: i32,
  onStep: i32,
  setOffBy: i32,
  setOffAbility: i32,
  setOffCharges: i32,
): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    isRectangle(left, top, 1, 1, grid.width, grid.height) &&
    inWindow(left, top) &&
    isCharges(charges) &&
    isAbilityOrNone(onStep) &&
    (setOffBy & ~SET_OFF_KINDS) == 0 &&
    (setOffBy == 0 || (hasRadius(setOffAbility) && isCharges(setOffCharges) && setOffCharges > 0));
  if (!valid) return Status.BadArgument;
  if (!hasRoomForStructure()) return Status.Full;
  const cell = nodeAt(left, top);
  if (land.ground[cell] == BLOCKED) return Status.Blocked;
  if (land.occupant[cell] != NONE || trapAt(cell) != NONE) return Status.Occupied;

  const id = createTrap(cell, charges, onStep);
  traps.setOffBy[id] = setOffBy;
  traps.setOffAbility[id] = setOffAbility;
  traps.setOffCharges[id] = setOffCharges;
  clearDefenderTally(id);
  return id;
}

/** Arms a trap again, or disarms it. */
export function setTrapCharges(id: i32, charges: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isTrapId(id) || !isCharges(charges)) return Status.BadArgument;
  traps.charges[id] = charges;
  return Status.Ok;
}
