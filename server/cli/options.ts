/** Options and help that several commands share. */
import { Option } from "commander";
import type { ContentFiles } from "../../content/files.ts";
import { LIMITS } from "../../host/common/limits.ts";
import { ENGINES } from "../../host/engine/specs.ts";
import { SCENES } from "../../host/tools/siege/scene.ts";
import { checkRedisPackages } from "../tools/queue/redis-packages.ts";
import { nonBlank, oneOf, wholeNumber } from "./option-parsers.ts";

const MAX_THREADS = 1024;
export const [DEFAULT_ENGINE] = ENGINES;

export const maxLiveEnemiesOption = (pool = 2 ** 17): Option =>
  new Option("--max-live-enemies <n>", "bodies alive at once; the rest of a wave queues")
    .argParser(wholeNumber(1, LIMITS.liveEnemies))
    .default(pool);

export const engineOption = (): Option =>
  new Option("--engine <name>", ENGINES.join(", ")).argParser(oneOf(ENGINES)).default(DEFAULT_ENGINE);

export const sceneOption = (): Option =>
  new Option("--scene <name>", "siege; tide, with every rule at work; or march, where nobody stands still")
    .argParser(oneOf(SCENES))
    .default("siege");

/** Gathers the folders of an argument that is given several times. */
export const addFolder = (folder: string, earlier: string[] = []): string[] => [...earlier, nonBlank(folder)];

export const contentOption = (): Option =>
  new Option("--content <dir>", "play the mod in this folder; repeat it for several, in order").argParser(
    addFolder,
  );

export const threadsOption = (): Option =>
  new Option("--threads <n>", "bot runs at a time (default: one for each core)").argParser(
    wholeNumber(1, MAX_THREADS),
  );

/** The URL is checked on connecting. Commander would print a bad one, password and all. */
export const redisOption = (description = "queue the runs there, for `endgate worker` to take"): Option =>
  new Option("--redis <url>", description).argParser((url) => {
    checkRedisPackages();
    return nonBlank(url);
  });

export const jsonOption = (): Option => new Option("--json", "print one JSON document");

export const reportOption = (): Option =>
  new Option("--report <file.html>", "also write one self-contained page with charts").argParser(nonBlank);

/** What `--content` gives `createGame`. */
export async function contentFiles(folders: string[] | undefined): Promise<ContentFiles | undefined> {
  if (folders === undefined) return undefined;
  const { readContentFolders } = await import("../content/folder.ts");
  return (await readContentFolders(folders)).files;
}

/** The end of a help page, from what each command does to the command. */
export function examples(commands: Record<string, string>): string {
  const entries = Object.entries(commands).map(([what, command]) => `  # ${what}\n  endgate ${command}`);
  return `\nExamples:\n${entries.join("\n\n")}`;
}
