// A counting sort of the pool into bins. Bodies move little in a tick, so it reads and writes almost in order.
// Threads each take a part of the table. A stable sort has only one result, however it is divided.
import { GAIT_FLYING, Limit } from "../abi";
import { mulDiv, pairX, pairY } from "../arithmetic";
import { Ints, ints } from "../platform";
import { forEachTask } from "../threads";
import { Activity, activityOf } from "./body-state";
import { chunkEnd, chunkStart, forEachChunk, threadsForHorde } from "./chunks";
import { lendColumns } from "./lent-columns";
import { pool, swapBodies } from "./pool";
import { LANES, simdEnd } from "./simd-helpers";
import { countBelowSimd, findBinsSimd, listMembersSimd, sumCountsSimd } from "./sorting.simd";
import { BIN_WIDTH_SHIFT, bins, rowOf, rowOrigin, sizeBins } from "./spatial-bins";

/** @scratch */
class Sort {
  /** All ones if bodies take their steps on the way, or else 0. */
  stepMask: i32 = 0;
  parts: i32 = 1;
  /** With several parts: the bodies of each, and a gap that it may write into. */
  members: Ints = ints(0);
}

const sort = new Sort();

export function createSort(): void {
  if (ASC_FEATURE_THREADS) sort.members = ints(pool.capacity + Limit.Threads * LANES);
}

/** Takes in the bodies that have come, gone or been moved since the last sort. */
export function sortHorde(): void {
  if (!pool.sorted) sortWithSteps(0);
}

export function stepAndSortHorde(): void {
  if (pool.count > 0) sortWithSteps(-1);
}

function sortWithSteps(stepMask: i32): void {
  sort.stepMask = stepMask;
  sort.parts = threadsForHorde();
  sizeBins(pool.count);
  forEachChunk(findBins);
  forEachTask(sort.parts, sortPart, sort.parts > 1);
  swapBodies();
  lendColumns();
  pool.count = bins.start[bins.deadBin];
  pool.sorted = true;
}

function findBins(chunk: i32): void {
  const bodies = pool.bodies;
  const binOf = pool.scratch;
  const end = chunkEnd(chunk);
  const rest = simdEnd(chunkStart(chunk), end);
  if (ASC_FEATURE_SIMD) findBinsSimd(chunkStart(chunk), rest, sort.stepMask);
  for (let body = rest; body < end; body++) {
    const step = bodies.velocity[body] & sort.stepMask;
    const state = bodies.state[body];
    const origin = rowOrigin(rowOf(bodies.y[body] + pairY(step)), state & GAIT_FLYING);
    const bin = origin + ((bodies.x[body] + pairX(step)) >> BIN_WIDTH_SHIFT);
    binOf[body] = activityOf(state) == Activity.Dead ? bins.deadBin : bin;
  }
}

function sortPart(part: i32): void {
  const firstBin = mulDiv(bins.deadBin + 1, part, sort.parts);
  const endBin = mulDiv(bins.deadBin + 1, part + 1, sort.parts);
  if (ASC_FEATURE_THREADS && sort.parts > 1) {
    const firstPlace = countBelowSimd(firstBin);
    const first = firstPlace + part * LANES;
    sortBodies(
      firstBin,
      endBin,
      firstPlace,
      first,
      listMembersSimd(firstBin, endBin, sort.members, first),
      true,
    );
  } else {
    sortBodies(firstBin, endBin, 0, 0, pool.count, false);
  }
}

/**
 * Sorts the bodies from `first` to `end`, or those that are listed there among the members. A bin's count, and
 * then its next free place, is kept in the entry after its own, so dealing leaves there the next bin's start.
 */
function sortBodies(firstBin: i32, endBin: i32, firstPlace: i32, first: i32, end: i32, listed: bool): void {
  const members = sort.members;
  const binOf = pool.scratch;
  const start = bins.start;
  start.fill(0, firstBin + 1, endBin + 1);
  for (let index = first; index < end; index++) start[binOf[listed ? members[index] : index] + 1] += 1;
  sumCounts(firstBin + 1, endBin + 1, firstPlace);
  deal(first, end, listed);
}

/** Replaces each count with the sum of those before it. */
function sumCounts(first: i32, end: i32, before: i32): void {
  const counts = bins.start;
  const rest = simdEnd(first, end);
  let sum = ASC_FEATURE_SIMD ? sumCountsSimd(first, rest, before) : before;
  for (let index = rest; index < end; index++) {
    const count = counts[index];
    counts[index] = sum;
    sum += count;
  }
}

function deal(first: i32, end: i32, listed: bool): void {
  const members = sort.members;
  const stepMask = sort.stepMask;
  const binOf = pool.scratch;
  const start = bins.start;
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const velocity = pool.bodies.velocity;
  const state = pool.bodies.state;
  const slot = pool.bodies.slot;
  const sortedX = pool.spare.x;
  const sortedY = pool.spare.y;
  const sortedVelocity = pool.spare.velocity;
  const sortedState = pool.spare.state;
  const sortedSlot = pool.spare.slot;
  for (let index = first; index < end; index++) {
    const body = listed ? members[index] : index;
    const cursor = binOf[body] + 1;
    const place = start[cursor];
    const step = velocity[body];
    start[cursor] = place + 1;
    sortedX[place] = x[body] + pairX(step & stepMask);
    sortedY[place] = y[body] + pairY(step & stepMask);
    sortedVelocity[place] = step;
    sortedState[place] = state[body];
    sortedSlot[place] = slot[body];
  }
}
