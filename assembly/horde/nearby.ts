import { GAIT_FLYING, METER, METER_SHIFT } from "../abi";
import { squared } from "../arithmetic";
import { Ints, ints, max, min } from "../platform";
import { grid } from "../world/grid";
import { archetypes } from "./archetypes";
import { Activity, activityOf, isFlying } from "./body-state";
import { filterRunSimd } from "./nearby.simd";
import { isDoing, pool } from "./pool";
import { simdEnd } from "./simd-helpers";
import { BIN_WIDTH_SHIFT, bins, rowOf, rowOrigin } from "./spatial-bins";

/** The living bodies within a circle. They must not have moved since the last sort. @scratch */
export class GoblinList {
  bodies: Ints = ints(0);
  count: i32 = 0;

  /** Walkers and fliers. */
  gather(x: i32, y: i32, radius: i32): void {
    this.gatherMarked(x, y, radius, 0, 0);
  }

  /** Only those whose state word has `wanted` under `tested`. */
  gatherMarked(x: i32, y: i32, radius: i32, tested: i32, wanted: i32): void {
    this.count = 0;
    this.addLayer(x, y, radius, tested, wanted);
    if (archetypes.anyFlies) this.addLayer(x, y, radius, tested, wanted | GAIT_FLYING);
  }

  /** The layer is `GAIT_FLYING`, or 0 for walkers. */
  gatherLayer(x: i32, y: i32, radius: i32, layer: i32): void {
    this.count = 0;
    this.addLayer(x, y, radius, 0, layer);
  }

  gatherTargets(x: i32, y: i32, radius: i32, groundOnly: bool): void {
    if (groundOnly) this.gatherLayer(x, y, radius, 0);
    else this.gather(x, y, radius);
  }

  /** The walkers in one cell. */
  gatherCell(column: i32, row: i32): void {
    const bodies = pool.bodies;
    const firstBin = column << (METER_SHIFT - BIN_WIDTH_SHIFT);
    const endBin = (column + 1) << (METER_SHIFT - BIN_WIDTH_SHIFT);
    const lastRow = rowOf(((row + 1) << METER_SHIFT) - 1);
    this.count = 0;
    for (let binRow = rowOf(row << METER_SHIFT); binRow <= lastRow; binRow++) {
      const origin = rowOrigin(binRow, 0);
      for (let body = bins.start[origin + firstBin], end = bins.start[origin + endBin]; body < end; body++) {
        const inside = bodies.y[body] >> METER_SHIFT == row && rowOf(bodies.y[body]) == binRow;
        if (inside && !isFlying(bodies.state[body]) && !isDoing(body, Activity.Dead))
          this.bodies[this.count++] = body;
      }
    }
  }

  private addLayer(x: i32, y: i32, radius: i32, marks: i32, wanted: i32): void {
    if (pool.count == 0) return;
    const tested = marks | GAIT_FLYING;
    const layer = wanted & GAIT_FLYING;
    const xs = pool.bodies.x;
    const ys = pool.bodies.y;
    const states = pool.bodies.state;
    const start = bins.start;
    const found = this.bodies;
    const reach = squared(radius, 0);
    const firstBin = max(x - radius, 0) >> BIN_WIDTH_SHIFT;
    const endBin = (min(x + radius, grid.width * METER) >> BIN_WIDTH_SHIFT) + 1;
    const lastRow = rowOf(min(y + radius, grid.height * METER));
    let count = this.count;
    for (let row = rowOf(max(y - radius, 0)); row <= lastRow; row++) {
      const origin = rowOrigin(row, layer);
      const first = start[origin + firstBin];
      const end = start[origin + endBin];
      const tail = simdEnd(first, end);
      if (ASC_FEATURE_SIMD)
        count = filterRunSimd(first, tail, row, x, y, reach, tested, wanted, found, count);
      for (let body = tail; body < end; body++) {
        if (rowOf(ys[body]) != row || activityOf(states[body]) == Activity.Dead) continue;
        // Written always and kept only if it passes, since a branch on that could not be predicted.
        const outside = reach - squared(xs[body] - x, ys[body] - y);
        const unmarked = -((states[body] ^ wanted) & tested);
        found[count] = body;
        count += ~(outside | unmarked) >>> 31;
      }
    }
    this.count = count;
  }
}

export const goblinsNear = new GoblinList();
/** A second list, for a loop whose blows gather bodies too. */
export const goblinsNearDefender = new GoblinList();
