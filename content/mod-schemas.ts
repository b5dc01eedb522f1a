/** JSON Schemas for a partial mod's files, so that editors offer completion and ask for no field. */
import { contentJsonSchemas } from "./files.ts";
import { type JsonSchema, keyFieldOf, LIKE } from "./mods.ts";

/** A JSON Schema for each file of a partial mod, by that file's name. */
export function modJsonSchemas(): Record<string, object> {
  return mapSchemas(contentJsonSchemas(), changesTo);
}

function mapSchemas(schemas: object, change: (schema: JsonSchema) => JsonSchema): Record<string, JsonSchema> {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, change(schema)]));
}

function changesTo(schema: JsonSchema): JsonSchema {
  const { description, properties, oneOf, items, additionalProperties } = schema;
  if (oneOf) return { description, anyOf: oneOf.map(changesTo) };
  if (items) return { description, anyOf: [schema, changesToEntries(items as JsonSchema)] };
  if (schema.type !== "object") return schema;
  return {
    ...schema,
    required: undefined,
    properties: properties && mapSchemas(properties, (field) => orNull(changesTo(field))),
    additionalProperties:
      typeof additionalProperties === "object"
        ? orNull(changesTo(additionalProperties))
        : additionalProperties,
  };
}

function changesToEntries(entry: JsonSchema): JsonSchema {
  const changes = changesTo(entry);
  const like: JsonSchema = {
    type: keyFieldOf(entry) ? "string" : "integer",
    description: "The entry that this one starts as a copy of.",
  };
  for (const { properties } of changes.anyOf ?? [changes]) if (properties) properties[LIKE] = like;
  return { type: "object", additionalProperties: orNull(changes) };
}

const orNull = (schema: JsonSchema): JsonSchema => ({
  description: schema.description,
  anyOf: [schema, { type: "null" }],
});
