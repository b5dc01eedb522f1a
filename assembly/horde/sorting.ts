// A counting sort of the pool into bins. Bodies move little in a tick, so it reads and writes almost in order.
// Threads each take parts of the table. A stable sort has only one result, however it is divided.
import { GAIT_FLYING, Limit } from "../abi";
import { clamp, mulDiv, pairX, pairY } from "../arithmetic";
import { Ints, div, ints, max, min } from "../platform";
import { forEachTask } from "../threads";
import { Activity, activityOf } from "./body-state";
import { chunkCount, chunkEnd, chunkStart, forEachChunk, perChunk, threadsForHorde } from "./chunks";
import { compactPool } from "./compaction";
import { displaced } from "./displaced";
import { lendColumns } from "./lent-columns";
import { pool, swapBodies } from "./pool";
import { simdEnd } from "./simd-helpers";
import { dealSimd, findBinsSimd, measureChunkSimd, sumCountsSimd } from "./sorting.simd";
import { BIN_WIDTH_SHIFT, binnedRows, bins, rowOf, rowOrigin, sizeBins } from "./spatial-bins";

/** More parts balance the threads better, but each reads again the chunks that it shares with another. */
const PARTS_PER_THREAD = 8;
const LEAST_CHUNKS_PER_PART = 4;

/** @scratch */
class Sort {
  /** All ones if bodies take their steps on the way, or else 0. */
  stepMask: i32 = 0;
  parts: i32 = 1;
  /** The first bin of each part, and one past the last. */
  firstBin: Ints = ints(Limit.Threads * PARTS_PER_THREAD + 1);
  /** By chunk: the range of bins that its living go to, and how many are dead. */
  lowestBin: Ints = perChunk();
  highestBin: Ints = perChunk();
  dead: Ints = perChunk();
}

const sort = new Sort();

/** Takes in the bodies that have come, gone or been moved since the last sort. */
export function sortHorde(): void {
  compactPool();
  if (!pool.sorted) sortWithSteps(0);
}

export function stepAndSortHorde(): void {
  if (pool.count > 0) sortWithSteps(-1);
}

function sortWithSteps(stepMask: i32): void {
  const threads = threadsForHorde();
  sort.stepMask = stepMask;
  sort.parts = threads == 1 ? 1 : min(threads * PARTS_PER_THREAD, div(chunkCount(), LEAST_CHUNKS_PER_PART));
  // Only a tick's last sort shrinks the table, so its size does not depend on how many came between.
  sizeBins(pool.count, stepMask != 0);
  forEachChunk(findBins);
  divideTable();
  forEachTask(sort.parts, sortPart, threads > 1);
  swapBodies();
  lendColumns();
  pool.count = binnedRows();
  displaced.count = 0;
  pool.sorted = true;
}

/** Into `pool.scratch`. */
function findBins(chunk: i32): void {
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const velocities = pool.bodies.velocity;
  const states = pool.bodies.state;
  const binOf = pool.scratch;
  const stepMask = sort.stepMask;
  const first = chunkStart(chunk);
  const end = chunkEnd(chunk);
  const tail = simdEnd(first, end);
  if (ASC_FEATURE_SIMD) findBinsSimd(first, tail, stepMask);
  for (let body = tail; body < end; body++) {
    const step = velocities[body] & stepMask;
    const origin = rowOrigin(rowOf(y[body] + pairY(step)), states[body] & GAIT_FLYING);
    const bin = origin + ((x[body] + pairX(step)) >> BIN_WIDTH_SHIFT);
    binOf[body] = activityOf(states[body]) == Activity.Dead ? bins.deadBin : bin;
  }
  if (ASC_FEATURE_THREADS && sort.parts > 1 && tail == end)
    return measureChunkSimd(chunk, sort.lowestBin, sort.highestBin, sort.dead);
  // A wider range than the true one costs only time.
  sort.lowestBin[chunk] = 0;
  sort.highestBin[chunk] = bins.deadBin;
  sort.dead[chunk] = 0;
}

/** The bodies are nearly in order, so the bins of a few of them cut the table into parts of about equal work. */
function divideTable(): void {
  const binOf = pool.scratch;
  for (let part = 1; part < sort.parts; part++) {
    const body = mulDiv(pool.count, part, sort.parts);
    const median = clamp(
      binOf[body],
      min(binOf[body - 1], binOf[body + 1]),
      max(binOf[body - 1], binOf[body + 1]),
    );
    sort.firstBin[part] = max(median, sort.firstBin[part - 1]);
  }
  sort.firstBin[sort.parts] = bins.deadBin + 1;
}

/** A bin's count, and then its next free place, is kept in the entry after its own, so dealing leaves there the next bin's start. */
function sortPart(part: i32): void {
  const firstBin = sort.firstBin[part];
  const endBin = sort.firstBin[part + 1];
  bins.start.fill(0, firstBin + 1, endBin + 1);
  let before = 0;
  for (let chunk = 0; chunk < chunkCount(); chunk++) {
    if (sort.highestBin[chunk] < firstBin) before += chunkEnd(chunk) - chunkStart(chunk) - sort.dead[chunk];
    else if (sort.lowestBin[chunk] < endBin) before += countBodies(chunk, firstBin, endBin);
  }
  sumCounts(firstBin + 1, endBin + 1, before);
  for (let chunk = 0; chunk < chunkCount(); chunk++) {
    if (sort.highestBin[chunk] < firstBin || sort.lowestBin[chunk] >= endBin) continue;
    const inside =
      sort.lowestBin[chunk] >= firstBin && sort.highestBin[chunk] < endBin && sort.dead[chunk] == 0;
    const tail = inside ? simdEnd(chunkStart(chunk), chunkEnd(chunk)) : chunkStart(chunk);
    if (ASC_FEATURE_SIMD) dealSimd(chunkStart(chunk), tail, sort.stepMask);
    deal(tail, chunkEnd(chunk), firstBin, endBin);
  }
}

/** Counts those that go into a range of bins, and returns how many go before it. */
function countBodies(chunk: i32, firstBin: i32, endBin: i32): i32 {
  const binOf = pool.scratch;
  const counts = bins.start;
  let before = 0;
  for (let body = chunkStart(chunk), end = chunkEnd(chunk); body < end; body++) {
    const bin = binOf[body];
    if (bin < firstBin) before++;
    else if (bin < endBin) counts[bin + 1] += 1;
  }
  return before;
}

/** Replaces each count with the sum of those before it. */
function sumCounts(first: i32, end: i32, before: i32): void {
  const counts = bins.start;
  const tail = simdEnd(first, end);
  let sum = ASC_FEATURE_SIMD ? sumCountsSimd(first, tail, before) : before;
  for (let index = tail; index < end; index++) {
    const count = counts[index];
    counts[index] = sum;
    sum += count;
  }
}

function deal(first: i32, end: i32, firstBin: i32, endBin: i32): void {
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
  for (let body = first; body < end; body++) {
    const bin = binOf[body];
    if (bin < firstBin || bin >= endBin) continue;
    const place = start[bin + 1];
    const step = velocity[body];
    start[bin + 1] = place + 1;
    sortedX[place] = x[body] + pairX(step & stepMask);
    sortedY[place] = y[body] + pairY(step & stepMask);
    sortedVelocity[place] = step;
    sortedState[place] = state[body];
    sortedSlot[place] = slot[body];
  }
}
