/** The value under a key, made and kept on first use. This is how clients that see the same share the work. */
export function getOrCreate<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}
