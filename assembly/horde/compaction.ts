// A body that the caller kills between ticks leaves its row behind, marked dead, so that a hit costs no pass over the
// horde. The gaps are closed when the rows are next read whole. That keeps their order, so it never matters when.
import { NONE } from "../abi";
import { bodyIndex } from "./body-index";
import { Activity, activityOf } from "./body-state";
import { displaced } from "./displaced";
import { found } from "./found";
import { isDoing, pool } from "./pool";
import { bins } from "./spatial-bins";

export function compactPool(): void {
  if (pool.emptiedRows == 0) return;
  for (let index = 0; index < displaced.count; index++) {
    const body = displaced.bodies[index];
    if (body != NONE && isDoing(body, Activity.Dead)) displaced.bodies[index] = NONE;
  }
  closeGaps();

  const newRow = pool.scratch;
  const start = bins.start;
  for (let bin = 0, last = bins.deadBin; bin <= last; bin++) start[bin] = newRow[start[bin]];
  for (let index = 0; index < found.count; index++) found.bodies[index] = newRow[found.bodies[index]];
  for (let index = 0; index < displaced.count; index++)
    if (displaced.bodies[index] != NONE) displaced.bodies[index] = newRow[displaced.bodies[index]];
  bodyIndex.forget();
  pool.emptiedRows = 0;
}

/** Leaves in `pool.scratch` how many living rows came before each old one, and before the end. */
function closeGaps(): void {
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const velocity = pool.bodies.velocity;
  const state = pool.bodies.state;
  const slot = pool.bodies.slot;
  const newRow = pool.scratch;
  let kept = 0;
  for (let body = 0, end = pool.count; body < end; body++) {
    newRow[body] = kept;
    if (activityOf(state[body]) == Activity.Dead) continue;
    x[kept] = x[body];
    y[kept] = y[body];
    velocity[kept] = velocity[body];
    state[kept] = state[body];
    slot[kept++] = slot[body];
  }
  newRow[pool.count] = kept;
  pool.count = kept;
}
