import { existsSync, readFileSync } from "node:fs";

/** npm keeps a record here of what it has installed. */
const INSTALLED = "node_modules/.package-lock.json";

/**
 * Whether node_modules holds what the lockfile asks for. Optional packages are for other platforms.
 * @returns {boolean}
 */
export function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, "utf8")).packages;
}
