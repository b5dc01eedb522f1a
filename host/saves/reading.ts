/** From whatever was handed in as one of the game's files to its contents, or a sentence that says what it is instead. */
import type { z } from "zod";
import { conform, pathText } from "../../content/expectation.ts";
import { at } from "../../content/files.ts";
import { LIMITS } from "../limits.ts";
import { grant, type Reason, refuse, type Result } from "../router/refusal.ts";
import { type Save, SAVE_FORMAT, SAVE_VERSION, saveSchema } from "./format.ts";

export interface FileKind<Contents> {
  noun: string;
  reason: Reason;
  format: string;
  version: number;
  schema: z.ZodType<Contents>;
  maxCharacters: number;
}

const SAVE_FILE: FileKind<Save> = {
  noun: "save",
  reason: "invalid_save",
  format: SAVE_FORMAT,
  version: SAVE_VERSION,
  schema: saveSchema,
  maxCharacters: LIMITS.saveCharacters,
};

export function readSave(input: unknown): Result<Save> {
  return readFile(SAVE_FILE, input);
}

/** Takes the parsed JSON, or the file's text. */
export function readFile<Contents>(kind: FileKind<Contents>, input: unknown): Result<Contents> {
  const { noun, reason } = kind;
  const json = typeof input === "string" ? parseText(kind, input) : grant(input);
  if (!json.ok) return json;

  const { format, version } = Object(json.value) as Record<string, unknown>;
  if (format !== kind.format) return refuse(reason, `This is not an Endgate ${noun}.`);
  if (typeof version === "number" && version > kind.version) {
    return refuse(
      "unsupported_version",
      `This ${noun} is of version ${version}, from a newer Endgate; this one reads up to version ${kind.version}.`,
    );
  }
  const shaped = conform(kind.schema, json.value);
  if (shaped.ok) return shaped;
  const { path, expected } = at(shaped.faults, 0);
  return refuse(reason, `The ${noun} is damaged at ${pathText(path) || "its top level"}: ${expected}.`);
}

function parseText({ noun, reason, maxCharacters }: FileKind<unknown>, file: string): Result<unknown> {
  if (file.length > maxCharacters)
    return refuse(
      "limit_exceeded",
      `This file is too large to be a ${noun}: over ${maxCharacters} characters.`,
    );
  // Trimming also takes off a byte-order mark.
  const text = file.trim();
  try {
    return grant(JSON.parse(text));
  } catch {
    if (text === "") return refuse(reason, "The file is empty.");
    if (text.slice(0, 8).includes("\0"))
      return refuse(reason, "The file is not UTF-8 text. Save it as UTF-8.");
    if (!text.startsWith("{")) return refuse(reason, `This is not an Endgate ${noun}: it is not JSON.`);
    return refuse(reason, `The ${noun} is not valid JSON: it has been cut short, or broken by an edit.`);
  }
}
