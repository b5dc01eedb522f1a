/** Files that are whole or absent. */
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { log } from "../common/log.ts";

/** The data folder holds keys, so it is its user's alone. */
export function makeFolder(path: string): void {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** On Windows a virus scanner or an indexer may hold a file for a moment. These are the waits between attempts. */
const WINDOWS_RETRY_MS = [10, 20, 50, 100, 200, 500];

function retryingOnWindows(change: () => void): void {
  for (const waitMs of process.platform === "win32" ? WINDOWS_RETRY_MS : []) {
    try {
      return change();
    } catch (error) {
      if (!["EPERM", "EACCES", "EBUSY"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
  change();
}

export function move(from: string, to: string): void {
  retryingOnWindows(() => fs.renameSync(from, to));
}

/** A file or a whole folder, if it is there. */
export function remove(path: string): void {
  retryingOnWindows(() => fs.rmSync(path, { recursive: true, force: true }));
}

/** A new name is its folder's to keep. Windows cannot flush a folder. */
export function syncParentFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = fs.openSync(dirname(path), "r");
  try {
    fs.fsyncSync(folder);
  } finally {
    fs.closeSync(folder);
  }
}

/** On disk when it returns. (write-file-atomic ignores a short write, which is how a disk fills up.) */
export function writeAtomically(path: string, text: string): void {
  // Two threads write to a room's folder, so each kind of file has a draft of its own. A crash leaves only that.
  const draft = join(dirname(path), `.${basename(path).replace(/\d/g, "")}.draft`);
  try {
    fs.writeFileSync(draft, text, { flush: true, mode: 0o600 });
    move(draft, path);
  } finally {
    remove(draft);
  }
  syncParentFolder(path);
}

/** Null only if nothing is there. A dangling link is an error, and every error names the path. */
export function readIfExists(path: string): string | null {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false }) ? fs.readFileSync(path, "utf8") : null;
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}

export function listFolder(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).sort() : [];
}

/** Moves or copies a file that cannot be used to a name that nothing will write to. */
export function setFileAside(path: string, how: "move" | "copy" = "move"): void {
  let aside = `${path}.set-aside`;
  for (let number = 2; fs.existsSync(aside); number++) aside = `${path}.set-aside-${number}`;
  (how === "move" ? move : fs.copyFileSync)(path, aside);
  log.warn({ folder: dirname(path), file: basename(aside) }, "Set aside a file that could not be used whole");
}
