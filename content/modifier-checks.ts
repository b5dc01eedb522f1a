/** Checks every list of modifiers against the content that it changes, so that none silently does nothing. */
import type { Faults, Path } from "./fault-helpers.ts";
import type { Content } from "./files.ts";
import { fieldsOf, TARGETS } from "./modifier-targets.ts";
import { changesOf, rangeOf } from "./modifiers.ts";
import type { Modifier, ModifierTarget } from "./schemas/modifiers.ts";
import { pathText, quote, validate } from "./validation.ts";

/** As many as the core holds. */
const MAX_REACTIONS = 64;

/** Every field called `modifiers`, with its path. */
export function* modifierLists(part: unknown, path: Path = []): Generator<[Path, Modifier[]]> {
  if (typeof part !== "object" || part === null) return;
  for (const [key, value] of Array.isArray(part) ? part.entries() : Object.entries(part)) {
    if (key === "modifiers") yield [[...path, key], value as Modifier[]];
    else yield* modifierLists(value, [...path, key]);
  }
}

export function* modifierFaults(content: Content): Faults {
  const { goblins, structures, characters, economy } = content;
  let reactions = 0;
  for (const [listPath, list] of modifierLists(content)) {
    const changed = { ...content, ...structuredClone({ goblins, structures, characters, economy }) };
    for (const [index, modifier] of list.entries()) {
      const path = [...listPath, index];
      if (modifier.target !== "reactions") {
        const faults = [...fieldFaults(path, modifier, modifier.target)];
        yield* faults.length > 0 ? faults : resultFaults(path, changed, modifier);
      } else if (++reactions === MAX_REACTIONS + 1) {
        yield { path, expected: `expected at most ${MAX_REACTIONS} reactions in all the content` };
      }
    }
  }
}

function* fieldFaults(path: Path, modifier: Modifier, target: ModifierTarget): Faults {
  const all = fieldsOf(TARGETS[target]);
  const numbers = new Map(
    [...all].filter(([, it]) => ["number", "integer"].includes(String(rangeOf(it).type))),
  );
  for (const operation of ["grant", "set", "add", "percent"] as const) {
    const givesValue = operation === "grant" || operation === "set";
    const allowed = givesValue ? all : numbers;
    for (const [name, value] of Object.entries(modifier[operation] ?? {})) {
      const [field, at] = [allowed.get(name), [...path, operation, name]];
      if (!field)
        yield {
          path: at,
          expected: `expected one of ${[...allowed.keys()].join(", ")}, found ${quote(name)}`,
        };
      const checked = field && givesValue && validate(field, value);
      if (checked && !checked.ok) yield* checked.faults.map((it) => ({ ...it, path: [...at, ...it.path] }));
    }
  }
}

/** It applies the modifier to `content`, since the next of its list may build on it. */
function* resultFaults(path: Path, content: Content, modifier: Modifier): Faults {
  const changes = changesOf(content, modifier);
  const picked = new Set(changes.flatMap(({ ids }) => ids));
  for (const [index, id] of (modifier.ids ?? []).entries()) {
    if (!picked.has(id))
      yield {
        path: [...path, "ids", index],
        expected: `expected an id among the ${modifier.target} that it picks, found ${quote(id)}`,
      };
  }
  if (!modifier.ids && changes.length === 0)
    yield { path, expected: `expected ${modifier.target} for it to change, found none` };
  for (const { ids, entry, next, faults } of changes) {
    const [fault] = faults;
    if (fault) {
      const where = [...ids.map(quote), pathText(fault.path)].filter(Boolean).join(" at ");
      return yield { path, expected: `${fault.expected}, in what it makes of ${where || modifier.target}` };
    }
    Object.assign(entry, next);
  }
}
