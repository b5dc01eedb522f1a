import { GAIT_FLYING } from "../abi";
import { pair, scale } from "../arithmetic";
import { Ints, min } from "../platform";
import { CROWDING_SHIFT, NEIGHBORS_PER_ROW, PUSH_RANGE, PUSH_RANGE_SQUARED } from "./crowd-constants";
import { SPREAD_SHIFT } from "./crowd-constants";
import { pool } from "./pool";
import { computeSeparationSimd } from "./separation.simd";
import { BIN_WIDTH_SHIFT, bins, rowOf, rowOrigin } from "./spatial-bins";

/**
 * For each body in a stretch of a list, writes the crowd's push to its spare velocity, and to its spare state a
 * pair of equal halves: how closely it is hemmed in.
 */
export function computeSeparation(list: Ints, listStart: i32, listEnd: i32): void {
  if (ASC_FEATURE_SIMD) return computeSeparationSimd(list, listStart, listEnd);
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const states = pool.bodies.state;
  const start = bins.start;
  const pushes = pool.spare.velocity;
  const crowdings = pool.spare.state;
  for (let index = listStart; index < listEnd; index++) {
    const body = list[index];
    const x = xs[body];
    const y = ys[body];
    const firstBin = (x - PUSH_RANGE) >> BIN_WIDTH_SHIFT;
    const endBin = ((x + PUSH_RANGE) >> BIN_WIDTH_SHIFT) + 1;
    const layer = states[body] & GAIT_FLYING;
    let pushX = 0;
    let pushY = 0;
    let crowding = 0;

    for (let row = rowOf(y) - 1, lastRow = row + 2; row <= lastRow; row++) {
      const origin = rowOrigin(row, layer);
      const first = start[origin + firstBin];
      const end = min(start[origin + endBin], first + NEIGHBORS_PER_ROW);
      for (let other = first; other < end; other++) {
        const dx = x - xs[other];
        const dy = y - ys[other];
        if (((PUSH_RANGE - dx) | (PUSH_RANGE + dx) | (PUSH_RANGE - dy) | (PUSH_RANGE + dy)) < 0) continue;
        const overlap = PUSH_RANGE_SQUARED - scale(dx, dx) - scale(dy, dy);
        if (overlap <= 0) continue;
        const overlapSquared = scale(overlap, overlap) << 1;
        const strength = scale(overlapSquared, overlapSquared) + (overlap >> SPREAD_SHIFT);
        pushX += scale(dx, strength);
        pushY += scale(dy, strength);
        crowding += overlap >> CROWDING_SHIFT;
      }
    }
    pushes[body] = pair(pushX, pushY);
    crowdings[body] = pair(crowding, crowding);
  }
}
