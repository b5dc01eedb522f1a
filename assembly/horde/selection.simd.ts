import { METER_SHIFT } from "../abi";
import { Ints, lowestBit } from "../platform";
import { pool } from "./pool";
import { LANES, loadFour } from "./simd-helpers";

/** Bodies tested at once, a byte for each. */
export const SELECTION_GROUP = 16;

/** Bodies are in order of place, so most groups are wholly out of the rectangle, and only their `y` is read. */
export function selectSimd(
  found: Ints,
  end: i32,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  slotMask: i32,
  isEverywhere: bool,
): i32 {
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const slot = pool.bodies.slot;
  const leastX = i32x4.splat(left << METER_SHIFT);
  const leastY = i32x4.splat(top << METER_SHIFT);
  const spanX = i32x4.splat(width << METER_SHIFT);
  const spanY = i32x4.splat(height << METER_SHIFT);
  const mask = i32x4.splat(slotMask);
  let count = 0;
  for (let first = 0; first < end; first += SELECTION_GROUP) {
    let inside = i32x4.splat(-1);
    if (!isEverywhere) {
      inside = groupWithin(y, first, leastY, spanY);
      if (!v128.any_true(inside)) continue;
      inside = v128.and(inside, groupWithin(x, first, leastX, spanX));
      if (!v128.any_true(inside)) continue;
    }
    const kept = v128.and(inside, groupSampled(slot, first, mask));
    for (let lanes = i8x16.bitmask(kept); lanes != 0; lanes &= lanes - 1)
      found[count++] = first + lowestBit(lanes);
  }
  return count;
}

function groupWithin(column: Ints, first: i32, least: v128, span: v128): v128 {
  return toBytes(
    i32x4.lt_u(i32x4.sub(loadFour(column, first), least), span),
    i32x4.lt_u(i32x4.sub(loadFour(column, first + LANES), least), span),
    i32x4.lt_u(i32x4.sub(loadFour(column, first + 2 * LANES), least), span),
    i32x4.lt_u(i32x4.sub(loadFour(column, first + 3 * LANES), least), span),
  );
}

/** Narrowing saturates, so only a zero stays a zero. */
function groupSampled(slots: Ints, first: i32, mask: v128): v128 {
  const remainders = toBytes(
    v128.and(loadFour(slots, first), mask),
    v128.and(loadFour(slots, first + LANES), mask),
    v128.and(loadFour(slots, first + 2 * LANES), mask),
    v128.and(loadFour(slots, first + 3 * LANES), mask),
  );
  return i8x16.eq(remainders, i8x16.splat(0));
}

function toBytes(first: v128, second: v128, third: v128, fourth: v128): v128 {
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth));
}
