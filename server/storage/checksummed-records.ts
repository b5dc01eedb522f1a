/** All room data is lines of JSON, each with a checksum and the version of its format. */
import { crc32 } from "node:zlib";
import type { z } from "zod";
import { latestVersion, migrate, type Migration } from "../../content/migrations.ts";
import { exceededJsonLimit } from "../../host/common/json-limits.ts";
import { LIMITS } from "../../host/common/limits.ts";
import { UserError } from "../common/user-error.ts";
import { readIfExists, setFileAside } from "./files.ts";

/** A journal's header holds a wave's report besides a save and its replay. */
const MAX_VALUES = 2 * LIMITS.jsonValues;

export interface RecordFormat<Data> {
  /** Of the latest version. */
  schema: z.ZodType<Data>;
  migrations: readonly Migration[];
}

/** Such data is not damaged, and must be left as it is. The sentence fits a socket's close frame. */
export class NewerReleaseError extends UserError {
  override name = NewerReleaseError.name;
  override message =
    "Cannot open the room: its files are from a newer Endgate. Upgrade, and it will open as it was left.";
}

export function encodeRecord<Data>({ migrations }: RecordFormat<Data>, data: Data): string {
  const json = JSON.stringify({ version: latestVersion(migrations), ...data });
  return `{"crc":${crc32(json)},"data":${json}}\n`;
}

/** Null if the line is damaged. Throws a `NewerReleaseError` if its version is not known yet. */
export function decodeRecord<Data>({ schema, migrations }: RecordFormat<Data>, line: string): Data | null {
  const [, crc, json = ""] = /^\{"crc":(\d+),"data":(\{.*)\}\s*$/s.exec(line) ?? [];
  if (Number(crc) !== crc32(json) || exceededJsonLimit(json, MAX_VALUES)) return null;
  try {
    const { version = 1, ...stored } = JSON.parse(json);
    if (!Number.isInteger(version) || version < 1) return null;
    const data = migrate(migrations, version, stored);
    if (data) return schema.parse(data);
  } catch {
    return null;
  }
  throw new NewerReleaseError();
}

/** Null if it is missing, or damaged and so set aside. */
export function readRecordFile<Data>(format: RecordFormat<Data>, path: string): Data | null {
  const text = readIfExists(path);
  const data = text === null ? null : decodeRecord(format, text);
  if (text !== null && !data) setFileAside(path);
  return data;
}
