import { GAIT_FLYING } from "../abi";
import { Ints } from "../platform";
import { ACTIVITY_MASK, Activity } from "./body-state";
import { pool } from "./pool";
import { LANES, appendChosen, loadFour, simdEnd, storeFour } from "./simd-helpers";
import { BIN_WIDTH_SHIFT, ROW_FACTOR, ROW_MARGIN, ROW_POSTSHIFT, ROW_PRESHIFT, bins } from "./spatial-bins";

export function findBinsSimd(first: i32, end: i32, stepMask: i32): void {
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const velocities = pool.bodies.velocity;
  const states = pool.bodies.state;
  const binOf = pool.scratch;
  const rowStride = i32x4.splat(bins.rowStride);
  const rowMask = i32x4.splat(bins.rowMask);
  const layerShift = bins.layerShift;
  const deadBin = i32x4.splat(bins.deadBin);
  for (let body = first; body < end; body += LANES) {
    const state = loadFour(states, body);
    const step = v128.and(loadFour(velocities, body), i32x4.splat(stepMask));
    const x = i32x4.add(loadFour(xs, body), i32x4.shr_s(i32x4.shl(step, 16), 16));
    const y = i32x4.add(loadFour(ys, body), i32x4.shr_s(step, 16));
    const row = i32x4.shr_s(i32x4.mul(i32x4.shr_s(y, ROW_PRESHIFT), i32x4.splat(ROW_FACTOR)), ROW_POSTSHIFT);
    const layer = i32x4.shl(v128.and(state, i32x4.splat(GAIT_FLYING)), layerShift);
    const place = v128.and(i32x4.add(i32x4.mul(row, rowStride), layer), rowMask);
    const bin = i32x4.add(i32x4.add(place, i32x4.splat(ROW_MARGIN)), i32x4.shr_s(x, BIN_WIDTH_SHIFT));
    const dead = i32x4.eq(v128.and(state, i32x4.splat(ACTIVITY_MASK)), i32x4.splat(Activity.Dead));
    storeFour(binOf, body, v128.bitselect(deadBin, bin, dead));
  }
}

/** Returns the sum so far. */
export function sumCountsSimd(first: i32, end: i32, before: i32): i32 {
  const counts = bins.start;
  const zero = i32x4.splat(0);
  let carried = i32x4.splat(before);
  for (let index = first; index < end; index += LANES) {
    const ones = loadFour(counts, index);
    const twos = i32x4.add(ones, i32x4.shuffle(zero, ones, 3, 4, 5, 6));
    const fours = i32x4.add(twos, i32x4.shuffle(zero, twos, 2, 3, 4, 5));
    storeFour(counts, index, i32x4.add(i32x4.sub(fours, ones), carried));
    carried = i32x4.add(carried, i32x4.shuffle(fours, fours, 3, 3, 3, 3));
  }
  return i32x4.extract_lane(carried, 0);
}

/** How many bodies go before a bin. Only threads need this and the next, so they have no scalar twins. */
export function countBelowSimd(bin: i32): i32 {
  if (bin == 0) return 0;
  const binOf = pool.scratch;
  const rest = simdEnd(0, pool.count);
  let counts = i32x4.splat(0);
  for (let body = 0; body < rest; body += LANES)
    counts = i32x4.sub(counts, i32x4.lt_s(loadFour(binOf, body), i32x4.splat(bin)));
  const halves = i32x4.add(counts, i32x4.shuffle(counts, counts, 2, 3, 0, 1));
  let count = i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
  for (let body = rest; body < pool.count; body++) if (binOf[body] < bin) count++;
  return count;
}

/** Lists the bodies that go into a range of bins, from `first` on, and returns where the list ends. */
export function listMembersSimd(firstBin: i32, endBin: i32, members: Ints, first: i32): i32 {
  const binOf = pool.scratch;
  const rest = simdEnd(0, pool.count);
  const lowest = i32x4.splat(firstBin);
  const span = i32x4.splat(endBin - firstBin);
  let end = first;
  for (let body = 0; body < rest; body += LANES)
    end = appendChosen(members, end, body, i32x4.lt_u(i32x4.sub(loadFour(binOf, body), lowest), span));
  for (let body = rest; body < pool.count; body++)
    if (binOf[body] >= firstBin && binOf[body] < endBin) members[end++] = body;
  return end;
}
