import { div, max, min, mul, truncate } from "./platform";

/** One, as a 16-bit fixed-point fraction. */
export const FIXED_ONE = 32767;
/** 2^32 over the golden ratio: its multiples spread evenly. */
export const GOLDEN_RATIO = -1640531527;
export const HASH_MULTIPLIER = 0x2c1b3c6d;

/** Distances are compared in 1/64 m, whose squares fit 32 bits up to 500 m. */
export const SQUARING_SHIFT = 9;
export const LONGEST_OFFSET = 32000;

export function clamp(value: i32, lowest: i32, highest: i32): i32 {
  return max(lowest, min(value, highest));
}

export function within(value: i32, lowest: i32, highest: i32): bool {
  return value >= lowest && value <= highest;
}

export function absolute(value: i32): i32 {
  return (value ^ (value >> 31)) - (value >> 31);
}

/** `value` times a fixed-point fraction, rounded as the SIMD instruction rounds. */
export function scale(value: i32, fraction: i32): i32 {
  return (mul(value, fraction) + 0x4000) >> 15;
}

/** Saturates at a billion. */
export function percentOf(value: i32, percent: i32): i32 {
  return truncate(Math.min(((value as f64) * (percent as f64)) / 100, 1e9));
}

/** IEEE 754 fixes every bit of these operations, so all engines agree. */
export function lengthOf(dx: i32, dy: i32): i32 {
  const x = dx as f64;
  const y = dy as f64;
  return truncate(Math.sqrt(x * x + y * y));
}

/** `value * part / total` without overflow on the way. */
export function mulDiv(value: i32, part: i32, total: i32): i32 {
  return truncate(((value as f64) * (part as f64)) / (total as f64));
}

/** For comparing distances. Offsets beyond 500 m all count as 500 m. */
export function squared(dx: i32, dy: i32): i32 {
  const x = min(absolute(dx) >> SQUARING_SHIFT, LONGEST_OFFSET);
  const y = min(absolute(dy) >> SQUARING_SHIFT, LONGEST_OFFSET);
  return x * x + y * y;
}

export function divideUp(a: i32, b: i32): i32 {
  return div(a + b - 1, b);
}

/** A vector as two 16-bit halves of a word, so that SIMD moves four of them at once. */
export function pair(x: i32, y: i32): i32 {
  return (y << 16) | (x & 0xffff);
}

export function pairX(word: i32): i32 {
  return (word << 16) >> 16;
}

export function pairY(word: i32): i32 {
  return word >> 16;
}

/** Each bit of the result depends on every bit of `value`. */
export function hash32(value: i32): i32 {
  const once = mul(value ^ (value >>> 16), GOLDEN_RATIO);
  const twice = mul(once ^ (once >>> 15), HASH_MULTIPLIER);
  return twice ^ (twice >>> 16);
}
