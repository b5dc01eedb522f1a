/** The folder that one server, and only one, keeps everything in. */
import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { UserError } from "../user-error.ts";
import { makeFolder, readIfThere, setAside, writeAtomically } from "./files.ts";

/** A holder renews its lock every second. One that has not for this long is gone. */
const LOCK_STALE_MS = 3000;
const LOCK_RETRIES = { retries: 16, factor: 1, minTimeout: 250 };

/** 128 bits, in characters that survive a URL and a chat program. */
export const newKey = (): string => randomBytes(16).toString("hex");

function hasEnded(holder: string | null): boolean {
  const [, pid, host] = /^(\d+) (.*)\n$/.exec(holder ?? "") ?? [];
  if (host !== hostname()) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Returns the function that lets go. `onLost` is called if another server takes the folder regardless. */
export async function lockFolder(folder: string, onLost: () => void): Promise<() => Promise<void>> {
  const [lockfilePath, holderPath] = [join(folder, "server.lock"), join(folder, "server.pid")];
  makeFolder(folder);
  // After a crash on this machine there is no need to wait for the lock to go stale.
  if (hasEnded(readIfThere(holderPath))) {
    for (const path of [holderPath, lockfilePath]) rmSync(path, { recursive: true, force: true });
  }
  const options = { lockfilePath, stale: LOCK_STALE_MS, update: 1000, retries: LOCK_RETRIES };
  const release = await lockfile.lock(folder, { ...options, onCompromised: onLost }).catch((error) => {
    if (error.code !== "ELOCKED") throw error;
    throw new UserError(`Another server is using ${folder}, so stop it or choose another --data-dir.`);
  });
  writeFileSync(holderPath, `${process.pid} ${hostname()}\n`);
  return () => {
    rmSync(holderPath, { force: true });
    return release();
  };
}

/** Made on first use. */
export function ownerKeyIn(folder: string): string {
  const path = join(folder, "owner.key");
  const stored = readIfThere(path)?.trim();
  if (stored !== undefined && /^[\w-]{32,128}$/.test(stored)) return stored;
  if (stored !== undefined) setAside(path);
  const key = newKey();
  writeAtomically(path, `${key}\n`);
  return key;
}
