// Asking the way. None of these changes the battle.
import { NONE, Status } from "../abi";
import { within } from "../arithmetic";
import { routing, solveStaleFields } from "../routing/fields";
import { heroPaths, isWalkable } from "../routing/hero-paths";
import { centerOf, nodeUnder } from "../world/grid";
import { isBetweenTicks, isPosition } from "./argument-checks";

/**
 * Where a policy's route goes from a position: the next node's centre in half metres, x in the low 16 bits
 * and y in the high. A goal leads to itself. Damage reaches a field only as far out as its farthest follower,
 * so beyond that the way may be an older one.
 */
export function routeStep(movement: i32, x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!within(movement, 0, routing.defined - 1) || !isPosition(x, y)) return Status.BadArgument;
  solveStaleFields();
  const next = routing.fields[movement].search.next[nodeUnder(x, y)];
  return next == NONE ? Status.Unreachable : centerOf(next);
}

/** Starts a survey: the cost of walking from every cell to the nearest of some goals. A tick, a hero's order or a change of terrain may end it. */
export function beginSurvey(): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  heroPaths.search.restart();
  return Status.Ok;
}

/** Makes the cell under a position a goal of the survey. */
export function addSurveyGoal(x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isPosition(x, y)) return Status.BadArgument;
  if (!isWalkable(nodeUnder(x, y))) return Status.Blocked;
  heroPaths.search.addGoal(nodeUnder(x, y), 0);
  return Status.Ok;
}

/** Fills `Column.Survey` with costs in `ROUTE_METER`s, and `NO_ROUTE` where there is none. */
export function survey(): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const search = heroPaths.search;
  while (!search.isDone()) search.advance();
  return search.overflowed ? Status.Overflow : Status.Ok;
}
