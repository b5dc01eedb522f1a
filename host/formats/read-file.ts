/** From whatever was handed in as one of the game's files to its contents, or a sentence that says what it is instead. */
import type { z } from "zod";
import { at } from "../../content/lookup.ts";
import { pathText, validate } from "../../content/validation.ts";
import { exceededJsonLimit } from "../common/json-limits.ts";
import { LIMITS } from "../common/limits.ts";
import { type Reason, refuse, type Result, succeed } from "../common/result.ts";
import { type Save, SAVE_FORMAT, SAVE_VERSION, saveSchema } from "./save.ts";

/** What a server's backups and its rooms' saves hold. */
interface Backup {
  save?: unknown;
  replay?: unknown;
}

export interface FileKind<Contents> {
  noun: keyof Backup;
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

/** The save, and the unchecked replay that lies beside it if it comes from a backup. */
export function readSave(input: unknown): Result<{ save: Save; replay: unknown }> {
  const json = jsonOf(SAVE_FILE, input);
  if (!json.ok) return json;
  const save = contentsOf(SAVE_FILE, json.value);
  return save.ok ? succeed({ save: save.value, replay: backupIn(json.value)?.replay }) : save;
}

/** Takes the parsed JSON or the text, of the file itself or of a backup that holds it. */
export function readFile<Contents>(kind: FileKind<Contents>, input: unknown): Result<Contents> {
  const json = jsonOf(kind, input);
  return json.ok ? contentsOf(kind, json.value) : json;
}

/** Its checksum is not held against it: what it holds is checked like any file that a person may have edited. */
function backupIn(json: unknown): Backup | null {
  const { crc, data } = Object(json) as Record<string, unknown>;
  return typeof crc === "number" && typeof data === "object" ? data : null;
}

function contentsOf<Contents>(kind: FileKind<Contents>, json: unknown): Result<Contents> {
  const { noun, reason } = kind;
  const contents = backupIn(json)?.[noun] ?? json;
  const { format, version } = Object(contents) as Record<string, unknown>;
  if (format !== kind.format) return refuse(reason, `This is not an Endgate ${noun}.`);
  if (typeof version === "number" && version > kind.version) {
    return refuse(
      "unsupported_version",
      `This ${noun} is of version ${version}, from a newer Endgate; this one reads up to version ${kind.version}.`,
    );
  }
  const shaped = validate(kind.schema, contents);
  if (shaped.ok) return shaped;
  const { path, expected } = at(shaped.faults, 0);
  return refuse(reason, `The ${noun} is damaged at ${pathText(path) || "its top level"}: ${expected}.`);
}

function jsonOf({ noun, reason, maxCharacters }: FileKind<unknown>, file: unknown): Result<unknown> {
  if (typeof file !== "string") return succeed(file);
  if (file.length > maxCharacters)
    return refuse(
      "limit_exceeded",
      `This file is too large to be a ${noun}: over ${maxCharacters} characters.`,
    );
  // Trimming also takes off a byte-order mark.
  const text = file.trim();
  const excess = /^[[{]/.test(text) && exceededJsonLimit(text);
  if (excess) return refuse(reason, `This file cannot be a ${noun}: it ${excess}.`);
  try {
    return succeed(JSON.parse(text));
  } catch {
    if (text === "") return refuse(reason, "The file is empty.");
    if (text.slice(0, 8).includes("\0"))
      return refuse(reason, "The file is not UTF-8 text. Save it as UTF-8.");
    if (!text.startsWith("{")) return refuse(reason, `This is not an Endgate ${noun}: it is not JSON.`);
    return refuse(reason, `The ${noun} is not valid JSON: it has been cut short, or broken by an edit.`);
  }
}
