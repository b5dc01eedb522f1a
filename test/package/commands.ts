import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export const ROOT = join(import.meta.dirname, "../..");

/** Resolves with what the command printed, and rejects if it fails. */
export async function run(cwd, command, ...args) {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();
}

/** An empty folder for the enclosing `describe`. */
export function scratchFolder() {
  const folder = { path: "" };
  before(async () => (folder.path = await mkdtemp(join(tmpdir(), "endgate-"))));
  after(() => rm(folder.path, { recursive: true }));
  return folder;
}
