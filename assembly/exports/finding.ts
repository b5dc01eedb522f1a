// Picking out bodies, to read or to act on. A `find` starts a list and a `keep` narrows it; each returns its length.
// None of this changes the battle.
import { Limit, NONE, Status } from "../abi";
import { within } from "../arithmetic";
import { bodyIndex } from "../horde/body-index";
import { bodyRows } from "../horde/body-rows";
import { found } from "../horde/found";
import { pool } from "../horde/pool";
import { shape } from "../horde/shape";
import { findInShape } from "../horde/shape-search";
import { isBetweenTicks, isLength, isPosition, isShapePoint } from "./argument-checks";

/** Finds the living body that has this id. Returns 1, or 0 if there is none. */
export function findById(id: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  found.count = 0;
  return findAnother(id);
}

/** Adds the body that has this id to those found, if it lives. One that is added twice is acted on twice. */
export function findAnother(id: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const body = bodyIndex.rowOfId(id);
  if (body == NONE) return found.count;
  if (found.count == pool.capacity) return Status.Full;
  found.add(body);
  return found.count;
}

/** Finds the bodies whose centres are in a circle, and returns how many. */
export function findInCircle(x: i32, y: i32, radius: i32): i32 {
  return findOnRay(x, y, x, y, radius);
}

/** Finds those between two corners, which are positions. The right and bottom edges are outside the box. */
export function findInBox(fromX: i32, fromY: i32, toX: i32, toY: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid = isShapePoint(fromX, fromY) && isShapePoint(toX, toY) && fromX <= toX && fromY <= toY;
  if (!valid) return Status.BadArgument;
  shape.setBox(fromX, fromY, toX, toY);
  findInShape();
  return found.count;
}

/** Finds those within `radius` of the line between two positions, in no particular order. */
export function findOnRay(fromX: i32, fromY: i32, toX: i32, toY: i32, radius: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid = isShapePoint(fromX, fromY) && isShapePoint(toX, toY) && isLength(radius, Limit.ShapeMeters);
  if (!valid) return Status.BadArgument;
  shape.setSegment(fromX, fromY, toX, toY, radius);
  findInShape();
  return found.count;
}

/** Keeps the found bodies of some archetypes: a bit for each of 0 to 31 in `low`, and of 32 to 63 in `high`. */
export function keepArchetypes(low: i32, high: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  found.keepArchetypes(low, high);
  return found.count;
}

/** Keeps those with nothing solid between them and a position in the world. A structure there hides nobody. */
export function keepInSight(x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isPosition(x, y)) return Status.BadArgument;
  found.keepInSight(x, y);
  return found.count;
}

/** Keeps the `count` that are nearest to a position, and puts the nearest first. */
export function keepNearest(x: i32, y: i32, count: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isShapePoint(x, y) || count < 1) return Status.BadArgument;
  found.keepNearest(x, y, count);
  return found.count;
}

/**
 * Describes the found bodies from the `first` on in `Column.Found`, up to `FOUND_ROWS`. Returns how many, or 0 at the
 * end. `details` is 0 or 1: with 0 it writes only the fields up to `BodyField.Y`, which is faster.
 */
export function readFound(first: i32, details: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!within(first, 0, found.count) || !within(details, 0, 1)) return Status.BadArgument;
  return bodyRows.write(first, details == 1);
}
