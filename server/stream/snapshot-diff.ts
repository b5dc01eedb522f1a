/** The server's half of `LiveChanged`; `applyLiveChanged` undoes it. */
import type { Snapshot } from "../../host/index.ts";
import {
  isListName,
  keyOf,
  type ListChange,
  type ListName,
  type LiveChanged,
  type Row,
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
  const unmatched = new Map(before.map((row, index) => [keyOf(list, row), index]));
  const changed: Row[] = [];
  const insertAt: number[] = [];
  let lastKept = -1;
  for (const [index, row] of after.entries()) {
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
