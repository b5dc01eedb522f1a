import { GAIT_FLYING, METER, METER_SHIFT } from "../abi";
import { squared } from "../arithmetic";
import { Ints, ints, max, min } from "../platform";
import { grid } from "../world/grid";
import { archetypes } from "./archetypes";
import { Activity, activityOf, archetypeIdOf } from "./body-state";
import { pool } from "./pool";
import { BIN_WIDTH_SHIFT, bins, rowOf, rowOrigin } from "./spatial-bins";

export const ANYONE = 0;

/** The living bodies within a circle. They must not have moved since the last sort. */
export class GoblinList {
  bodies: Ints = ints(0);
  count: i32 = 0;

  /** Walkers and fliers, but only those whose state word has all the bits of `marks`. */
  gather(x: i32, y: i32, radius: i32, marks: i32): void {
    this.count = 0;
    this.addLayer(x, y, radius, marks, 0);
    if (archetypes.anyFlies) this.addLayer(x, y, radius, marks, GAIT_FLYING);
  }

  /** The layer is `GAIT_FLYING`, or 0 for walkers. */
  gatherLayer(x: i32, y: i32, radius: i32, layer: i32): void {
    this.count = 0;
    this.addLayer(x, y, radius, ANYONE, layer);
  }

  /** Those that have a position within their archetype's entry of `ranges`. It is quick if few have any. */
  gatherInRange(x: i32, y: i32, ranges: Ints, longest: i32): void {
    const bodies = pool.bodies;
    const states = bodies.state;
    const firstBin = firstBinNear(x, longest);
    const endBin = endBinNear(x, longest);
    this.count = 0;
    for (let layer = 0; layer <= (archetypes.anyFlies ? GAIT_FLYING : 0); layer += GAIT_FLYING) {
      for (let row = firstRowNear(y, longest), lastRow = lastRowNear(y, longest); row <= lastRow; row++) {
        const origin = rowOrigin(row, layer);
        for (
          let body = bins.start[origin + firstBin], end = bins.start[origin + endBin];
          body < end;
          body++
        ) {
          const range = ranges[archetypeIdOf(states[body])];
          if (range == 0 || !isLivingIn(body, row, layer)) continue;
          if (squared(bodies.x[body] - x, bodies.y[body] - y) <= squared(range, 0))
            this.bodies[this.count++] = body;
        }
      }
    }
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
        if (bodies.y[body] >> METER_SHIFT == row && isLivingIn(body, binRow, 0))
          this.bodies[this.count++] = body;
      }
    }
  }

  private addLayer(x: i32, y: i32, radius: i32, marks: i32, layer: i32): void {
    if (pool.count == 0) return;
    const tested = marks | GAIT_FLYING;
    const wanted = marks | layer;
    const xs = pool.bodies.x;
    const ys = pool.bodies.y;
    const states = pool.bodies.state;
    const start = bins.start;
    const found = this.bodies;
    const reach = squared(radius, 0);
    const firstBin = firstBinNear(x, radius);
    const endBin = endBinNear(x, radius);
    const lastRow = lastRowNear(y, radius);
    let count = this.count;
    for (let row = firstRowNear(y, radius); row <= lastRow; row++) {
      const origin = rowOrigin(row, layer);
      for (let body = start[origin + firstBin], end = start[origin + endBin]; body < end; body++) {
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

function firstBinNear(x: i32, radius: i32): i32 {
  return max(x - radius, 0) >> BIN_WIDTH_SHIFT;
}

function endBinNear(x: i32, radius: i32): i32 {
  return (min(x + radius, grid.width * METER) >> BIN_WIDTH_SHIFT) + 1;
}

function firstRowNear(y: i32, radius: i32): i32 {
  return rowOf(max(y - radius, 0));
}

function lastRowNear(y: i32, radius: i32): i32 {
  return rowOf(min(y + radius, grid.height * METER));
}

/** Other rows may share a stretch of the table. */
function isLivingIn(body: i32, row: i32, layer: i32): bool {
  const state = pool.bodies.state[body];
  return (
    rowOf(pool.bodies.y[body]) == row && (state & GAIT_FLYING) == layer && activityOf(state) != Activity.Dead
  );
}

export const goblinsNear = new GoblinList();
/** A second list, for a loop whose blows gather bodies too. */
export const goblinsNearDefender = new GoblinList();

export function createGoblinLists(): void {
  goblinsNear.bodies = pool.crowding;
  goblinsNearDefender.bodies = pool.push;
}
