/** The commit that `--against` names, checked out and built beside today's code. */
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { refresh } from "../scripts/build/refresh.js";

const COMMITS = ".cache/commits";
const BUILD = ["npm ci --include=dev --ignore-scripts --no-audit --no-fund", "npm run build"];

export interface EarlierCommit {
  /** Its short hash. */
  name: string;
  /** Where it is installed and built. */
  folder: string;
  /** Its `endgate` command, a script for Node. */
  cli: string;
}

const git = (args: string[], env?: NodeJS.ProcessEnv): string =>
  execFileSync("git", args, { encoding: "utf8", env: { ...process.env, ...env } }).trim();

/** The full hash of a commit, tag or branch; null if the repository has none of that name. */
export function findCommit(revision: string): string | null {
  try {
    return git(["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`]);
  } catch {
    return null;
  }
}

/** Takes a full hash. The work is done on first use, and kept. */
export async function buildCommit(hash: string): Promise<EarlierCommit> {
  const [name, folder] = [hash.slice(0, 7), resolve(COMMITS, hash)];
  await refresh({
    name: `commit ${name}`,
    inputs: [],
    outputs: [folder],
    run() {
      checkOut(hash, folder);
      for (const command of BUILD) execSync(command, { cwd: folder, stdio: ["ignore", 2, 2] });
    },
  });
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name, folder, cli: join(folder, bin.endgate) };
}

/** Through an index of its own, so that the repository is left as it was. */
function checkOut(hash: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  const env = { GIT_INDEX_FILE: join(folder, ".index") };
  git(["read-tree", hash], env);
  git(["checkout-index", "--all", `--prefix=${folder}/`], env);
  rmSync(env.GIT_INDEX_FILE);
}

interface PublicEntries {
  endgate: typeof import("../host/index.ts");
  "endgate/core": typeof import("../host/engine/index.ts");
  "endgate/client": typeof import("../server/protocol/index.ts");
}

/** One of its package's entries. The types are today's, so use only what both commits have. */
export function importFrom<Entry extends keyof PublicEntries>(
  { folder }: EarlierCommit,
  entry: Entry,
): Promise<PublicEntries[Entry]> {
  return import(pathToFileURL(createRequire(join(folder, "package.json")).resolve(entry)).href);
}
