/** Words for what a schema expected, shared by content, params and saves. */
import { z } from "zod";

export interface Expectation {
  path: PropertyKey[];
  /** Begins with "expected". */
  expected: string;
}

const QUOTED_CHARACTERS = 40;

const TYPE_WORDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

/** A user's text, cut short and escaped, for use in a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text);
}

export function pathText(path: readonly PropertyKey[]): string {
  return z.core.toDotPath(
    path.map((key) => (typeof key === "string" ? key.slice(0, QUOTED_CHARACTERS) : key)),
  );
}

function found(input: unknown): string {
  if (input === undefined) return "nothing";
  if (typeof input === "string") return quote(input);
  if (input === null || typeof input === "number" || typeof input === "boolean") return String(input);
  return Array.isArray(input) ? `a list of ${input.length}` : "something else";
}

function counted(bound: number | bigint, origin: string): string {
  if (origin === "array") return `${bound} ${bound === 1 ? "entry" : "entries"}`;
  if (origin === "string") return `${bound} ${bound === 1 ? "character" : "characters"}`;
  return String(bound);
}

function wanted(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return TYPE_WORDS[issue.expected] ?? issue.expected;
    case "too_small":
      return `at least ${counted(issue.minimum, issue.origin)}`;
    case "too_big":
      return `at most ${counted(issue.maximum, issue.origin)}`;
    case "invalid_value":
      return `${issue.values.length > 1 ? "one of " : ""}${issue.values.map((value) => JSON.stringify(value)).join(", ")}`;
    default:
      return undefined;
  }
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys")
    return `expected no key ${issue.keys.slice(0, 3).map(quote).join(", ")}`;
  const words = wanted(issue);
  return words && `expected ${words}, found ${found(issue.input)}`;
}

/** The parsed value, or all that is wrong with the input. */
export function conform<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
): { ok: true; value: Value } | { ok: false; faults: Expectation[] } {
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return { ok: true, value: parsed.data };
  return { ok: false, faults: parsed.error.issues.map(({ path, message }) => ({ path, expected: message })) };
}
