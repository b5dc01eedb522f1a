/** From whatever was handed in as a save to one of the right shape, or a sentence that says what it is instead. */
import { conform, pathText } from "../../content/expectation.ts";
import { at } from "../../content/files.ts";
import { LIMITS } from "../limits.ts";
import { grant, refuse, type Result } from "../router/refusal.ts";
import { type Save, SAVE_FORMAT, SAVE_VERSION, saveSchema } from "./format.ts";

export function readSave(input: unknown): Result<Save> {
  const json = typeof input === "string" ? parseText(input) : grant(input);
  if (!json.ok) return json;

  const { format, version } = Object(json.value) as Record<string, unknown>;
  if (format !== SAVE_FORMAT) return refuse("invalid_save", "This is not an Endgate save.");
  if (typeof version === "number" && version > SAVE_VERSION) {
    return refuse(
      "unsupported_version",
      `This save is of version ${version}, from a newer Endgate; this one reads up to version ${SAVE_VERSION}.`,
    );
  }
  const shaped = conform(saveSchema, json.value);
  if (shaped.ok) return shaped;
  const { path, expected } = at(shaped.faults, 0);
  return refuse("invalid_save", `The save is damaged at ${pathText(path) || "its top level"}: ${expected}.`);
}

function parseText(file: string): Result<unknown> {
  if (file.length > LIMITS.saveCharacters) {
    return refuse(
      "limit_exceeded",
      `This file is too large to be a save: over ${LIMITS.saveCharacters} characters.`,
    );
  }
  // Trimming also takes off a byte-order mark.
  const text = file.trim();
  try {
    return grant(JSON.parse(text));
  } catch {
    if (text === "") return refuse("invalid_save", "The file is empty.");
    if (text.slice(0, 8).includes("\0"))
      return refuse("invalid_save", "The file is not UTF-8 text. Save it as UTF-8.");
    if (!text.startsWith("{")) return refuse("invalid_save", "This is not an Endgate save: it is not JSON.");
    return refuse("invalid_save", "The save is not valid JSON: it has been cut short, or broken by an edit.");
  }
}
