/**
 * What differs between two versions of an immutable list. Items are compared by identity, which takes a
 * nanosecond or two, so whatever is derived from a long list need only be worked out again for the items that changed.
 */

export interface Changes<Item> {
  removed: readonly Item[];
  added: readonly Item[];
}

/** A stretch of the old list, and what stands in its place. */
export interface Splice<Item> extends Changes<Item> {
  /** In the old list. */
  at: number;
}

/** Beyond this many items, one pass with a set is faster than a search for each. */
const FEW_ITEMS = 32;

/** In order, and never overlapping. An item that has moved may be removed in one splice and added in another. */
export function splicesBetween<Item>(old: readonly Item[], now: readonly Item[]): Splice<Item>[] {
  const splices: Splice<Item>[] = [];
  if (old === now) return splices;
  const [before, after] = [unfrozen(old), unfrozen(now)];
  for (let [from, to] = [0, 0]; ;) {
    const same = sharedLength(before, from, after, to);
    [from, to] = [from + same, to + same];
    if (from === before.length && to === after.length) return splices;
    const [fromEnd, toEnd] = nextShared(before, from, after, to);
    splices.push({ at: from, removed: before.slice(from, fromEnd), added: after.slice(to, toEnd) });
    [from, to] = [fromEnd, toEnd];
  }
}

/** Once V8 has seen a loop read a frozen array, it runs seven times slower on any array. A copy costs far less. */
function unfrozen<Item>(list: readonly Item[]): readonly Item[] {
  return Object.isFrozen(list) ? [...list] : list;
}

function sharedLength(
  before: readonly unknown[],
  from: number,
  after: readonly unknown[],
  to: number,
): number {
  const most = Math.min(before.length - from, after.length - to);
  let length = 0;
  // `===` would fetch each item from memory to check its type.
  while (length < most && Object.is(before[from + length], after[to + length])) length++;
  return length;
}

/** Looks ahead in both lists at once, for the nearest item that both hold. Their ends, if there is none. */
function nextShared<Item>(
  before: readonly Item[],
  from: number,
  after: readonly Item[],
  to: number,
): [number, number] {
  // Most often, one item has taken the place of another.
  if (from + 1 < before.length && to + 1 < after.length && before[from + 1] === after[to + 1])
    return [from + 1, to + 1];
  const [inBefore, inAfter] = [new Map<unknown, number>(), new Map<unknown, number>()];
  const steps =
    from < before.length && to < after.length ? Math.max(before.length - from, after.length - to) : 0;
  for (let step = 0; step < steps; step++) {
    if (from + step < before.length) {
      const found = inAfter.get(before[from + step]);
      if (found !== undefined) return [from + step, found];
      inBefore.set(before[from + step], from + step);
    }
    if (to + step < after.length) {
      const found = inBefore.get(after[to + step]);
      if (found !== undefined) return [found, to + step];
      inAfter.set(after[to + step], to + step);
    }
  }
  return [before.length, after.length];
}

export function changesIn<Item>(parts: readonly Changes<Item>[]): Changes<Item> {
  return { removed: parts.flatMap(({ removed }) => removed), added: parts.flatMap(({ added }) => added) };
}

/** Makes the same splices in a list that has an entry for each item of the old one. With none, it is that list. */
export function applySplices<Item, Entry>(
  entries: readonly Entry[],
  splices: readonly Splice<Item>[],
  entryFor: (item: Item) => Entry,
): readonly Entry[] {
  if (splices.length === 0) return entries;
  const pieces: Entry[][] = [];
  let next = 0;
  for (const { at, removed, added } of splices) {
    pieces.push(
      entries.slice(next, at),
      added.map((item) => entryFor(item)),
    );
    next = at + removed.length;
  }
  return ([] as Entry[]).concat(...pieces, entries.slice(next));
}

/** The places of those of these items that the list holds, in rising order. */
export function indicesOf<Item>(list: readonly Item[], items: Iterable<Item>): number[] {
  const wanted = new Set(items);
  if (wanted.size <= FEW_ITEMS) {
    return Array.from(wanted, (item) => list.indexOf(item))
      .filter((index) => index >= 0)
      .sort((a, b) => a - b);
  }
  const indices: number[] = [];
  list.forEach((item, index) => wanted.has(item) && indices.push(index));
  return indices;
}
