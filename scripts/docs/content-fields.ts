/** The reference of the content files' fields, from their schemas. */
import type { z } from "zod";
import { contentJsonSchemas } from "../../host/index.ts";
import { generatedPage, table } from "./markdown.ts";

export const CONTENT_FIELDS_PAGE = new URL("../../docs/reference/content-fields.md", import.meta.url);

type Schema = z.core.JSONSchema.JSONSchema;

const INTRODUCTION = `Every field of a mod's files. [Modding](../modding.md) shows how to use them. \`[]\` stands for each entry of a list.`;

export function contentFieldsPage(): Promise<string> {
  const firstUses = new Map<string, string>();
  const sections = Object.entries(contentJsonSchemas()).flatMap(([file, schema]) => [
    `## ${file}`,
    table(["Field", "Value", "Meaning"], [...fieldRows(schema as Schema, "", firstUses)]),
  ]);
  return generatedPage(CONTENT_FIELDS_PAGE, "Content fields", "content/schemas/", [
    INTRODUCTION,
    ...sections,
  ]);
}

/** A shape that comes again, such as an ability, refers to its first use. */
function* fieldRows(parent: Schema, prefix: string, firstUses: Map<string, string>): Generator<string[]> {
  for (const [name, schema] of Object.entries((parent.properties ?? {}) as Record<string, Schema>)) {
    if (name === "$schema") continue;
    const field = `\`${prefix}${name}\`${parent.required?.includes(name) ? "" : " (optional)"}`;
    const inner = (schema.items ?? schema) as Schema;
    const path = `${prefix}${name}${schema.items ? "[]" : ""}`;
    const shape = JSON.stringify([inner.properties, inner.required]);
    const firstUse = firstUses.get(shape);
    yield [field, valueInWords(schema, firstUse), schema.description ?? ""];
    if (!inner.properties || firstUse) continue;
    firstUses.set(shape, path);
    yield* fieldRows(inner, `${path}.`, firstUses);
  }
}

function valueInWords(schema: Schema, sameAs?: string): string {
  const { type, minimum, maximum = Number.MAX_SAFE_INTEGER, minItems = 0, maxItems, maxLength } = schema;
  const fallback = schema.default === undefined ? "" : `; \`${JSON.stringify(schema.default)}\` by default`;
  if (schema.enum) return schema.enum.map((choice) => `\`${choice}\``).join(", ") + fallback;
  if (type === "array") {
    const length = maxItems === undefined ? "" : ` of ${minItems} to ${maxItems}`;
    return `list${length}${schema.items ? `: ${valueInWords(schema.items as Schema, sameAs)}` : ""}`;
  }
  if (type === "string") return `text${maxLength ? `, up to ${maxLength} characters` : ""}`;
  if (type !== "integer" && type !== "number")
    return sameAs ? `as \`${sameAs}\`` : `${type ?? "any"}${fallback}`;
  const from = minimum === undefined ? "" : ` from ${minimum}`;
  const to = maximum === Number.MAX_SAFE_INTEGER ? "" : ` to ${maximum}`;
  return `${type === "integer" ? "whole number" : "number"}${from}${to}${fallback}`;
}
