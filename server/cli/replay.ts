import type { Command } from "commander";
import type { EngineName } from "../../host/engine/specs.ts";
import type { Verdict } from "../../host/index.ts";
import { readTextFile } from "../common/text-file.ts";
import { UserError } from "../common/user-error.ts";
import { contentFiles, contentOption, engineOption, examples, jsonOption } from "./options.ts";
import { printJson, withProgress } from "./output.ts";

interface ReplayOptions {
  engine: EngineName;
  content?: string[];
  json?: boolean;
}

function scoreInWords({ score, difficulty, omens, beginsAtFreshRun, poolWasFull }: Verdict): string {
  const under = omens.length > 0 ? `, under ${omens.join(", ")}` : "";
  const start = beginsAtFreshRun
    ? "The record begins at a fresh run."
    : "The record does not begin at a fresh run, so what came before it is not verified.";
  const pool = poolWasFull ? " Its pool was too small for some waves, which made them easier." : "";
  return `The score is ${score} on ${difficulty}${under}. ${start}${pool}`;
}

async function replay(path: string, { engine, json, ...options }: ReplayOptions): Promise<void> {
  const text = await readTextFile(path);
  const content = await contentFiles(options.content);
  const { verifyReplay } = await import("../../host/index.ts");
  const verdict = await withProgress(`Replaying on ${engine}`, (onProgress) =>
    verifyReplay(text, { engine, content }, onProgress),
  );
  if (!verdict.ok) {
    const { message } = verdict;
    if (json) printJson({ engine, verified: false, hash: null, difference: null, message, score: null });
    throw new UserError(`Cannot replay ${path}. ${message}`);
  }
  const { verified, hash, message } = verdict.value;
  if (json) printJson({ engine, ...verdict.value });
  else if (verified) {
    console.log(`Verified on ${engine}. ${message} The final hash is ${hash}.`);
    console.log(scoreInWords(verdict.value));
  }
  if (!verified) throw new UserError(message);
}

export function addReplayCommand(program: Command): void {
  program
    .command("replay")
    .description("play a replay again from its start, and verify every wave")
    .argument("<file>", "a replay, as the game's menu or `replay.export` gives it")
    .addOption(engineOption())
    .addOption(contentOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples({
        "Verify a run; it fails at the first wave that differs": "replay run.json",
        "Another engine must reach the same hash": "replay run.json --engine js --json",
        "A run of a mod needs that mod": "replay run.json --content my-mod",
      }),
    )
    .action(replay);
}
