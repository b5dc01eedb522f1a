// Changing the ground in a battle, and asking what is solid.
import { Feature, METER, NONE, Obstacle, Status } from "../abi";
import { within } from "../arithmetic";
import { features } from "../features";
import { closingGround } from "../horde/closing-ground";
import { stirBox } from "../horde/resting";
import { routing } from "../routing/fields";
import { goals } from "../routing/goals";
import { forgetPaths } from "../village/heroes";
import { trapAt } from "../village/traps";
import { defenders } from "../world/defenders";
import { BLOCK_METERS, grid, leftOf, metersAcross, nodeAt, nodeUnder, topOf } from "../world/grid";
import { lengthToSolid } from "../world/line-of-sight";
import { BLOCKED, groundInTerrain, land, rebuildLand } from "../world/passability";
import { isBetweenTicks, isPosition, isRectangle, isShapePoint } from "./argument-checks";

/**
 * Takes up what the caller has written to a rectangle of `Column.Terrain`, and the battle goes on. It needs
 * `Feature.EditableTerrain`. Walkers on ground that it blocks go to the nearest that is free. It answers `Occupied` if
 * one has no way out, or if a hero, structure, trap or goal is there; then write the old bytes back. Every policy is
 * solved again on the next tick.
 */
export function updateTerrain(left: i32, top: i32, width: i32, height: i32): i32 {
  if (!isBetweenTicks() || !features.has(Feature.EditableTerrain)) return Status.WrongOrder;
  if (!isRectangle(left, top, width, height, grid.width, grid.height)) return Status.BadArgument;
  if (
    firstBuried(left, top, width, height) != Obstacle.None ||
    !closingGround.findExits(left, top, width, height)
  )
    return Status.Occupied;
  closingGround.moveWalkersOut();
  rebuildLand(left, top, width, height);
  routing.stale = true;
  forgetPaths();
  const margin = BLOCK_METERS * METER;
  stirBox(
    left * METER - margin,
    top * METER - margin,
    (left + width) * METER + margin,
    (top + height) * METER + margin,
  );
  return Status.Ok;
}

/**
 * Why `updateTerrain` answered `Occupied`, as an `Obstacle`: ask before the old bytes are written back. If it is
 * `Obstacle.None`, a walker had no way out.
 */
export function obstacleToEdit(left: i32, top: i32, width: i32, height: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isRectangle(left, top, width, height, grid.width, grid.height)) return Status.BadArgument;
  return firstBuried(left, top, width, height);
}

/**
 * How far the line from a position in the world to another runs before it meets a solid cell or the world's edge:
 * 0 if it starts in one, and `UNLIMITED` if it meets none. Changes nothing.
 */
export function castRay(fromX: i32, fromY: i32, toX: i32, toY: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isPosition(fromX, fromY) || !isShapePoint(toX, toY)) return Status.BadArgument;
  return lengthToSolid(fromX, fromY, toX, toY);
}

function firstBuried(left: i32, top: i32, width: i32, height: i32): Obstacle {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const node = nodeAt(x, y);
      const built = land.occupant[node] != NONE || trapAt(node) != NONE;
      if (built && groundInTerrain(node, x, y) == BLOCKED)
        return land.occupant[node] != NONE ? Obstacle.Structure : Obstacle.Trap;
    }
  }
  for (let hero = 0; hero < defenders.heroCount; hero++)
    if (wouldBlock(nodeUnder(defenders.x[hero], defenders.y[hero]), left, top, width, height))
      return Obstacle.Hero;
  for (let id = 0; id < goals.end; id++)
    if (goals.policies[id] != 0 && wouldBlock(nodeUnder(goals.x[id], goals.y[id]), left, top, width, height))
      return Obstacle.Goal;
  return Obstacle.None;
}

function wouldBlock(node: i32, left: i32, top: i32, width: i32, height: i32): bool {
  const overhang = metersAcross(node) - 1;
  const overlaps =
    within(leftOf(node) - left, -overhang, width - 1) && within(topOf(node) - top, -overhang, height - 1);
  return overlaps && groundInTerrain(node, leftOf(node), topOf(node)) == BLOCKED;
}
