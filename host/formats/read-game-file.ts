/** From whatever was handed in as one of the game's files to its contents, or a sentence that says what it is instead. */
import type { z } from "zod";
import { entryAt } from "../../content/lookup.ts";
import { latestVersion, migrate, type Migration, type UncheckedJson } from "../../content/migrations.ts";
import { pathText, validate } from "../../content/validation.ts";
import { exceededJsonLimit } from "../common/json-limits.ts";
import { refuse, type Result, succeed } from "../common/result.ts";

/** What a server's backups and its rooms' saves hold. */
interface BackupContents {
  save?: unknown;
  replay?: unknown;
}

export interface FileFormat<Contents> {
  noun: keyof BackupContents;
  /** Of the latest version. */
  schema: z.ZodType<Contents>;
  migrations: readonly Migration[];
  maxCharacters: number;
}

/** Takes the parsed JSON or the text, of the file itself or of a backup that holds it. */
export function readGameFile<Contents>(
  format: FileFormat<Contents>,
  input: unknown,
): Result<{ contents: Contents; backup: BackupContents | null }> {
  const json = jsonOf(format, input);
  if (!json.ok) return json;
  const backup = backupIn(json.value);
  const contents = contentsOf(format, backup?.[format.noun] ?? json.value);
  return contents.ok ? succeed({ contents: contents.value, backup }) : contents;
}

/** Its checksum is not held against it: what it holds is checked like any file that a person may have edited. */
function backupIn(json: unknown): BackupContents | null {
  const { crc, data } = Object(json) as Record<string, unknown>;
  return typeof crc === "number" && typeof data === "object" ? data : null;
}

function contentsOf<Contents>(
  { noun, schema, migrations }: FileFormat<Contents>,
  json: unknown,
): Result<Contents> {
  const [stored, reason] = [Object(json) as UncheckedJson, `invalid_${noun}` as const];
  if (stored.format !== `endgate-${noun}`) return refuse(reason, `This is not an Endgate ${noun}.`);
  const latest = latestVersion(migrations);
  const isNumbered = Number.isInteger(stored.version) && stored.version > 0;
  const migrated = isNumbered ? migrate(migrations, stored.version, { ...stored, version: latest }) : stored;
  if (!migrated) {
    return refuse(
      "unsupported_version",
      `This ${noun} is of version ${stored.version}, from a newer Endgate; this one reads up to version ${latest}.`,
    );
  }
  const shaped = validate(schema, migrated);
  if (shaped.ok) return shaped;
  const { path, expected } = entryAt(shaped.faults, 0);
  return refuse(reason, `The ${noun} is damaged at ${pathText(path) || "its top level"}: ${expected}.`);
}

function jsonOf({ noun, maxCharacters }: FileFormat<unknown>, file: unknown): Result<unknown> {
  const reason = `invalid_${noun}` as const;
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
