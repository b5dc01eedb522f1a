/** Words for what a schema expected, shared by content, params and saves. */
import { z } from "zod";
import { isMisspelling } from "./misspelling.ts";

export interface SchemaFault {
  path: PropertyKey[];
  /** Begins with "expected". */
  expected: string;
}

/** A check stops once it has found this many. */
export const MAX_FAULTS = 20;

const QUOTED_CHARACTERS = 40;
/** What can command a terminal, break a line or reorder the words round it. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const TYPE_WORDS: Record<string, string> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

/** The text with each control character written as JSON would escape it. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A user's text, cut short and escaped, for use in a message. */
export function quote(text: string): string {
  const short = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return escapeControls(JSON.stringify(short));
}

export function pathText(path: readonly PropertyKey[]): string {
  const short = path.map((key) => (typeof key === "string" ? key.slice(0, QUOTED_CHARACTERS) : key));
  return escapeControls(z.core.toDotPath(short));
}

/** A value in a few words, to follow "found". */
export function found(input: unknown): string {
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
    case "invalid_key":
      return "another key";
    case "invalid_union":
      return "another kind of value";
    default:
      return undefined;
  }
}

/** An unknown key, and the known one that it may stand for. */
function unknownKey(key: string, known: readonly string[]): string {
  // Among keys of one letter, any is a letter away from any other.
  const meant = known.find((word) => word.length > 1 && isMisspelling(key, word));
  return meant === undefined ? quote(key) : `${quote(key)} (perhaps ${quote(meant)})`;
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
    const keys = issue.keys.slice(0, 3).map((key) => unknownKey(key, known));
    return `expected no key ${keys.join(", ")}`;
  }
  const words = wanted(issue);
  return words && `expected ${words}, found ${found(issue.input)}`;
}

/** The parsed value, or the first few things that are wrong with the input. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
): { ok: true; value: Value } | { ok: false; faults: SchemaFault[] } {
  const parsed = schema.safeParse(input, { error: explain });
  if (parsed.success) return { ok: true, value: parsed.data };
  const issues = parsed.error.issues.slice(0, MAX_FAULTS);
  return { ok: false, faults: issues.map(({ path, message }) => ({ path, expected: message })) };
}
