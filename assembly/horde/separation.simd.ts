import { GAIT_FLYING } from "../abi";
import { Ints, min } from "../platform";
import { CROWDING_SHIFT, NEIGHBORS_PER_ROW, PUSH_RANGE, PUSH_RANGE_SQUARED } from "./crowd-constants";
import { SPREAD_SHIFT } from "./crowd-constants";
import { pool } from "./pool";
import { entryAt } from "./simd-helpers";
import { BIN_WIDTH_SHIFT, ROW_MARGIN, bins, rowOf } from "./spatial-bins";

const NEIGHBOR_LANES = 8;
/** The push's range, either way, always touches four bins. */
const RUN_BYTES = 16;

/** One body at a time against eight neighbours from each of its three rows, so it leaves nothing for its twin. */
export function computeSeparationSimd(list: Ints, listStart: i32, listEnd: i32): void {
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const states = pool.bodies.state;
  const layerShift = bins.layerShift;
  const start = bins.start;
  const rowStride = bins.rowStride;
  const rowMask = bins.rowMask;
  const pushes = pool.spare.velocity;
  const crowdings = pool.spare.state;
  // Loaded, since V8 would build a constant afresh at each use.
  const laneNumbers = v128.load(memory.data<i16>([0, 1, 2, 3, 4, 5, 6, 7], 16));

  for (let index = listStart; index < listEnd; index++) {
    const body = list[index];
    const ownX = xs[body];
    const ownY = ys[body];
    const firstBin = ((ownX - PUSH_RANGE) >> BIN_WIDTH_SHIFT) + ROW_MARGIN;
    const place = rowOf(ownY) * rowStride + ((states[body] & GAIT_FLYING) << layerShift);
    const upperBin = entryAt(start, ((place - rowStride) & rowMask) + firstBin);
    const middleBin = entryAt(start, (place & rowMask) + firstBin);
    const lowerBin = entryAt(start, ((place + rowStride) & rowMask) + firstBin);
    const upper = load<i32>(upperBin);
    const middle = load<i32>(middleBin);
    const lower = load<i32>(lowerBin);
    let upperCount = load<i32>(upperBin, RUN_BYTES) - upper;
    let middleCount = load<i32>(middleBin, RUN_BYTES) - middle;
    let lowerCount = load<i32>(lowerBin, RUN_BYTES) - lower;
    if ((upperCount | middleCount | lowerCount) > NEIGHBORS_PER_ROW) {
      upperCount = min(upperCount, NEIGHBORS_PER_ROW);
      middleCount = min(middleCount, NEIGHBORS_PER_ROW);
      lowerCount = min(lowerCount, NEIGHBORS_PER_ROW);
    }

    const x = i32x4.splat(ownX);
    const y = i32x4.splat(ownY);
    let pushX = i16x8.splat(0);
    let pushY = pushX;
    let crowding = pushX;
    let done = 0;
    do {
      const upperX = offsets(x, entryAt(xs, upper + done));
      const upperY = offsets(y, entryAt(ys, upper + done));
      const middleX = offsets(x, entryAt(xs, middle + done));
      const middleY = offsets(y, entryAt(ys, middle + done));
      const lowerX = offsets(x, entryAt(xs, lower + done));
      const lowerY = offsets(y, entryAt(ys, lower + done));
      const upperOverlap = overlaps(upperX, upperY, upperCount - done, laneNumbers);
      const middleOverlap = overlaps(middleX, middleY, middleCount - done, laneNumbers);
      const lowerOverlap = overlaps(lowerX, lowerY, lowerCount - done, laneNumbers);
      const upperStrength = strengths(upperOverlap);
      const middleStrength = strengths(middleOverlap);
      const lowerStrength = strengths(lowerOverlap);
      pushX = addScaled(pushX, upperX, upperStrength);
      pushY = addScaled(pushY, upperY, upperStrength);
      pushX = addScaled(pushX, middleX, middleStrength);
      pushY = addScaled(pushY, middleY, middleStrength);
      pushX = addScaled(pushX, lowerX, lowerStrength);
      pushY = addScaled(pushY, lowerY, lowerStrength);
      crowding = i16x8.add(crowding, i16x8.shr_u(upperOverlap, CROWDING_SHIFT));
      crowding = i16x8.add(crowding, i16x8.shr_u(middleOverlap, CROWDING_SHIFT));
      crowding = i16x8.add(crowding, i16x8.shr_u(lowerOverlap, CROWDING_SHIFT));
      done += NEIGHBOR_LANES;
    } while (((done - upperCount) | (done - middleCount) | (done - lowerCount)) < 0);

    const sums = sumNeighbors(sumNeighbors(pushX, pushY), sumNeighbors(crowding, crowding));
    const totals = sumNeighbors(sums, sums);
    pushes[body] = i32x4.extract_lane(totals, 0);
    crowdings[body] = i32x4.extract_lane(totals, 1);
  }
}

/** From eight coordinates to `own`. Narrowing saturates at a metre, which is out of range. */
function offsets(own: v128, others: usize): v128 {
  return i16x8.narrow_i32x4_s(i32x4.sub(own, v128.load(others)), i32x4.sub(own, v128.load(others, 16)));
}

/** 0 for those out of range, and for the lanes from `count` on. */
function overlaps(dx: v128, dy: v128, count: i32, laneNumbers: v128): v128 {
  const distanceSquared = i16x8.add(i16x8.q15mulr_sat_s(dx, dx), i16x8.q15mulr_sat_s(dy, dy));
  const inRun = i16x8.gt_s(i16x8.splat(count as i16), laneNumbers);
  return v128.and(i16x8.sub_sat_u(i16x8.splat(PUSH_RANGE_SQUARED as i16), distanceSquared), inRun);
}

function strengths(overlap: v128): v128 {
  const overlapSquared = i16x8.shl(i16x8.q15mulr_sat_s(overlap, overlap), 1);
  return i16x8.add(i16x8.q15mulr_sat_s(overlapSquared, overlapSquared), i16x8.shr_u(overlap, SPREAD_SHIFT));
}

function addScaled(sum: v128, offset: v128, strength: v128): v128 {
  return i16x8.add(sum, i16x8.q15mulr_sat_s(offset, strength));
}

/** Adds adjacent lanes: `a`'s sums fill the low half of the result and `b`'s the high half. */
function sumNeighbors(a: v128, b: v128): v128 {
  return i16x8.add(
    i16x8.shuffle(a, b, 0, 2, 4, 6, 8, 10, 12, 14),
    i16x8.shuffle(a, b, 1, 3, 5, 7, 9, 11, 13, 15),
  );
}
