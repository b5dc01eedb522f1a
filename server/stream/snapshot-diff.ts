/** The server's half of `LiveChanged`; `applyLiveChanged` undoes it. */
import { splicesBetween } from "../../host/common/list-changes.ts";
import type { Snapshot } from "../../host/index.ts";
import {
  isListName,
  keyOf,
  type ListChange,
  type ListName,
  type LiveChanged,
  type Row,
  type RowKey,
  withoutExpired,
} from "../protocol/snapshot-patch.ts";

/** Equality of plain JSON. It runs over the whole snapshot each heartbeat, where `isDeepStrictEqual` is too slow. */
function isSame(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) return false;
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => isSame(item, right[index]));
  }
  if (Array.isArray(left) || Array.isArray(right)) return false;
  for (const key in left) if (!isSame((left as Row)[key], (right as Row)[key])) return false;
  for (const key in right) if (!(key in left)) return false;
  return true;
}

/**
 * Null if the two are the same. The whole list if no row stays, or if those that stay have changed places.
 * Only the stretches whose rows are other objects are looked into.
 */
function diffList(list: ListName, before: Row[], after: Row[]): ListChange | Row[] | null {
  const splices = splicesBetween(before, after);
  const unmatched = new Map<RowKey, number>();
  for (const { at, removed } of splices)
    removed.forEach((row, offset) => unmatched.set(keyOf(list, row), at + offset));

  const changed: Row[] = [];
  const insertAt: number[] = [];
  let growth = 0;
  for (const { at, removed, added } of splices) {
    let lastKept = at - 1;
    for (const [offset, row] of added.entries()) {
      const key = keyOf(list, row);
      const was = unmatched.get(key);
      if (was === undefined) {
        changed.push(row);
        insertAt.push(at + growth + offset);
        continue;
      }
      if (was < lastKept || was < at || was >= at + removed.length) return after;
      lastKept = was;
      unmatched.delete(key);
      if (!isSame(before[was], row)) changed.push(row);
    }
    growth += added.length - removed.length;
  }
  if (changed.length + unmatched.size === 0) return null;
  if (unmatched.size === before.length) return after;
  const areAppended = (insertAt[0] ?? after.length) === after.length - insertAt.length;
  return { changed, removed: [...unmatched.keys()], ...(areAppended ? {} : { insertAt }) };
}

/** Null if the two are the same. */
export function diffSnapshots(before: Snapshot, after: Snapshot): LiveChanged | null {
  const held = withoutExpired(before, after.run.tick);
  const change: Record<string, unknown> = {};
  for (const [name, section] of Object.entries<unknown>({ ...after })) {
    if (isListName(name)) {
      const rows = diffList(name, held[name] as Row[], section as Row[]);
      if (rows) change[name] = rows;
    } else if (!isSame(held[name], section)) change[name] = section;
  }
  return Object.keys(change).length === 0 ? null : { run: after.run, ...change };
}
