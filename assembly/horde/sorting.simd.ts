import { GAIT_FLYING } from "../abi";
import { Ints, max, min } from "../platform";
import { ACTIVITY_MASK, Activity } from "./body-state";
import { chunkEnd, chunkStart } from "./chunks";
import { pool } from "./pool";
import { LANES, entryAt, loadFour, storeFour } from "./simd-helpers";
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

/** Writes a chunk's entry in each of the three columns. Only threads need it, so it has no scalar twin. */
export function measureChunkSimd(chunk: i32, lowestBins: Ints, highestBins: Ints, deadCounts: Ints): void {
  const binOf = pool.scratch;
  const deadBin = i32x4.splat(bins.deadBin);
  let lowest = deadBin;
  let highest = i32x4.splat(0);
  let dead = i32x4.splat(0);
  for (let body = chunkStart(chunk), end = chunkEnd(chunk); body < end; body += LANES) {
    const bin = loadFour(binOf, body);
    const isDead = i32x4.eq(bin, deadBin);
    lowest = i32x4.min_s(lowest, bin);
    highest = i32x4.max_s(highest, v128.andnot(bin, isDead));
    dead = i32x4.sub(dead, isDead);
  }
  lowest = i32x4.min_s(lowest, swapHalves(lowest));
  highest = i32x4.max_s(highest, swapHalves(highest));
  dead = i32x4.add(dead, swapHalves(dead));
  lowestBins[chunk] = min(i32x4.extract_lane(lowest, 0), i32x4.extract_lane(lowest, 1));
  highestBins[chunk] = max(i32x4.extract_lane(highest, 0), i32x4.extract_lane(highest, 1));
  deadCounts[chunk] = i32x4.extract_lane(dead, 0) + i32x4.extract_lane(dead, 1);
}

function swapHalves(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 2, 3, 0, 1);
}

/** Most groups of four stay together, and in a jam nearly all. */
export function dealSimd(first: i32, end: i32, stepMask: i32): void {
  const binOf = pool.scratch;
  const start = bins.start;
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const velocities = pool.bodies.velocity;
  const states = pool.bodies.state;
  const slots = pool.bodies.slot;
  const sortedX = pool.spare.x;
  const sortedY = pool.spare.y;
  const sortedVelocity = pool.spare.velocity;
  const sortedState = pool.spare.state;
  const sortedSlot = pool.spare.slot;
  for (let body = first; body < end; body += LANES) {
    const a = takePlace(start, binOf[body]);
    const b = takePlace(start, binOf[body + 1]);
    const c = takePlace(start, binOf[body + 2]);
    const d = takePlace(start, binOf[body + 3]);
    const velocity = loadFour(velocities, body);
    const step = v128.and(velocity, i32x4.splat(stepMask));
    const x = i32x4.add(loadFour(xs, body), i32x4.shr_s(i32x4.shl(step, 16), 16));
    const y = i32x4.add(loadFour(ys, body), i32x4.shr_s(step, 16));
    const state = loadFour(states, body);
    const slot = loadFour(slots, body);
    if (((b - a - 1) | (c - a - 2) | (d - a - 3)) == 0) {
      storeFour(sortedX, a, x);
      storeFour(sortedY, a, y);
      storeFour(sortedVelocity, a, velocity);
      storeFour(sortedState, a, state);
      storeFour(sortedSlot, a, slot);
    } else {
      inline.always(scatter(sortedX, a, b, c, d, x));
      inline.always(scatter(sortedY, a, b, c, d, y));
      inline.always(scatter(sortedVelocity, a, b, c, d, velocity));
      inline.always(scatter(sortedState, a, b, c, d, state));
      inline.always(scatter(sortedSlot, a, b, c, d, slot));
    }
  }
}

function takePlace(start: Ints, bin: i32): i32 {
  const place = start[bin + 1];
  start[bin + 1] = place + 1;
  return place;
}

function scatter(column: Ints, a: i32, b: i32, c: i32, d: i32, lanes: v128): void {
  v128.store32_lane(entryAt(column, a), lanes, 0);
  v128.store32_lane(entryAt(column, b), lanes, 1);
  v128.store32_lane(entryAt(column, c), lanes, 2);
  v128.store32_lane(entryAt(column, d), lanes, 3);
}
