import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Draws from 0 up to but not including 1. */
export type Random = () => number;

/** A stream of its own for each purpose, so that a draw for one never moves another. */
export function randomStream(seed: number, purpose: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(`${seed} ${purpose}`)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.getInt32(offset)));
  return () => uniformFloat64(generator);
}

export function pickWeighted<Entry>(
  random: Random,
  entries: readonly Entry[],
  weight: (entry: Entry) => number,
): Entry {
  let left = random() * entries.reduce((sum, entry) => sum + weight(entry), 0);
  const picked = entries.find((entry) => (left -= weight(entry)) < 0) ?? entries.at(-1);
  if (picked === undefined) throw new Error("There is nothing to pick from.");
  return picked;
}
