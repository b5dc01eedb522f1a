/** Freezes plain data throughout. It does not look inside what is frozen already, so shared parts cost nothing. */
export function deepFreeze<Data>(data: Data): Data {
  if (typeof data === "object" && data !== null && !Object.isFrozen(data)) {
    for (const part of Object.values(Object.freeze(data))) deepFreeze(part);
  }
  return data;
}

/** A deep copy of plain JSON; several times as fast as `structuredClone` on a snapshot's small rows. */
export function deepCopy<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(deepCopy) as Data;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepCopy(copy[key]);
  return copy;
}

export type DeepReadonly<Data> = { readonly [Key in keyof Data]: DeepReadonly<Data[Key]> };
