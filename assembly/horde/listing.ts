// Chosen bodies, packed small and in order of id, for a caller that sends or draws them. No tick reads it.
import {
  GAIT_ARCHETYPE_MASK,
  GAIT_BURNING,
  GAIT_POISONED,
  LISTED_STEPS_PER_METER,
  Limit,
  METER_SHIFT,
} from "../abi";
import { Bytes, Ints, bytes, ints, lowestBit, min } from "../platform";
import { pool } from "./pool";

const ID_SHIFT = 8;
/** A radix sort takes a tag's id as two digits. */
const DIGIT_BITS = 12;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
const HIGH_DIGIT_SHIFT = ID_SHIFT + DIGIT_BITS;
/** While it is sorted, a tag carries the statuses in the two bits above its archetype. */
const STATUS_SHIFT = 6;
const STATUS_MASK = 3;

/** @scratch */
class Listing {
  tags: Ints = ints(0);
  places: Ints = ints(0);
  statuses: Bytes = bytes(0);
  /** The bits that any of the statuses has. */
  allStatuses: i32 = 0;

  private spareTags: Ints = ints(0);
  private sparePlaces: Ints = ints(0);
  /** For each value of a digit: how many ids have it, and then where the next of them goes. */
  private cursors: Ints = ints(0);

  create(): void {
    const rows = min(pool.capacity, Limit.Listed);
    this.tags = ints(rows);
    this.places = ints(rows);
    this.statuses = bytes(rows);
    this.spareTags = ints(rows);
    this.sparePlaces = ints(rows);
    this.cursors = ints(DIGIT_MASK + 1);
  }

  /** Returns how many rows it wrote. */
  list(bodies: Ints, chosen: i32): i32 {
    const count = min(chosen, Limit.Listed);
    this.gather(bodies, count);
    this.sortByDigit(ID_SHIFT, count, this.tags, this.places, this.spareTags, this.sparePlaces);
    this.sortByDigit(HIGH_DIGIT_SHIFT, count, this.spareTags, this.sparePlaces, this.tags, this.places);
    return this.finishRows(count);
  }

  /** In a vast horde nearly every read misses the cache. Short loops let the misses overlap. */
  private gather(bodies: Ints, count: i32): void {
    const tags = this.tags;
    const places = this.places;
    const x = pool.bodies.x;
    const y = pool.bodies.y;
    const state = pool.bodies.state;
    const slot = pool.bodies.slot;
    const id = pool.id;
    const stepShift = METER_SHIFT - lowestBit(LISTED_STEPS_PER_METER);
    const statusShift = lowestBit(GAIT_BURNING) - STATUS_SHIFT;
    for (let row = 0; row < count; row++) tags[row] = slot[bodies[row]];
    for (let row = 0; row < count; row++) tags[row] = id[tags[row]] << ID_SHIFT;
    for (let row = 0; row < count; row++) {
      const body = bodies[row];
      const gait = state[body];
      tags[row] |= (gait & GAIT_ARCHETYPE_MASK) | ((gait & (GAIT_BURNING | GAIT_POISONED)) >> statusShift);
      // Rounding down keeps a body in its own cell, so none is drawn inside the wall that it leans on.
      places[row] = (x[body] >> stepShift) | ((y[body] >> stepShift) << 16);
    }
  }

  private sortByDigit(shift: i32, count: i32, tags: Ints, places: Ints, toTags: Ints, toPlaces: Ints): void {
    const cursors = this.cursors;
    cursors.fill(0);
    for (let row = 0; row < count; row++) cursors[(tags[row] >> shift) & DIGIT_MASK] += 1;
    for (let digit = 0, start = 0; start < count; digit++) {
      const rows = cursors[digit];
      cursors[digit] = start;
      start += rows;
    }
    for (let row = 0; row < count; row++) {
      const tag = tags[row];
      const digit = (tag >> shift) & DIGIT_MASK;
      const to = cursors[digit];
      cursors[digit] = to + 1;
      toTags[to] = tag;
      toPlaces[to] = places[row];
    }
  }

  /** Takes the statuses out of the tags, and drops each body whose id the one before it shares. */
  private finishRows(count: i32): i32 {
    const tags = this.tags;
    const places = this.places;
    const statuses = this.statuses;
    let kept = 0;
    let allStatuses = 0;
    for (let row = 0, last = ~tags[0]; row < count; row++) {
      const tag = tags[row];
      if ((tag ^ last) >> ID_SHIFT == 0) continue;
      const status = (tag >> STATUS_SHIFT) & STATUS_MASK;
      tags[kept] = tag & ~(STATUS_MASK << STATUS_SHIFT);
      places[kept] = places[row];
      statuses[kept++] = status as u8;
      allStatuses |= status;
      last = tag;
    }
    this.allStatuses = allStatuses;
    return kept;
  }
}

export const listing = new Listing();
