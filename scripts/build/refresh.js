import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const STAMPS = ".cache/stamps";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string[]} inputs Files and folders that the step reads.
 * @property {string[]} outputs Files and folders that only this step writes.
 * @property {() => void | Promise<void>} run
 */

/**
 * Runs a step unless its outputs were made from exactly these inputs.
 * @param {Step} step
 * @returns {Promise<void>}
 */
export async function refresh({ name, inputs, outputs, run }) {
  const stamp = join(STAMPS, name);
  const digest = await digestOf(inputs);
  if ([stamp, ...outputs].every(existsSync) && (await readFile(stamp, "utf8")) === digest) return;

  console.error(`Preparing the ${name}…`);
  for (const path of [stamp, ...outputs]) await rm(path, { recursive: true, force: true });
  await run();
  await mkdir(STAMPS, { recursive: true });
  await writeFile(stamp, digest);
}

/**
 * @param {string[]} paths
 * @returns {Promise<string>}
 */
async function digestOf(paths) {
  const hash = createHash("sha256");
  for (const path of paths) {
    const isFolder = (await stat(path)).isDirectory();
    const entries = isFolder ? (await readdir(path)).sort().map((entry) => join(path, entry)) : [];
    hash.update(path).update(isFolder ? await digestOf(entries) : await readFile(path));
  }
  return hash.digest("hex");
}
