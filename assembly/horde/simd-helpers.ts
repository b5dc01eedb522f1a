// What the `.simd` files share. Each of their passes has a scalar twin that defines its result to the bit.
// A pass takes whole groups of four, and its twin finishes the rest.
import { Ints, addressOf } from "../platform";

export const LANES = 4;

/** Where a scalar twin takes over. */
export function simdEnd(first: i32, end: i32): i32 {
  return ASC_FEATURE_SIMD ? end - ((end - first) & (LANES - 1)) : first;
}

export function entryAt(column: Ints, index: i32): usize {
  return addressOf(column) + ((index as usize) << 2);
}

export function loadFour(column: Ints, index: i32): v128 {
  return v128.load(entryAt(column, index));
}

export function storeFour(column: Ints, index: i32, lanes: v128): void {
  v128.store(entryAt(column, index), lanes);
}

/** Copies the low half of each word into its high half. */
export function repeatInBothHalves(words: v128): v128 {
  return i16x8.shuffle(words, words, 0, 0, 2, 2, 4, 4, 6, 6);
}

/**
 * Lists those of the four bodies from `body` on whose lane is set, and returns the list's new end. It always
 * writes four entries, since a branch on the lanes could not be predicted.
 */
export function appendChosen(list: Ints, end: i32, body: i32, lanes: v128): i32 {
  // For each set of lanes: their numbers, packed to the front, and how many they are.
  // prettier-ignore
  const packed = memory.data<i32>([
    0, 0, 0, 0,  0, 0, 0, 0,  1, 0, 0, 0,  0, 1, 0, 0,  2, 0, 0, 0,  0, 2, 0, 0,  1, 2, 0, 0,  0, 1, 2, 0,
    3, 0, 0, 0,  0, 3, 0, 0,  1, 3, 0, 0,  0, 1, 3, 0,  2, 3, 0, 0,  0, 2, 3, 0,  1, 2, 3, 0,  0, 1, 2, 3,
  ], 16);
  const counts = memory.data<u8>([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
  const chosen = i32x4.bitmask(lanes) as usize;
  storeFour(list, end, i32x4.add(i32x4.splat(body), v128.load(packed + (chosen << 4))));
  return end + (load<u8>(counts + chosen) as i32);
}
