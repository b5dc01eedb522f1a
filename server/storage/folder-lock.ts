/** Keeps a data folder to one server. The kernel holds the lock, so it lasts exactly as long as the process. */
import { spawnSync } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../common/user-error.ts";
import { makeFolder } from "./files.ts";

const OPEN = constants.O_RDWR | constants.O_CREAT;
/** Node names neither flag. The first is libuv's `UV_FS_O_EXLOCK`, and the second the BSDs' `O_EXLOCK`. */
const EXCLUSIVE = process.platform === "win32" ? 0x1000_0000 : 0x20 | constants.O_NONBLOCK;

/** Null if another process has the lock. */
function openExclusively(path: string): number | null {
  try {
    return openSync(path, OPEN | EXCLUSIVE, 0o600);
  } catch (error) {
    if (["EAGAIN", "EBUSY"].includes((error as NodeJS.ErrnoException).code ?? "")) return null;
    throw error;
  }
}

/** Linux has no such flag. A lock belongs to the open file, so it stays ours when `flock` has taken it and ended. */
function openAndFlock(path: string): number | null {
  const file = openSync(path, OPEN, 0o600);
  const { status, stderr, error } = spawnSync("flock", ["-xn", "3"], {
    stdio: ["ignore", "ignore", "pipe", file],
    encoding: "utf8",
  });
  if (status === 0) return file;
  closeSync(file);
  if (error) throw new UserError(`Cannot lock ${path}: install flock, from util-linux or BusyBox.`);
  if (stderr) throw new UserError(`Cannot lock ${path}: ${stderr.trim()}.`);
  return null;
}

/** Returns the function that lets go. The file stays, or two servers could each lock a file of that name. */
export function lockFolder(folder: string): () => void {
  makeFolder(folder);
  const open = ["linux", "android"].includes(process.platform) ? openAndFlock : openExclusively;
  const file = open(join(folder, "lock"));
  if (file === null) {
    throw new UserError(`Another server is using ${folder}, so stop it or choose another --data-dir.`);
  }
  return () => closeSync(file);
}
