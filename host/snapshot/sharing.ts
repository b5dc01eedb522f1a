/** Lets snapshots share what has not changed, without a caller's change to one reaching the next. */

type Keep = <Answer>(name: string, inputs: unknown[], compute: () => Answer) => Answer;

const memories = new WeakMap<object, Map<string, { inputs: unknown[]; answer: unknown }>>();

/** Keeps the latest answer of each name for this owner, for as long as each of its inputs stays the same. */
export function remember(owner: object): Keep {
  const memory = memories.get(owner) ?? new Map<string, { inputs: unknown[]; answer: unknown }>();
  memories.set(owner, memory);
  return <Answer>(name: string, inputs: unknown[], compute: () => Answer) => {
    let known = memory.get(name);
    if (!known?.inputs.every((input, index) => input === inputs[index])) {
      memory.set(name, (known = { inputs, answer: compute() }));
    }
    return known.answer as Answer;
  };
}

/** Freezes plain data throughout. It does not look inside what is frozen already, so shared parts cost nothing. */
export function frozen<Data>(data: Data): Data {
  if (typeof data === "object" && data !== null && !Object.isFrozen(data)) {
    for (const part of Object.values(Object.freeze(data))) frozen(part);
  }
  return data;
}

/** A deep copy of plain JSON; several times as fast as `structuredClone` on a snapshot's small rows. */
export function copyOf<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}
