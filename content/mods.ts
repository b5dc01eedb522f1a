/**
 * Lays a mod over whole content. It is JSON Merge Patch (RFC 7396) with one addition: an object in the place of a
 * list changes single entries, which it names by id or, if they have none, by index.
 */
import type { z } from "zod";
import type { Path } from "./fault-helpers.ts";
import { type ContentFiles, contentJsonSchemas, REQUIRED_CONTENT_FILES } from "./files.ts";
import { found, quote, type SchemaFault } from "./validation.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type Fields = Record<string, unknown>;

/** In an entry, the id of another that it starts as a copy of. */
export const LIKE = "$like";

/** The fields that tell a list's entries apart. A mix and a tribe's favours name each goblin once. */
const KEY_FIELDS = ["id", "template"];

let schemas: Record<string, JsonSchema> | undefined;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const childOf = (parent: unknown, key: PropertyKey): unknown =>
  typeof parent === "object" && parent !== null && Object.hasOwn(parent, key)
    ? (parent as Fields)[key as string]
    : undefined;

/** Whole content has every required file, and takes nothing from the stock. */
export function isWholeContent(files: ContentFiles): boolean {
  const hasAll = REQUIRED_CONTENT_FILES.every((file) => files[file] !== undefined);
  return hasAll && childOf(files["manifest.json"], "partial") !== true;
}

export const keyFieldOf = (entry: JsonSchema): string | undefined =>
  KEY_FIELDS.find((field) => entry.properties?.[field]);

/** One mod on top of checked content. Neither is changed. A path here begins with a file's name. */
export class ModMerge {
  /** Not checked yet. */
  readonly files: ContentFiles;
  /** What could not be merged. */
  readonly faults: SchemaFault[] = [];
  /** For each list whose entries the mod changes, its key for each entry. */
  readonly #keys = new WeakMap<unknown[], PropertyKey[]>();

  constructor(
    base: ContentFiles,
    private readonly mod: ContentFiles,
  ) {
    schemas ??= contentJsonSchemas() as Record<string, JsonSchema>;
    const files = this.#mergeFields(base, mod, { properties: schemas }, []);
    const manifest = files["manifest.json"];
    if (isObject(manifest) && manifest.partial === true)
      files["manifest.json"] = Object.fromEntries(
        Object.entries(manifest).filter(([key]) => key !== "partial"),
      );
    this.files = files;
  }

  /** A path in the merged files as the mod writes it, or would. */
  pathInMod(path: Path): Path {
    let [merged, written]: unknown[] = [this.files, this.mod];
    return path.map((step) => {
      const entry = childOf(merged, step);
      const key =
        Array.isArray(merged) && !Array.isArray(written)
          ? (this.#keys.get(merged)?.[step as number] ?? idOf(entry) ?? step)
          : step;
      [merged, written] = [entry, childOf(written, key)];
      return key;
    });
  }

  /** It goes only as deep as the schema. Anything else is taken as it is, for the check to judge. */
  #merge(base: unknown, change: unknown, schema: JsonSchema | undefined, path: Path): unknown {
    if (!isObject(change) || !schema) return change;
    if (schema.type === "array")
      return this.#mergeEntries(Array.isArray(base) ? base : [], change, schema, path);
    if (schema.type !== "object" && !schema.oneOf) return change;
    return this.#mergeFields(isObject(base) ? base : {}, change, schema, path);
  }

  #mergeFields(base: Fields, change: Fields, schema: JsonSchema, path: Path): Fields {
    const fields = new Map(Object.entries(base));
    for (const [name, value] of Object.entries(change)) {
      const field = (childOf(schema.properties, name) || schema.additionalProperties) as
        JsonSchema | undefined;
      // A misspelt name stays, even with null, so that the check reports it.
      if (value === null && (field || fields.has(name))) fields.delete(name);
      else if (value !== undefined)
        fields.set(name, this.#merge(fields.get(name), value, field, [...path, name]));
    }
    return Object.fromEntries(fields);
  }

  #mergeEntries(base: unknown[], change: Fields, list: JsonSchema, path: Path): unknown[] {
    const schema = list.items as JsonSchema;
    const keyField = keyFieldOf(schema);
    const entries = new Map(base.map((entry, index) => [keyField ? idOf(entry) : index, entry]));
    let length = base.length;
    const changes = Object.entries(change);
    if (changes.length > length + (list.maxItems ?? 0)) {
      this.#refuse(path, `at most ${list.maxItems} new entries`);
      return base;
    }
    for (const [name, value] of changes) {
      const key = keyField || !/^(0|[1-9]\d*)$/.test(name) ? name : Number(name);
      const at = [...path, key];
      if (!keyField && !(typeof key === "number" && key <= length))
        this.#refuse(at, `an index below ${length}, or ${length} to add an entry, since these have no ids`);
      else if (value === null) {
        if (!entries.delete(key)) this.#refuse(at, "an entry to remove, but there is none");
      } else if (isObject(value)) {
        const start = this.#startOf(entries, key, value, schema, at);
        const fields = Object.fromEntries(Object.entries(value).filter(([field]) => field !== LIKE));
        if (start) entries.set(key, this.#merge(start, fields, schema, at));
      } else if (value !== undefined) entries.set(key, value);
      if (key === length) length++;
    }
    const merged = [...entries.values()];
    this.#keys.set(merged, [...entries.keys()] as PropertyKey[]);
    return merged;
  }

  /** What an entry's changes apply to: the one that it is like, or itself, or nothing but its id. Null after a fault. */
  #startOf(
    entries: Map<unknown, unknown>,
    key: string | number,
    change: Fields,
    schema: JsonSchema,
    path: Path,
  ): unknown {
    const keyField = keyFieldOf(schema);
    const identity = keyField ? { [keyField]: key } : {};
    const like = change[LIKE];
    if (keyField && (change[keyField] ?? key) !== key)
      return this.#refuse([...path, keyField], `none, since the entry's key ${quote(String(key))} gives it`);
    if (like !== undefined) {
      const model = entries.get(like);
      const choices = [...entries.keys()].map((it) => (keyField ? quote(it as string) : it));
      if (isObject(model)) return { ...model, ...identity };
      const wanted = choices.length > 0 ? `one of ${choices.join(", ")}` : "none in an empty list";
      return this.#refuse([...path, LIKE], `${wanted}, found ${found(like)}`);
    }
    if (entries.has(key)) return entries.get(key);
    const missing = (schema.required ?? []).filter((field) => field !== keyField && !(field in change));
    if (missing.length === 0) return identity;
    return this.#refuse(
      path,
      `an entry that exists, or else ${LIKE} or the rest of a new one: ${missing.join(", ")}`,
    );
  }

  #refuse(path: Path, expected: string): null {
    this.faults.push({ path, expected: `expected ${expected}` });
    return null;
  }
}

function idOf(entry: unknown): string | undefined {
  return KEY_FIELDS.map((field) => childOf(entry, field)).find((id) => typeof id === "string");
}

/** The path with an id in place of each index that has one. */
export function keyedPath(root: unknown, path: Path): Path {
  let part = root;
  return path.map((step) => {
    part = childOf(part, step);
    return typeof step === "number" ? (idOf(part) ?? step) : step;
  });
}
