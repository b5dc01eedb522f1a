/** The folder that one server, and only one, keeps everything in. */
import { randomBytes } from "node:crypto";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile, { type LockOptions } from "proper-lockfile";
import { UserError } from "../user-error.ts";
import { makeFolder, readIfThere, setAside, writeAtomically } from "./files.ts";

/** A holder renews its lock every second. One that has not for this long is gone. */
const LOCK_STALE_MS = 3000;
const LOCK_RETRY_MS = 100;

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

/** Waits for a held lock to go stale. Null as soon as it is renewed, which shows that its holder lives. */
async function acquire(
  folder: string,
  options: LockOptions & { lockfilePath: string },
): Promise<(() => Promise<void>) | null> {
  const renewals = new Set<number | undefined>();
  for (let waitedMs = 0; renewals.size < 2 && waitedMs < 2 * LOCK_STALE_MS; waitedMs += LOCK_RETRY_MS) {
    try {
      return await lockfile.lock(folder, options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    renewals.add(statSync(options.lockfilePath, { throwIfNoEntry: false })?.mtimeMs);
    await sleep(LOCK_RETRY_MS);
  }
  return null;
}

/** Returns the function that lets go. `onLost` is called if another server takes the folder regardless. */
export async function lockFolder(folder: string, onLost: () => void): Promise<() => Promise<void>> {
  const [lockfilePath, holderPath] = [join(folder, "server.lock"), join(folder, "server.pid")];
  makeFolder(folder);
  // After a crash on this machine there is no need to wait for the lock to go stale.
  if (hasEnded(readIfThere(holderPath))) {
    for (const path of [holderPath, lockfilePath]) rmSync(path, { recursive: true, force: true });
  }
  const release = await acquire(folder, {
    lockfilePath,
    stale: LOCK_STALE_MS,
    update: 1000,
    onCompromised: onLost,
  });
  if (!release) {
    throw new UserError(`Another server is using ${folder}, so stop it or choose another --data-dir.`);
  }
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
