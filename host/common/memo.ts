type Memo = <Answer>(name: string, inputs: unknown[], compute: () => Answer) => Answer;

const memories = new WeakMap<object, Map<string, { inputs: unknown[]; answer: unknown }>>();

/** Keeps the latest answer of each name for this owner, for as long as each of its inputs stays the same. */
export function memoFor(owner: object): Memo {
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
