// The bodies in a rectangle, or a sample of them, for a caller that shows part of a horde. No tick reads it.
import { METER_SHIFT } from "../abi";
import { Ints, ints } from "../platform";
import { grid } from "../world/grid";
import { pool } from "./pool";
import { SELECTION_GROUP, selectSimd } from "./selection.simd";

/** @scratch */
class Selection {
  bodies: Ints = ints(0);

  create(): void {
    this.bodies = ints(pool.capacity);
  }

  /** Lists the bodies in these cells whose slots have no bit of the mask, in order, and returns how many. */
  select(left: i32, top: i32, width: i32, height: i32, slotMask: i32): i32 {
    const found = this.bodies;
    const x = pool.bodies.x;
    const y = pool.bodies.y;
    const slot = pool.bodies.slot;
    const grouped = ASC_FEATURE_SIMD ? pool.count & -SELECTION_GROUP : 0;
    const isEverywhere = width == grid.width && height == grid.height;
    let count = ASC_FEATURE_SIMD
      ? selectSimd(found, grouped, left, top, width, height, slotMask, isEverywhere)
      : 0;
    for (let body = grouped, end = pool.count; body < end; body++) {
      const row = (y[body] >> METER_SHIFT) - top;
      if ((row | (height - 1 - row)) < 0) continue;
      const column = (x[body] >> METER_SHIFT) - left;
      if ((column | (width - 1 - column)) < 0) continue;
      // Slots come in no order, so a branch on them would often be guessed wrong.
      found[count] = body;
      count += ((slot[body] & slotMask) - 1) >>> 31;
    }
    return count;
  }
}

export const selection = new Selection();
