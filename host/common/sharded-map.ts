/** A prime, so that the cells of a row and those of a column both spread evenly. */
const SHARDS = 251;

type Key = number | string;

function shardOf(key: Key): number {
  if (typeof key === "number") return (key >>> 0) % SHARDS;
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (hash * 31 + key.charCodeAt(index)) % SHARDS;
  return hash;
}

/** An immutable map. A changed copy shares every shard that the change did not touch, so it costs little. */
export class ShardedMap<K extends Key, Value> {
  constructor(
    private readonly shards: readonly (ReadonlyMap<K, Value> | null)[] = Array(SHARDS).fill(null),
    /** Whether some value has replaced another that had not been removed. */
    readonly hasOverwritten = false,
  ) {}

  get(key: K): Value | undefined {
    return this.shards[shardOf(key)]?.get(key);
  }

  has(key: K): boolean {
    return this.shards[shardOf(key)]?.has(key) ?? false;
  }

  /** A copy without the first values, and then with the second, each under all of its keys. */
  with(
    removed: readonly Value[],
    added: readonly Value[],
    keysOf: (value: Value) => K[],
  ): ShardedMap<K, Value> {
    if (removed.length + added.length === 0) return this;
    const shards = this.shards.slice();
    const writable = (key: K): Map<K, Value> => {
      const index = shardOf(key);
      if (shards[index] === this.shards[index]) shards[index] = new Map(shards[index]);
      return shards[index] as Map<K, Value>;
    };
    for (const value of removed) for (const key of keysOf(value)) writable(key).delete(key);
    let { hasOverwritten } = this;
    for (const value of added) {
      for (const key of keysOf(value)) {
        const shard = writable(key);
        hasOverwritten ||= shard.has(key);
        shard.set(key, value);
      }
    }
    return new ShardedMap(shards, hasOverwritten);
  }
}
