import { parse as parsePath } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DIFFICULTIES, type Difficulty } from "../../content/schemas/campaign.ts";
import { LIMITS } from "../../host/common/limits.ts";
import type { EngineName } from "../../host/engine/specs.ts";
import { BOT_NAMES, type BotName } from "../../host/tools/bots/names.ts";
import { formatCount, type TableRow } from "../../host/tools/format.ts";
import { readTextFile } from "../common/text-file.ts";
import { UserError } from "../common/user-error.ts";
import { prepareReportFile } from "../tools/report/file.ts";
import type { SweepJob, SweepRun } from "../tools/sweep/run.ts";
import type { SweepSummary } from "../tools/sweep/summary.ts";
import { nonBlank, numberList, oneOf, type Parser, wholeNumber } from "./option-parsers.ts";
import * as shared from "./options.ts";
import { printJson, printTable, printWarnings, withProgress } from "./output.ts";

const MAX_WAVES = 1000;
const KILLERS_SHOWN = 6;

const isStockBot = (bot: string): bot is BotName => BOT_NAMES.some((name) => name === bot);

const botNameOrFile: Parser<string> = (text) => {
  if (isStockBot(text.trim())) return text.trim();
  if (/[\\/.]/.test(text)) return text;
  throw new InvalidArgumentError(`Expected one of ${BOT_NAMES.join(", ")}, or a file such as ./my-bot.js.`);
};

interface SweepOptions {
  /** A stock bot's name, or a path. */
  bot: string;
  seeds?: number[];
  from?: string[];
  keepSaves?: string;
  difficulty: Difficulty;
  waves?: number;
  engine: EngineName;
  threads?: number;
  redis?: string;
  content?: string[];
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
    score: formatCount(run.score),
    hash: run.hash.slice(0, 8),
  };
}

function describeSweep(bot: string, waves: number, seeds: number, summary: SweepSummary): string {
  const { wins, wavesCleared, waveSeconds } = summary;
  return (
    `The ${bot} bot cleared wave ${waves} on ${wins} of ${seeds} seeds, and ${wavesCleared.mean.toFixed(1)} waves on average. ` +
    `Its median wave took ${waveSeconds.median.toFixed(0)} s.`
  );
}

function describeFights({ pace, shareWithoutKill, killShares }: SweepSummary): string[] {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const lengths = {
    "Ordinary waves": pace.ordinarySeconds,
    Tides: pace.tideSeconds,
    "The wait for the first blow": pace.firstBlowSeconds,
  };
  const kills = Object.entries(killShares).map(([kind, share]) => `${kind} ${percent(share)}`);
  return [
    ...Object.entries(lengths).flatMap(([what, it]) =>
      it
        ? `${what}, at speed 1: ${it.median.toFixed(0)} s at the median, ${it.max.toFixed(0)} s at most.`
        : [],
    ),
    `Combat without a kill: ${percent(shareWithoutKill)}.`,
    `Kills: ${kills.slice(0, KILLERS_SHOWN).join(", ") || "none"}.`,
  ];
}

/** Other refusals are part of play. These are slips in the bot's code, which would otherwise go unseen. */
function describeMalformedCommands(runs: SweepRun[]): string[] {
  const slips = runs
    .flatMap(({ refusals }) => refusals)
    .filter(({ reason }) => reason === "unknown_method" || reason === "invalid_params");
  const byMethod = new Map(
    slips.map(({ method, message }) => [method, `The bot's ${method} was refused. ${message}`]),
  );
  return [...byMethod.values()];
}

/** Where each run begins: at a save, or else afresh on a seed. */
async function startsOf(
  { from, seeds, difficulty }: SweepOptions,
  content: SweepJob["content"],
  waves: number,
): Promise<Pick<SweepJob, "seed" | "difficulty" | "from">[]> {
  if (seeds) return [...new Set(seeds)].sort((a, b) => a - b).map((seed) => ({ seed, difficulty }));
  if (!from) throw new UserError("Give --seeds to play fresh runs, or --from to play on from saves.");
  const saves = await (await import("../tools/sweep/save-files.ts")).readSaves(from, content);
  return saves.map((save, index) => {
    if (save.currentWave > waves)
      throw new UserError(`${from[index]} is past wave ${waves}, so give a larger --waves.`);
    return { seed: save.seed, from: save };
  });
}

