// Goals: points that the horde heads for, which are not solid and may move.
import { ALL_MOVEMENTS, Limit, METER, Status } from "../abi";
import { within } from "../arithmetic";
import { stirBox } from "../horde/resting";
import { max } from "../platform";
import { placeGoal, routing } from "../routing/fields";
import { deleteGoal, freeGoalId, goals } from "../routing/goals";
import { nodeUnder } from "../world/grid";
import { BLOCKED, land } from "../world/passability";
import { isBetweenTicks, isPosition } from "./argument-checks";

/** Those who rest farther from a goal wake as their neighbours walk off, or on their own turn. */
const WAKING_RANGE = 16 * METER;

/**
 * Returns a goal. `movements` has a bit for each policy that leads to it, or is `ALL_MOVEMENTS`. A body heads for
 * the nearest of its policy's goals and objectives. Every policy is solved again on the next tick.
 */
export function addGoal(x: i32, y: i32, movements: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isPosition(x, y) || !within(movements, 1, ALL_MOVEMENTS)) return Status.BadArgument;
  if (land.ground[nodeUnder(x, y)] == BLOCKED) return Status.Blocked;
  const goal = freeGoalId();
  if (goal == Limit.Goals) return Status.Full;
  goals.end = max(goals.end, goal + 1);
  goals.x[goal] = x;
  goals.y[goal] = y;
  goals.policies[goal] = movements;
  routing.stale = true;
  wakeAround(goal);
  return goal;
}

/** It is cheap enough for every tick. Routes near the goal follow on the next tick, and the rest in a sweep. */
export function moveGoal(goal: i32, x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isGoal(goal) || !isPosition(x, y)) return Status.BadArgument;
  if (land.ground[nodeUnder(x, y)] == BLOCKED) return Status.Blocked;
  if (nodeUnder(x, y) != nodeUnder(goals.x[goal], goals.y[goal])) wakeAround(goal);
  placeGoal(goal, x, y);
  return Status.Ok;
}

/** Its id may be given to a later goal. Every policy is solved again on the next tick. */
export function removeGoal(goal: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isGoal(goal)) return Status.BadArgument;
  wakeAround(goal);
  deleteGoal(goal);
  routing.stale = true;
  return Status.Ok;
}

function isGoal(id: i32): bool {
  return within(id, 0, goals.end - 1) && goals.policies[id] != 0;
}

function wakeAround(goal: i32): void {
  const x = goals.x[goal];
  const y = goals.y[goal];
  stirBox(x - WAKING_RANGE, y - WAKING_RANGE, x + WAKING_RANGE, y + WAKING_RANGE);
}
