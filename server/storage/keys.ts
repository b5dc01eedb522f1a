import { createHash, randomBytes } from "node:crypto";
import { join } from "node:path";
import { readIfThere, setAside, writeAtomically } from "./files.ts";

/** 128 bits, in characters that survive a URL and a chat program. */
export const newKey = (): string => randomBytes(16).toString("hex");

export const digestOf = (key: string): string => createHash("sha256").update(key).digest("hex");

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
