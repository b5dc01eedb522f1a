// What the `.simd` files share. Each of their passes has a scalar twin that defines its result to the bit.
// A pass takes whole groups of four and returns how far it got; its twin finishes the rest.
import { Ints, addressOf } from "../platform";

export const LANES = 4;

export function lastWholeSimdGroupEnd(count: i32): i32 {
  return count & -LANES;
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
