// Between two sorts the pool's spare columns stand empty, and hold what lasts for only part of a tick.
import { nearSolids, slowPath } from "./chunks";
import { goblinsNear, goblinsNearDefender } from "./nearby";
import { pool } from "./pool";

/** Call whenever columns have changed places. Separation takes the goblin lists' columns for itself. */
export function lendColumns(): void {
  pool.drive = pool.spare.x;
  nearSolids.bodies = pool.spare.y;
  slowPath.bodies = pool.spare.slot;
  goblinsNear.bodies = pool.spare.velocity;
  goblinsNearDefender.bodies = pool.scratch;
}
