import type { Command } from "commander";
import { LIMITS } from "../../host/common/limits.ts";
import type { EngineName } from "../../host/engine/specs.ts";
import { BOT_NAMES, type BotName } from "../../host/tools/bots/names.ts";
import { formatCount, type TableRow } from "../../host/tools/format.ts";
import { prepareReportFile } from "../tools/report/file.ts";
import type { SweepRun } from "../tools/sweep/run.ts";
import type { SweepSummary } from "../tools/sweep/summary.ts";
import { numberList, oneOf, wholeNumber } from "./option-parsers.ts";
import * as shared from "./options.ts";
import { printJson, printTable, withProgress } from "./output.ts";

const MAX_WAVES = 1000;

interface SweepOptions {
  bot: BotName;
  seeds: number[];
  waves?: number;
  engine: EngineName;
  threads?: number;
  redis?: string;
  content?: string;
  json?: boolean;
  report?: string;
}

function tableRow(run: SweepRun, { waveSeconds, liveMax }: SweepSummary): TableRow {
  const failed = run.attempts.filter(({ cleared }) => !cleared).map(({ wave }) => wave);
  return {
    seed: String(run.seed),
    cleared: String(run.wavesCleared),
    "failed on": failed.join(" ") || "none",
    "median wave s": waveSeconds.median.toFixed(0),
    "live max": formatCount(liveMax),
    hash: run.hash.slice(0, 8),
  };
}

function describeSweep(bot: BotName, waves: number, seeds: number, summary: SweepSummary): string {
  const { wins, wavesCleared, waveSeconds } = summary;
  return (
    `The ${bot} bot cleared wave ${waves} on ${wins} of ${seeds} seeds, and ${wavesCleared.mean.toFixed(1)} waves on average. ` +
    `Its median wave took ${waveSeconds.median.toFixed(0)} s.`
  );
}

async function sweep(options: SweepOptions): Promise<void> {
  const { bot, engine, threads, redis } = options;
  const content = await shared.contentFiles(options.content);
  const waves = options.waves ?? (await import("../tools/sweep/run.ts")).finalWave(content);
  const writeReport = await prepareReportFile(options.report);
  const seeds = [...new Set(options.seeds)].sort((a, b) => a - b);
  const jobs = seeds.map((seed) => ({ bot, seed, waves, engine, content }));
  const { summarizeSweep } = await import("../tools/sweep/summary.ts");
  const runs = await withProgress(bot, async (onProgress) =>
    redis
      ? (await import("../tools/queue/submit-jobs.ts")).submitJobs(redis, "sweep", jobs, onProgress)
      : (await import("../tools/sweep/pool.ts")).runSweepJobs(jobs, onProgress, threads),
  );

  const summary = summarizeSweep(runs, waves);
  const rows = runs.map((run) => tableRow(run, summarizeSweep([run], waves)));
  const sentence = describeSweep(bot, waves, runs.length, summary);
  if (options.json) printJson({ bot, waves, engine, summary, runs });
  else {
    printTable(rows);
    console.log(sentence);
  }
  const { sweepPage } = await import("../tools/report/sweep.ts");
  await writeReport?.(sweepPage({ options, runs, summary, sentence, rows }));
}

export function addSweepCommand(program: Command): void {
  program
    .command("sweep")
    .description("let a bot play the campaign on many seeds, on every core")
    .requiredOption("--bot <name>", BOT_NAMES.join(", "), oneOf(BOT_NAMES))
    .requiredOption("--seeds <list>", "seeds, such as 7 or 1-50", numberList(0, LIMITS.seed))
    .option(
      "--waves <n>",
      "a run ends when it has cleared this wave (default: the content's final wave)",
      wholeNumber(1, MAX_WAVES),
    )
    .addOption(shared.engineOption())
    .addOption(shared.threadsOption().conflicts("redis"))
    .addOption(shared.redisOption())
    .addOption(shared.contentOption())
    .addOption(shared.jsonOption())
    .addOption(shared.reportOption())
    .addHelpText(
      "after",
      shared.examples({
        "How often does good play win?": "sweep --bot builder --seeds 1-50",
        "Does the guide still get a newcomer through a mod?":
          "sweep --bot guided --seeds 1-20 --waves 3 --content my-mod --json",
      }),
    )
    .action(sweep);
}
