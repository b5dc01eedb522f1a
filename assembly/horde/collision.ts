import { METER, METER_SHIFT } from "../abi";
import { clamp, mulDiv, pair, pairX, pairY } from "../arithmetic";
import { max, min } from "../platform";
import { grid, nodeAt } from "../world/grid";
import { isSolid } from "../world/passability";
import { Activity, RESTING, isFlying } from "./body-state";
import { chunkCount, forEachChunk, nearSolids, slowPath } from "./chunks";
import { BODY_RADIUS } from "./crowd-constants";
import { hasStatus, isDoing, pool } from "./pool";
import { stepThrow } from "./knockback-and-rout";
import { StatusByte } from "./statuses";

const EASING = BODY_RADIUS >> 2;

/**
 * Shortens the steps that would bring a body too near a solid cell. This comes after every force, so no
 * pressure can undo it; and it takes one axis at a time, so a body slides along a wall and cannot cut a corner.
 * Fliers stop only at the world's edge.
 */
export function stopAtSolids(): void {
  forEachChunk(findShortenedSteps);
  const velocities = pool.bodies.velocity;
  for (let index = 0; index < nearSolids.count; index++)
    velocities[nearSolids.bodies[index]] = pool.scratch[index];
  for (let index = 0; index < slowPath.count; index++) {
    const body = slowPath.bodies[index];
    // Those that the assault kept are thrown or stand by a structure, where nobody rests.
    pool.bodies.state[body] &= ~RESTING;
    if (!isDoing(body, Activity.Chase) || !hasStatus(body, StatusByte.Throw)) continue;
    stepThrow(body);
    velocities[body] = shortenedStep(body);
  }
}

/** Into `pool.scratch`, for an equal share of `nearSolids`. */
function findShortenedSteps(share: i32): void {
  const end = mulDiv(nearSolids.count, share + 1, chunkCount());
  for (let index = mulDiv(nearSolids.count, share, chunkCount()); index < end; index++)
    pool.scratch[index] = shortenedStep(nearSolids.bodies[index]);
}

function shortenedStep(body: i32): i32 {
  const bodies = pool.bodies;
  const x = bodies.x[body];
  const y = bodies.y[body];
  let dx = pairX(bodies.velocity[body]);
  let dy = pairY(bodies.velocity[body]);
  if (isFlying(bodies.state[body]))
    return pair(clamp(dx, -x, grid.width * METER - 1 - x), clamp(dy, -y, grid.height * METER - 1 - y));
  if (isSolid(nodeAt(cellAhead(x, dx), y >> METER_SHIFT))) dx = shortened(x, dx);
  if (isSolid(nodeAt((x + dx) >> METER_SHIFT, cellAhead(y, dy)))) dy = shortened(y, dy);
  return pair(dx, dy);
}

function cellAhead(position: i32, step: i32): i32 {
  return (position >> METER_SHIFT) + (step < 0 ? -1 : 1);
}

/** A body that came round a corner may be too near already: it eases out. */
function shortened(position: i32, step: i32): i32 {
  const intoCell = position & (METER - 1);
  const allowed = step < 0 ? max(step, BODY_RADIUS - intoCell) : min(step, METER - BODY_RADIUS - intoCell);
  return clamp(allowed, min(step, -EASING), max(step, EASING));
}
