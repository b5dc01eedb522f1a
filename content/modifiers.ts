/** Applies modifiers: content goes in, and content that the schemas would accept comes out. */
import { z } from "zod";
import type { Content } from "./files.ts";
import { fieldsOf, type Target, TARGETS } from "./modifier-targets.ts";
import type { Modifier, Reaction } from "./schemas/modifiers.ts";
import { type SchemaFault, validate } from "./validation.ts";

type Fields = Record<string, unknown>;

export interface ModifiedContent extends Content {
  reactions: Reaction[];
}

/** In order. Where earlier ones have left an entry that a modifier would make invalid, it passes that entry by. */
export function applyModifiers(content: Content, modifiers: readonly Modifier[]): ModifiedContent {
  const changed = modifiers.length > 0 ? structuredClone(content) : content;
  for (const modifier of modifiers) {
    for (const { entry, next, faults } of changesOf(changed, modifier))
      if (faults.length === 0) Object.assign(entry, next);
  }
  return { ...changed, reactions: modifiers.flatMap(({ reaction }) => reaction ?? []) };
}

interface Change {
  ids: string[];
  entry: Fields;
  next: Fields;
  faults: SchemaFault[];
}

/** What it would make of each entry that it picks. Give it a copy of the content, which it may fill in. */
export function changesOf(content: Content, modifier: Modifier): Change[] {
  if (modifier.target === "reactions") return [];
  const target = TARGETS[modifier.target];
  return target.entries(content).flatMap(([fields, ids, schema = target.schema]) => {
    const entry = fields as Fields | undefined;
    if (!entry || !picks(modifier, entry, ids)) return [];
    const next = modified(entry, modifier, target);
    const checked = validate(schema, next);
    return { ids, entry, next, faults: checked.ok ? [] : checked.faults };
  });
}

function picks({ ids: wanted, damageKind }: Modifier, entry: Fields, ids: string[]): boolean {
  if (wanted && !ids.some((id) => wanted.includes(id))) return false;
  return !damageKind || (entry.damageKind ?? "plain") === damageKind;
}

function modified(entry: Fields, { grant, set, add = {}, percent = {} }: Modifier, target: Target): Fields {
  const next: Fields = { ...structuredClone(grant), ...entry, ...structuredClone(set) };
  for (const [name, schema] of fieldsOf(target)) {
    const value = next[name] ?? target.defaults?.[name];
    if (typeof value !== "number" || !(name in add || name in percent)) continue;
    next[name] = fitted(((value + (add[name] ?? 0)) * (100 + (percent[name] ?? 0))) / 100, schema);
  }
  return next;
}

const ranges = new WeakMap<z.ZodType, z.core.JSONSchema.JSONSchema>();

/** A field as JSON Schema, which gives its type and bounds. */
export function rangeOf(field: z.ZodType): z.core.JSONSchema.JSONSchema {
  const range = ranges.get(field) ?? z.toJSONSchema(field, { io: "input" });
  ranges.set(field, range);
  return range;
}

function fitted(value: number, field: z.ZodType): number {
  const { type, minimum = -Infinity, maximum = Infinity } = rangeOf(field);
  return Math.min(maximum, Math.max(minimum, type === "integer" ? Math.round(value) : value));
}
