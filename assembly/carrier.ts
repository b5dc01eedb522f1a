// Carries the world's state to or from a snapshot. The state is one long row of words: every number, and then the
// live part of every column. A walk passes over all of it, and carries only the stretch that `words` stands for.
// The build writes the walk, in scripts/build/state-walk.ts.
import { Ints, copyBytes, div, ints, max, min } from "./platform";

export const STRETCH_WORDS = 32768;

/** Which of a column's entries are live. */
export enum Extent {
  Whole,
  PerBody,
  PerSlot,
}

/** @scratch */
class Carrier {
  words: Ints = ints(0);
  /** Where in the row `words` begins, and where the walk is. */
  start: i32 = 0;
  position: i32 = 0;
  /** Whether words go to the world. */
  restoring: bool = false;
  /** From the first stretch of a restore until its last, the world is part old and part new. */
  halfRestored: bool = false;

  /** The pool's. */
  capacity: i32 = 0;
  bodies: i32 = 0;
  slots: i32 = 0;

  /** Returns what the field is to hold. */
  number(value: i32): i32 {
    const index = this.position++ - this.start;
    if (index < 0 || index >= STRETCH_WORDS) return value;
    if (!this.restoring) this.words[index] = value;
    return this.words[index];
  }

  liveEntries(length: i32, extent: Extent): i32 {
    if (extent == Extent.Whole) return length;
    return div(length, this.capacity) * (extent == Extent.PerBody ? this.bodies : this.slots);
  }

  column<Column>(column: Column, length: i32, liveEntries: i32, entryBytes: i32): void {
    const bytes = max(min(liveEntries, length), 0) * entryBytes;
    const first = this.position - this.start;
    this.position += (bytes + 3) >> 2;
    if (first >= STRETCH_WORDS || this.position <= this.start) return;
    const inColumn = 4 * max(-first, 0);
    const inWords = 4 * max(first, 0);
    const count = min(bytes - inColumn, 4 * STRETCH_WORDS - inWords);
    if (this.restoring) copyBytes(column, inColumn, this.words, inWords, count);
    else copyBytes(this.words, inWords, column, inColumn, count);
  }
}

export const carrier = new Carrier();