async function sweep(options: SweepOptions): Promise<void> {
  const { bot, engine, threads, redis } = options;
  const botFile = isStockBot(bot) ? undefined : bot;
  if (botFile && redis)
    throw new UserError(
      "A bot from a file runs only on this machine, so leave out --redis. Workers play the stock bots.",
    );
  // The threads import it. This finds a missing or unreadable file first, and in plainer words.
  if (botFile) await readTextFile(botFile);
  const { name } = parsePath(bot);
  const content = await shared.contentFiles(options.content);
  const waves = options.waves ?? (await import("../tools/sweep/run.ts")).finalWave(content);
  const writeReport = await prepareReportFile(options.report);
  const starts = await startsOf(options, content, waves);
  const { prepareSaveFolder } = await import("../tools/sweep/save-files.ts");
  const writeSaves =
    options.keepSaves === undefined ? null : await prepareSaveFolder(options.keepSaves, name);
  const jobs = starts.map((start) => ({
    ...start,
    bot: isStockBot(bot) ? bot : undefined,
    waves,
    engine,
    content,
    keepSaves: writeSaves !== null,
  }));
  const { summarizeSweep } = await import("../tools/sweep/summary.ts");
  const results = await withProgress(name, async (onProgress) =>
    redis
      ? (await import("../tools/queue/submit-jobs.ts")).submitJobs(redis, "sweep", jobs, onProgress)
      : (await import("../tools/sweep/pool.ts")).runSweepJobs(jobs, onProgress, { threads, botFile }),
  );

  await writeSaves?.(results.flatMap(({ saves = [] }) => saves));
  const runs = results.map((run) => ({ ...run, saves: undefined }));
  const summary = summarizeSweep(runs, waves);
  const rows = runs.map((run) => tableRow(run, summarizeSweep([run], waves)));
  const difficulty = [...new Set(starts.map((it) => it.from?.difficulty ?? it.difficulty))].join(", ");
  const sentence = describeSweep(name, waves, runs.length, summary);
  if (options.json) printJson({ bot, difficulty, waves, engine, summary, runs });
  else {
    printTable(rows);
    for (const line of [sentence, ...describeFights(summary)]) console.log(line);
  }
  if (botFile) printWarnings(describeMalformedCommands(runs));
  const { sweepPage } = await import("../tools/report/sweep.ts");
  await writeReport?.(sweepPage({ options: { ...options, difficulty }, runs, summary, sentence, rows }));
}

export function addSweepCommand(program: Command): void {
  program
    .command("sweep")
    .description("let a bot play the campaign on many seeds, on every core")
    .requiredOption("--bot <name>", `${BOT_NAMES.join(", ")}, or a file such as ./my-bot.js`, botNameOrFile)
    .option("--seeds <list>", "seeds, such as 7 or 1-50", numberList(0, LIMITS.seed))
    .addOption(
      new Option("--difficulty <name>", DIFFICULTIES.join(", "))
        .argParser(oneOf(DIFFICULTIES))
        .default("standard"),
    )
    .addOption(
      new Option("--from <saves...>", "play on from these saves, in place of --seeds").conflicts([
        "seeds",
        "difficulty",
      ]),
    )
    .option("--keep-saves <dir>", "write a save there before each Tide", nonBlank)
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
        "How often does good play win?": "sweep --bot commander --seeds 1-16 --keep-saves saves",
        "How far does my own bot get?": "sweep --bot ./my-bot.js --seeds 1-8",
        "Does a changed mod still let it through one Tide?":
          "sweep --bot commander --from saves/*-wave-15.json --waves 15 --content my-mod",
        "Does the guide still get a newcomer through a mod?":
          "sweep --bot guided --seeds 1-20 --waves 5 --content my-mod --json",
      }),
    )
    .action(sweep);
}
