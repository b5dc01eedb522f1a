/** The pieces that the checks of references are made of. */
import { quote, type SchemaFault } from "./validation.ts";

export type Path = PropertyKey[];
export type Faults = Generator<SchemaFault>;

export function* unique<Entry>(path: Path, entries: readonly Entry[], key: keyof Entry & string): Faults {
  for (const [index, entry] of entries.entries()) {
    if (entries.findIndex((other) => other[key] === entry[key]) < index) {
      yield { path: [...path, index, key], expected: `expected no second ${JSON.stringify(entry[key])}` };
    }
  }
}

export function* known(path: Path, id: string, choices: readonly { id: string }[]): Faults {
  const ids = new Set(choices.map((choice) => choice.id));
  if (ids.has(id)) return;
  const wanted = ids.size > 0 ? `one of ${[...ids].map(quote).join(", ")}` : "an id that the content defines";
  yield { path, expected: `expected ${wanted}, found ${quote(id)}` };
}

export function* demand(path: Path, holds: boolean, expected: string): Faults {
  if (!holds) yield { path, expected: `expected ${expected}` };
}
