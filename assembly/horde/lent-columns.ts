// Between two sorts the pool's spare columns stand empty, and hold what lasts for only part of a tick:
//
//   x, y, slot        drives, `nearSolids` and `slowPath`, from steering to collision
//   state             the next states in steering and separation, and between them the last tick's
//   velocity          the next velocities in separation; at other times `goblinsNear`
//   `pool.scratch`    a list of the pass over the horde that is running; between passes `goblinsNearDefender`
//
// Between ticks, x and y hold `bodyIndex` and slot holds `found`.
import { bodyIndex } from "./body-index";
import { nearSolids, slowPath } from "./chunks";
import { found } from "./found";
import { goblinsNear, goblinsNearDefender } from "./nearby";
import { pool } from "./pool";

/** Call whenever columns have changed places. */
export function lendColumns(): void {
  pool.drive = pool.spare.x;
  nearSolids.bodies = pool.spare.y;
  slowPath.bodies = pool.spare.slot;
  goblinsNear.bodies = pool.spare.velocity;
  goblinsNearDefender.bodies = pool.scratch;
  bodyIndex.borrow(pool.spare.x, pool.spare.y);
  found.borrow(pool.spare.slot);
}
