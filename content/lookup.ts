/** The entry with an id that is known to exist, because content and saves are checked. */
export function byId<Entry extends { id: string }>(entries: readonly Entry[], id: string): Entry {
  const entry = entries.find((it) => it.id === id);
  if (!entry) throw new Error(`There is no entry "${id}".`);
  return entry;
}

/** The entry at an index that is known to exist. */
export function entryAt<Entry>(entries: ArrayLike<Entry>, index: number): Entry {
  const entry = entries[index];
  if (entry === undefined) throw new Error(`There is no entry ${index}.`);
  return entry;
}
