/** The `LiveChanged` notification: what differs between the snapshot a client holds and the current one. */
import type { FeedbackRow, Snapshot } from "../../host/index.ts";

/** The lists that travel row by row, and the field that identifies a row. */
export const LIST_KEYS = {
  zones: "zoneId",
  slots: "slotId",
  buildings: "buildingId",
  wallPieces: "cellId",
  traps: "trapId",
  characters: "characterId",
  villageUpgrades: "upgradeId",
  areas: "id",
  corpses: "id",
  combatEvents: "id",
} as const;
export type ListName = keyof typeof LIST_KEYS;

/** Their rows are sent once and leave by themselves at `expiresTick`. */
const FEEDBACK_LISTS = ["corpses", "combatEvents"] as const;

export type Row = Readonly<Record<string, unknown>>;
export type RowKey = string | number;

export interface ListChange<R = Row> {
  /** Rows that replace the one with their key, or are new. */
  changed: R[];
  removed: RowKey[];
  /** Each new row's index in the resulting list, ascending. Left out when they all go at the end. */
  insertAt?: number[];
}

/** `run`, and each other section that changed: whole, or as a `ListChange`. */
export type LiveChanged = Pick<Snapshot, "run"> & {
  [Name in keyof Snapshot]?:
    Snapshot[Name] | (Name extends ListName ? ListChange<Snapshot[Name][number]> : never);
};

export const isListName = (name: string): name is ListName => Object.hasOwn(LIST_KEYS, name);

export const keyOf = (list: ListName, row: Row): RowKey => row[LIST_KEYS[list]] as RowKey;

/** The snapshot at a later tick if nothing else happens: the same, less the feedback that has expired. */
export function withoutExpired(snapshot: Snapshot, tick: number): Record<string, unknown> {
  const sections: Record<string, unknown> = { ...snapshot };
  const isAlive = (row: FeedbackRow): boolean => row.expiresTick > tick;
  for (const name of FEEDBACK_LISTS) {
    const rows: FeedbackRow[] = snapshot[name];
    if (!rows.every(isAlive)) sections[name] = rows.filter(isAlive);
  }
  return sections;
}

function applyListChange(list: ListName, before: readonly Row[], change: ListChange): Row[] {
  const removed = new Set(change.removed);
  const arriving = new Map(change.changed.map((row) => [keyOf(list, row), row]));
  const kept: Row[] = [];
  for (const row of before) {
    const key = keyOf(list, row);
    if (!removed.has(key)) kept.push(arriving.get(key) ?? row);
    arriving.delete(key);
  }
  const after: Row[] = [];
  let taken = 0;
  for (const [index, row] of [...arriving.values()].entries()) {
    const place = change.insertAt?.[index] ?? Infinity;
    for (let next; after.length < place && (next = kept[taken]); taken++) after.push(next);
    after.push(row);
  }
  return after.concat(kept.slice(taken));
}

/**
 * The snapshot after a notification. Neither argument is changed, and sections and rows that stay the same
 * stay the same objects. Start from an answer to `state.live`, and apply every notification that follows it.
 */
export function applyLiveChanged(snapshot: Snapshot, change: LiveChanged): Snapshot {
  const sections = withoutExpired(snapshot, change.run.tick);
  for (const [name, section] of Object.entries<unknown>(change)) {
    sections[name] =
      isListName(name) && !Array.isArray(section)
        ? applyListChange(name, sections[name] as Row[], section as ListChange)
        : section;
  }
  return sections as unknown as Snapshot;
}
