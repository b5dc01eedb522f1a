/** The server's half of `LiveChanged`; `applyLiveChanged` undoes it. */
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

/** The whole list if no row stays, or if those that stay have changed places. */
function diffList(list: ListName, before: Row[], after: Row[]): ListChange | Row[] {
  const changed: Row[] = [];
  const insertAt: number[] = [];
  // Most rows keep their places, and need no look-up.
  let inPlace = 0;
  for (const shorter = Math.min(before.length, after.length); inPlace < shorter; inPlace++) {
    const [was, row] = [before[inPlace] as Row, after[inPlace] as Row];
    if (was === row) continue;
    if (keyOf(list, was) !== keyOf(list, row)) break;
    if (!isSame(was, row)) changed.push(row);
  }
  const unmatched = new Map<RowKey, number>();
  for (let index = inPlace; index < before.length; index++)
    unmatched.set(keyOf(list, before[index] as Row), index);
  let lastKept = inPlace - 1;
  for (let index = inPlace; index < after.length; index++) {
    const row = after[index] as Row;
    const key = keyOf(list, row);
    const was = unmatched.get(key);
    if (was === undefined) {
      changed.push(row);
      insertAt.push(index);
      continue;
    }
    if (was < lastKept) return after;
    lastKept = was;
    unmatched.delete(key);
    if (!isSame(before[was], row)) changed.push(row);
  }
  if (lastKept < 0) return after;
  const areAppended = (insertAt[0] ?? after.length) === after.length - insertAt.length;
  return { changed, removed: [...unmatched.keys()], ...(areAppended ? {} : { insertAt }) };
}

/** Null if the two are the same. */
export function diffSnapshots(before: Snapshot, after: Snapshot): LiveChanged | null {
  const held = withoutExpired(before, after.run.tick);
  const change: Record<string, unknown> = {};
  for (const [name, section] of Object.entries<unknown>({ ...after })) {
    if (isSame(held[name], section)) continue;
    change[name] = isListName(name) ? diffList(name, held[name] as Row[], section as Row[]) : section;
  }
  return Object.keys(change).length === 0 ? null : { run: after.run, ...change };
}
