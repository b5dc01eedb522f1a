import { applySplices, indicesOf, splicesBetween } from "../common/list-changes.ts";
import { deepFreeze } from "../common/plain-data.ts";

/** A frozen row for each item of a list. Rows that stay are the same objects, and so is a list that stays. */
export class RowCache<Item extends object, Row> {
  #items: readonly Item[] = [];
  /** Kept beside the frozen list, which is far slower to slice. */
  #rows: readonly Row[] = [];
  #frozen = Object.freeze([]) as readonly Row[];

  /** Makes the rows of new items, and of those in `stale`, which may also name things that are not in the list. */
  read(items: readonly Item[], stale: readonly object[], view: (item: Item) => Row): Row[] {
    const rowFor = (item: Item): Row => deepFreeze(view(item));
    let rows = applySplices(this.#rows, splicesBetween(this.#items, items), rowFor) as Row[];
    for (const index of indicesOf<object>(items, stale)) {
      if (rows === this.#rows) rows = rows.slice();
      rows[index] = rowFor(items[index] as Item);
    }
    if (rows !== this.#rows) this.#frozen = Object.freeze(rows.slice());
    [this.#items, this.#rows] = [items, rows];
    return this.#frozen as Row[];
  }

  /** As of the last `read`. */
  itemsWhere(test: (row: Row) => boolean): Item[] {
    return this.#items.filter((_, index) => test(this.#rows[index] as Row));
  }
}
