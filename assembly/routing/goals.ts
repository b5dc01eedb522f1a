// Points that policies lead to, as they do to an objective. A goal is not solid, and may move.
import { Limit, NONE } from "../abi";
import { lengthOf } from "../arithmetic";
import { Ints, ints } from "../platform";

class Goals {
  /** One past the highest id in use. */
  end: i32 = 0;
  /** @live this.end */
  x: Ints = ints(Limit.Goals);
  /** @live this.end */
  y: Ints = ints(Limit.Goals);
  /** A bit for each policy that leads to it. An id with none is free. @live this.end */
  policies: Ints = ints(Limit.Goals);
}

export const goals = new Goals();

/** The lowest free id, or `Limit.Goals`. */
export function freeGoalId(): i32 {
  let id = 0;
  while (id < goals.end && goals.policies[id] != 0) id++;
  return id;
}

export function deleteGoal(id: i32): void {
  goals.policies[id] = 0;
  while (goals.end > 0 && goals.policies[goals.end - 1] == 0) goals.end--;
}

export function leadsTo(policy: i32, goal: i32): bool {
  return ((goals.policies[goal] >> policy) & 1) != 0;
}

/** As the crow flies. `NONE` if the policy has no goal. */
export function nearestGoal(policy: i32, x: i32, y: i32): i32 {
  let nearest = NONE;
  let least = 0;
  for (let id = 0; id < goals.end; id++) {
    if (!leadsTo(policy, id)) continue;
    const distance = lengthOf(goals.x[id] - x, goals.y[id] - y);
    if (nearest != NONE && distance >= least) continue;
    nearest = id;
    least = distance;
  }
  return nearest;
}
