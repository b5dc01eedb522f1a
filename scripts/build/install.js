import { existsSync, readFileSync } from "node:fs";
import { CommandFailure, npm, run } from "./command.js";

/** npm writes this last, so an install that was cut short has none. */
const FINISHED = "node_modules/.package-lock.json";

/** Loads each build tool, with its native part. */
const TOOL_CHECK = `
  for (const tool of ["vite", "lightningcss", "@sveltejs/vite-plugin-svelte", "typescript", "assemblyscript/asc", "tsx"])
    await import(tool);
  await (await import("esbuild")).transform("");
`;

/**
 * Runs `build` once the dependencies are installed. If it fails and its tools turn out to be broken, as when another
 * Node or another system installed them, they are installed afresh and it runs once more.
 * @param {() => Promise<void>} build
 * @returns {Promise<void>}
 */
export async function withDependencies(build) {
  if (!isInstalled()) {
    await install("Installing the dependencies…");
    return build();
  }
  try {
    await build();
  } catch (error) {
    if (!(error instanceof CommandFailure) || (await toolsWork())) throw error;
    await install("The installed build tools are broken. Installing the dependencies again…");
    await build();
  }
}

/** @param {string} notice */
function install(notice) {
  console.error(notice);
  return npm("ci", "--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund");
}

/** @returns {Promise<boolean>} */
function toolsWork() {
  return run(process.execPath, ["--input-type=module", "--eval", TOOL_CHECK], { stdio: "ignore" }).then(
    () => true,
    () => false,
  );
}

/**
 * Whether node_modules holds what the lockfile asks for. Most optional packages are for other platforms.
 * @returns {boolean}
 */
function isInstalled() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  return (
    existsSync(FINISHED) &&
    Object.entries(locked).every(
      ([path, { version, optional }]) => path === "" || optional || versionIn(path) === version,
    )
  );
}

/**
 * @param {string} folder
 * @returns {string | null} Null if the package is missing or damaged.
 */
function versionIn(folder) {
  try {
    return JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).version;
  } catch {
    return null;
  }
}
