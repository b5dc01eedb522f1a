// From a body's id to its row. Rows change on every tick, so this hash table is built when it is first asked.
import { NONE } from "../abi";
import { Ints, ints } from "../platform";
import { Activity } from "./body-state";
import { isDoing, pool } from "./pool";

/** @scratch */
class BodyIndex {
  /** Each bucket's first row, and each row's next. Ids are given out in order, so their remainders spread evenly. */
  private first: Ints = ints(0);
  private next: Ints = ints(0);
  private buckets: i32 = 0;
  private indexedRows: i32 = 0;

  borrow(first: Ints, next: Ints): void {
    this.first = first;
    this.next = next;
    this.forget();
  }

  forget(): void {
    this.buckets = 0;
  }

  /** `NONE` if no such body lives. */
  rowOfId(id: i32): i32 {
    if (id < 0 || pool.count == 0) return NONE;
    this.takeInNewRows();
    for (let body = this.first[id % this.buckets]; body != NONE; body = this.next[body]) {
      // A dead row's slot may belong to a later body.
      if (pool.id[pool.bodies.slot[body]] == id && !isDoing(body, Activity.Dead)) return body;
    }
    return NONE;
  }

  private takeInNewRows(): void {
    if (pool.count > 2 * this.buckets) {
      this.buckets = pool.count;
      this.indexedRows = 0;
      this.first.fill(NONE, 0, this.buckets);
    }
    const first = this.first;
    const next = this.next;
    const slots = pool.bodies.slot;
    const ids = pool.id;
    const buckets = this.buckets;
    for (let body = this.indexedRows, end = pool.count; body < end; body++) {
      const bucket = ids[slots[body]] % buckets;
      next[body] = first[bucket];
      first[bucket] = body;
    }
    this.indexedRows = pool.count;
  }
}

export const bodyIndex = new BodyIndex();
