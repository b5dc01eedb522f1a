import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { join } from "node:path";
import { readIfExists, setFileAside, writeAtomically } from "./files.ts";

/** 128 bits, in characters that survive a URL and a chat program. */
export const newKey = (): string => randomBytes(16).toString("hex");

export const hashKey = (key: string): string => createHash("sha256").update(key).digest("hex");

export const keysMatch = (given: string, key: string): boolean =>
  timingSafeEqual(Buffer.from(hashKey(given)), Buffer.from(hashKey(key)));

/** Made on first use. */
export function loadOrCreateOwnerKey(folder: string): string {
  const path = join(folder, "owner.key");
  const stored = readIfExists(path)?.trim();
  if (stored !== undefined && /^[\w-]{32,128}$/.test(stored)) return stored;
  if (stored !== undefined) setFileAside(path);
  const key = newKey();
  writeAtomically(path, `${key}\n`);
  return key;
}
