import { GAIT_FLYING } from "../abi";
import { min } from "../platform";
import { CROWDING_SHIFT, NEIGHBORS_PER_ROW, PUSH_RANGE, PUSH_RANGE_SQUARED } from "./crowd-constants";
import { SPREAD_SHIFT } from "./crowd-constants";
import { pool } from "./pool";
import { entryAt } from "./simd-helpers";
import { BIN_WIDTH_SHIFT, ROW_MARGIN, bins, rowOf } from "./spatial-bins";

const NEIGHBOR_LANES = 8;

/** One body at a time against eight neighbours at a time, so it leaves nothing for its twin. */
export function computeSeparationSimd(): i32 {
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const states = pool.bodies.state;
  const layerShift = bins.layerShift;
  const start = bins.start;
  const rowStride = bins.rowStride;
  const rowMask = bins.rowMask;
  const pushes = pool.push;
  const crowdings = pool.crowding;
  const count = pool.count;
  const laneNumbers = i16x8(0, 1, 2, 3, 4, 5, 6, 7);
  const rangeSquared = i16x8.splat(PUSH_RANGE_SQUARED as i16);

  for (let body = 0; body < count; body++) {
    const x = v128.load32_splat(entryAt(xs, body));
    const y = v128.load32_splat(entryAt(ys, body));
    const firstBin = ((xs[body] - PUSH_RANGE) >> BIN_WIDTH_SHIFT) + ROW_MARGIN;
    const endBin = ((xs[body] + PUSH_RANGE) >> BIN_WIDTH_SHIFT) + ROW_MARGIN + 1;
    let pushX = i16x8.splat(0);
    let pushY = i16x8.splat(0);
    let crowding = i16x8.splat(0);

    let place = (rowOf(ys[body]) - 1) * rowStride + ((states[body] & GAIT_FLYING) << layerShift);
    for (let rowsLeft = 3; rowsLeft > 0; rowsLeft--, place += rowStride) {
      const origin = place & rowMask;
      let other = start[origin + firstBin];
      const end = min(start[origin + endBin], other + NEIGHBORS_PER_ROW);
      do {
        const dx = offsets(x, entryAt(xs, other));
        const dy = offsets(y, entryAt(ys, other));
        const distanceSquared = i16x8.add(i16x8.q15mulr_sat_s(dx, dx), i16x8.q15mulr_sat_s(dy, dy));
        const inRun = i16x8.gt_s(i16x8.splat((end - other) as i16), laneNumbers);
        const overlap = v128.and(i16x8.sub_sat_u(rangeSquared, distanceSquared), inRun);
        const overlapSquared = i16x8.shl(i16x8.q15mulr_sat_s(overlap, overlap), 1);
        const strength = i16x8.add(
          i16x8.q15mulr_sat_s(overlapSquared, overlapSquared),
          i16x8.shr_u(overlap, SPREAD_SHIFT),
        );
        pushX = i16x8.add(pushX, i16x8.q15mulr_sat_s(dx, strength));
        pushY = i16x8.add(pushY, i16x8.q15mulr_sat_s(dy, strength));
        crowding = i16x8.add(crowding, i16x8.shr_u(overlap, CROWDING_SHIFT));
        other += NEIGHBOR_LANES;
      } while (other < end);
    }

    const sums = sumNeighbors(sumNeighbors(pushX, pushY), sumNeighbors(crowding, crowding));
    const totals = sumNeighbors(sums, sums);
    v128.store32_lane(entryAt(pushes, body), totals, 0);
    v128.store32_lane(entryAt(crowdings, body), totals, 1);
  }
  return count;
}

/** From eight coordinates to `own`. Narrowing saturates at a metre, which is out of range. */
function offsets(own: v128, others: usize): v128 {
  return i16x8.narrow_i32x4_s(i32x4.sub(own, v128.load(others)), i32x4.sub(own, v128.load(others, 16)));
}

/** Adds adjacent lanes: `a`'s sums fill the low half of the result and `b`'s the high half. */
function sumNeighbors(a: v128, b: v128): v128 {
  return i16x8.add(
    i16x8.shuffle(a, b, 0, 2, 4, 6, 8, 10, 12, 14),
    i16x8.shuffle(a, b, 1, 3, 5, 7, 9, 11, 13, 15),
  );
}
