// A counting sort of the pool into bins. Bodies move little in a tick, so it reads and writes almost in order.
import { GAIT_FLYING } from "../abi";
import { Ints } from "../platform";
import { Activity, activityOf } from "./body-state";
import { pool } from "./pool";
import { accumulateSimd, findBinsSimd } from "./sorting.simd";
import { BIN_WIDTH_SHIFT, bins, rowOf, rowOrigin, sizeBins } from "./spatial-bins";

/** Counts are kept this far ahead of their bins, so that dealing the bodies out leaves each bin's start. */
const COUNT_LEAD = 2;

export function sortHorde(): void {
  if (pool.sorted) return;
  // No crowd forces are pending during a sort, so their column is free.
  const binOf = pool.push;
  const count = pool.count;
  sizeBins(count);
  const entries = bins.deadBin + COUNT_LEAD + 1;

  findBins(binOf, ASC_FEATURE_SIMD ? findBinsSimd(binOf) : 0);
  const start = bins.start;
  start.fill(0, 0, entries);
  for (let body = 0; body < count; body++) start[binOf[body] + COUNT_LEAD] += 1;
  accumulate(start, ASC_FEATURE_SIMD ? accumulateSimd(start, entries) : 1, entries);
  deal(binOf);

  pool.count = start[bins.deadBin];
  pool.sorted = true;
}

function findBins(binOf: Ints, from: i32): void {
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const state = pool.bodies.state;
  for (let body = from, count = pool.count; body < count; body++) {
    const bin = rowOrigin(rowOf(y[body]), state[body] & GAIT_FLYING) + (x[body] >> BIN_WIDTH_SHIFT);
    binOf[body] = activityOf(state[body]) == Activity.Dead ? bins.deadBin : bin;
  }
}

function accumulate(counts: Ints, from: i32, to: i32): void {
  let sum = counts[from - 1];
  for (let index = from; index < to; index++) {
    sum += counts[index];
    counts[index] = sum;
  }
}

function deal(binOf: Ints): void {
  const source = pool.bodies;
  const target = pool.spare;
  const start = bins.start;
  const x = source.x;
  const y = source.y;
  const velocity = source.velocity;
  const state = source.state;
  const slot = source.slot;
  const sortedX = target.x;
  const sortedY = target.y;
  const sortedVelocity = target.velocity;
  const sortedState = target.state;
  const sortedSlot = target.slot;
  for (let body = 0, count = pool.count; body < count; body++) {
    const cursor = binOf[body] + 1;
    const place = start[cursor];
    start[cursor] = place + 1;
    sortedX[place] = x[body];
    sortedY[place] = y[body];
    sortedVelocity[place] = velocity[body];
    sortedState[place] = state[body];
    sortedSlot[place] = slot[body];
  }
  pool.bodies = target;
  pool.spare = source;
}
