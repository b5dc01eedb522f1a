import { METER } from "../abi";
import { squared } from "../arithmetic";
import { Ints, ints, max, min } from "../platform";
import { grid } from "../world/grid";
import { BIN_WIDTH_SHIFT, bins, rowOf, rowOrigin } from "./spatial-bins";
import { Activity, activityOf } from "./body-state";
import { pool } from "./pool";

export const ANYONE = 0;

/** The living bodies within a circle. They must not have moved since the last sort. */
export class GoblinList {
  bodies: Ints = ints(0);
  count: i32 = 0;

  create(): void {
    this.bodies = ints(pool.capacity + 1);
  }

  /** Only those whose state word has all the bits of `marks`. */
  gather(x: i32, y: i32, radius: i32, marks: i32): void {
    this.count = 0;
    if (pool.count == 0) return;
    const xs = pool.bodies.x;
    const ys = pool.bodies.y;
    const states = pool.bodies.state;
    const start = bins.start;
    const found = this.bodies;
    const reach = squared(radius, 0);
    const firstBin = max(x - radius, 0) >> BIN_WIDTH_SHIFT;
    const endBin = (min(x + radius, grid.width * METER) >> BIN_WIDTH_SHIFT) + 1;
    const lastRow = rowOf(min(y + radius, grid.height * METER));
    let count = 0;
    for (let row = rowOf(max(y - radius, 0)); row <= lastRow; row++) {
      const origin = rowOrigin(row);
      for (let body = start[origin + firstBin], end = start[origin + endBin]; body < end; body++) {
        if (rowOf(ys[body]) != row || activityOf(states[body]) == Activity.Dead) continue;
        // Written always and kept only if it passes, since a branch on that could not be predicted.
        const outside = reach - squared(xs[body] - x, ys[body] - y);
        const unmarked = -(marks & ~states[body]);
        found[count] = body;
        count += ~(outside | unmarked) >>> 31;
      }
    }
    this.count = count;
  }
}

export const goblinsNear = new GoblinList();
