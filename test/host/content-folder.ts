import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Writes content as `--content` reads it, and returns the folder. */
export function writeContent(folder: string, files: object): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(file));
  return folder;
}
