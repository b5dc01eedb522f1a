// What lingers on a goblin, by slot. Any status but cover brings its body to the slow path for its turns.
import { Bytes, Ints, bytes, ints } from "../platform";

/** Statuses count down, and hurt, once in this many ticks: a power of two. Each body has its own turn. */
export const STATUS_TICKS = 4;

/** A byte each. `Burn` to `Rout` count down in turns of `STATUS_TICKS`, and `Throw` in ticks. */
export enum StatusByte {
  Burn,
  Poison,
  Oil,
  Rout,
  Throw,
  /** The step of a throw, signed. */
  ThrowX,
  ThrowY,
  /** Percent of its fire's first strength. */
  Heat,
  /** How often it has been thrown or routed, or `FLEEING`. */
  Setbacks,
  Count,
}

export enum StatusWord {
  /** Who caused it, above the id of the ability. */
  BurnSource,
  PoisonSource,
  /** When it was given, for how long and against what: see damage-reduction.ts. */
  Cover,
  /** The tick until which its last heal counts, above the id of the ability. */
  Healed,
  Count,
}

/** In place of a count of setbacks: when its rout ends, it has fled. */
export const FLEEING = 255;

/** @perSlot */
export class Statuses {
  /** Until a body has a status, no pass need look for one. */
  inUse: bool = false;
  /** By slot: 1 while any status counts down. It is small enough to stay in the cache, where the rows are not. */
  running: Bytes = bytes(0);
  private byteRows: Bytes = bytes(0);
  private wordRows: Ints = ints(0);

  create(slots: i32): void {
    this.running = bytes(slots);
    this.byteRows = bytes(slots * StatusByte.Count);
    this.wordRows = ints(slots * StatusWord.Count);
  }

  clear(slot: i32): void {
    this.running[slot] = 0;
    for (let field = 0; field < StatusByte.Count; field++) this.setByte(slot, field, 0);
    for (let field = 0; field < StatusWord.Count; field++) this.setWord(slot, field, 0);
  }

  byte(slot: i32, field: StatusByte): i32 {
    return this.byteRows[slot * StatusByte.Count + field] as i32;
  }

  setByte(slot: i32, field: StatusByte, value: i32): void {
    this.byteRows[slot * StatusByte.Count + field] = value as u8;
  }

  word(slot: i32, field: StatusWord): i32 {
    return this.wordRows[slot * StatusWord.Count + field];
  }

  setWord(slot: i32, field: StatusWord, value: i32): void {
    this.wordRows[slot * StatusWord.Count + field] = value;
  }
}

export const statuses = new Statuses();
