import { LONGEST_OFFSET, SQUARING_SHIFT } from "../arithmetic";
import { Ints } from "../platform";
import { ACTIVITY_MASK, Activity } from "./body-state";
import { pool } from "./pool";
import { LANES, appendChosen, loadFour } from "./simd-helpers";
import { ROW_FACTOR, ROW_POSTSHIFT, ROW_PRESHIFT } from "./spatial-bins";

/**
 * Appends to `found` the living bodies of one run that are in the row and the circle, and whose state word has
 * `wanted` under `tested`. The run's length is a multiple of four. Returns the list's new length.
 */
export function filterRunSimd(
  first: i32,
  end: i32,
  row: i32,
  x: i32,
  y: i32,
  reach: i32,
  tested: i32,
  wanted: i32,
  found: Ints,
  length: i32,
): i32 {
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const states = pool.bodies.state;
  let count = length;
  for (let body = first; body < end; body += LANES) {
    const theirY = loadFour(ys, body);
    const state = loadFour(states, body);
    const distance = i32x4.add(squares(loadFour(xs, body), x), squares(theirY, y));
    const rows = i32x4.shr_s(
      i32x4.mul(i32x4.shr_s(theirY, ROW_PRESHIFT), i32x4.splat(ROW_FACTOR)),
      ROW_POSTSHIFT,
    );
    const marked = i32x4.eq(v128.and(state, i32x4.splat(tested)), i32x4.splat(wanted));
    const dead = i32x4.eq(v128.and(state, i32x4.splat(ACTIVITY_MASK)), i32x4.splat(Activity.Dead));
    const refused = v128.or(dead, i32x4.gt_s(distance, i32x4.splat(reach)));
    const kept = v128.andnot(v128.and(marked, i32x4.eq(rows, i32x4.splat(row))), refused);
    count = appendChosen(found, count, body, kept);
  }
  return count;
}

/** One axis of `squared`. A value under 2^15 is its own low half, so the dot product squares it. */
function squares(positions: v128, center: i32): v128 {
  const offsets = i32x4.shr_s(i32x4.abs(i32x4.sub(positions, i32x4.splat(center))), SQUARING_SHIFT);
  const bounded = i32x4.min_s(offsets, i32x4.splat(LONGEST_OFFSET));
  return i32x4.dot_i16x8_s(bounded, bounded);
}
