// Most of the state is zeros, so a snapshot packs it in runs. A run is a count of words and then the words, or
// minus a count and then one word to repeat.
import { clamp } from "../arithmetic";
import { Ints, copyBytes } from "../platform";

const GROUP = 8;

/** Packs all of `words`, whose length is a multiple of 8, into at most one word more. Returns where they end. */
export function packRuns(words: Ints, packed: Ints, end: i32): i32 {
  const length = words.length;
  for (let index = 0; index < length;) {
    const first = index;
    const word = words[first];
    while (index < length && isAll(words, index, word)) index += GROUP;
    if (index > first) {
      packed[end++] = first - index;
      packed[end++] = word;
      continue;
    }
    while (index < length && !isAll(words, index, words[index])) index += GROUP;
    packed[end++] = index - first;
    copyBytes(packed, 4 * end, words, 4 * first, 4 * (index - first));
    end += index - first;
  }
  return end;
}

export function unpackRuns(packed: Ints, from: i32, to: i32, words: Ints): void {
  let index = 0;
  while (from + 1 < to) {
    const run = packed[from++];
    const count = clamp(run < 0 ? -run : run, 0, words.length - index);
    if (run < 0) words.fill(packed[from], index, index + count);
    else copyBytes(words, 4 * index, packed, 4 * from, 4 * clamp(count, 0, to - from));
    from += run < 0 ? 1 : count;
    index += count;
  }
}

function isAll(words: Ints, first: i32, word: i32): bool {
  if (words[first + 7] != word) return false;
  const low = (words[first] ^ word) | (words[first + 1] ^ word) | (words[first + 2] ^ word);
  const middle = (words[first + 3] ^ word) | (words[first + 4] ^ word);
  return (low | middle | (words[first + 5] ^ word) | (words[first + 6] ^ word)) == 0;
}
