// What a caller needs to show a horde that is too large to read whole. None of it changes the battle.
import { Limit, Status } from "../abi";
import { within } from "../arithmetic";
import { compactPool } from "../horde/compaction";
import { densityMap } from "../horde/density-map";
import { listing } from "../horde/listing";
import { selection } from "../horde/selection";
import { grid } from "../world/grid";
import { isBetweenTicks, isRectangle } from "./argument-checks";

/**
 * Fills `Column.Selection` with the bodies in a rectangle of cells whose slots are multiples of `sampling`, a power
 * of two. Returns how many.
 */
export function selectBodies(left: i32, top: i32, width: i32, height: i32, sampling: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    isRectangle(left, top, width, height, grid.width, grid.height) &&
    within(sampling, 1, Limit.Bodies) &&
    (sampling & (sampling - 1)) == 0;
  if (!valid) return Status.BadArgument;
  compactPool();
  return selection.select(left, top, width, height, sampling - 1);
}

/**
 * Lists the bodies that `selectBodies` would, up to `Limit.Listed`, in `Column.ListedTags` and the two columns after
 * it. Returns how many.
 */
export function listBodies(left: i32, top: i32, width: i32, height: i32, sampling: i32): i32 {
  const chosen = selectBodies(left, top, width, height, sampling);
  return chosen < 0 ? chosen : listing.list(selection.bodies, chosen);
}

/** Fills `Column.Density`, and returns its count of tiles. */
export function countDensity(): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  compactPool();
  return densityMap.count();
}
