/** Files that are whole or absent, and records that show whether they are still as they were written. */
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import type { z } from "zod";
import { log } from "../log.ts";

/** The data folder holds keys, so it is its user's alone. */
export function makeFolder(path: string): void {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** On disk when it returns. (write-file-atomic ignores a short write, which is how a disk fills up.) */
export function writeAtomically(path: string, text: string): void {
  // Two threads write to a room's folder, so each kind of file has a draft of its own. A crash leaves only that.
  const draft = join(dirname(path), `.${basename(path).replace(/\d/g, "")}.draft`);
  try {
    fs.writeFileSync(draft, text, { flush: true, mode: 0o600 });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
  // The new name is the folder's to keep. Windows cannot flush a folder.
  if (process.platform === "win32") return;
  const folder = fs.openSync(dirname(path), "r");
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}

export function readIfThere(path: string): string | null {
  return fs.existsSync(path) ? fs.readFileSync(path, "utf8") : null;
}

export function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
}

/** Moves or copies a file that cannot be used to a name that nothing will write to. */
export function setAside(path: string, how: "move" | "copy" = "move"): void {
  let aside = `${path}.set-aside`;
  for (let number = 2; fs.existsSync(aside); number++) aside = `${path}.set-aside-${number}`;
  (how === "move" ? fs.renameSync : fs.copyFileSync)(path, aside);
  log.warn({ folder: dirname(path), file: basename(aside) }, "Set aside a file that could not be used whole");
}

/** One line of JSON, with a checksum. */
export function seal(data: object): string {
  const json = JSON.stringify(data);
  return `{"crc":${crc32(json)},"data":${json}}\n`;
}

/** Null if the line is damaged. */
export function unseal<Data>(line: string, shape: z.ZodType<Data>): Data | null {
  const [, crc, json = ""] = /^\{"crc":(\d+),"data":(.*)\}\s*$/s.exec(line) ?? [];
  return Number(crc) === crc32(json) ? (shape.safeParse(JSON.parse(json)).data ?? null) : null;
}
