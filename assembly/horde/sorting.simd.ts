import { GAIT_FLYING } from "../abi";
import { Ints } from "../platform";
import { ACTIVITY_MASK, Activity } from "./body-state";
import { pool } from "./pool";
import { LANES, loadFour, storeFour, lastWholeSimdGroupEnd } from "./simd-helpers";
import { BIN_WIDTH_SHIFT, ROW_FACTOR, ROW_MARGIN, ROW_POSTSHIFT, ROW_PRESHIFT, bins } from "./spatial-bins";

export function findBinsSimd(binOf: Ints): i32 {
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const state = pool.bodies.state;
  const rowStride = i32x4.splat(bins.rowStride);
  const rowMask = i32x4.splat(bins.rowMask);
  const layerShift = bins.layerShift;
  const deadBin = i32x4.splat(bins.deadBin);
  const end = lastWholeSimdGroupEnd(pool.count);
  for (let body = 0; body < end; body += LANES) {
    const quarters = i32x4.shr_s(loadFour(y, body), ROW_PRESHIFT);
    const row = i32x4.shr_s(i32x4.mul(quarters, i32x4.splat(ROW_FACTOR)), ROW_POSTSHIFT);
    const layer = i32x4.shl(v128.and(loadFour(state, body), i32x4.splat(GAIT_FLYING)), layerShift);
    const place = v128.and(i32x4.add(i32x4.mul(row, rowStride), layer), rowMask);
    const origin = i32x4.add(place, i32x4.splat(ROW_MARGIN));
    const bin = i32x4.add(origin, i32x4.shr_s(loadFour(x, body), BIN_WIDTH_SHIFT));
    const activity = v128.and(loadFour(state, body), i32x4.splat(ACTIVITY_MASK));
    storeFour(binOf, body, v128.bitselect(deadBin, bin, i32x4.eq(activity, i32x4.splat(Activity.Dead))));
  }
  return end;
}

export function accumulateSimd(counts: Ints, entries: i32): i32 {
  const zero = i32x4.splat(0);
  const end = lastWholeSimdGroupEnd(entries);
  let carried = zero;
  for (let index = 0; index < end; index += LANES) {
    const ones = loadFour(counts, index);
    const twos = i32x4.add(ones, i32x4.shuffle(zero, ones, 3, 4, 5, 6));
    const fours = i32x4.add(twos, i32x4.shuffle(zero, twos, 2, 3, 4, 5));
    storeFour(counts, index, i32x4.add(fours, carried));
    carried = i32x4.add(carried, i32x4.shuffle(fours, fours, 3, 3, 3, 3));
  }
  return end;
}
