import { type Command, Option } from "commander";
import { LIMITS } from "../../host/common/limits.ts";
import { CoreLimit } from "../../host/engine/index.ts";
import { type EngineName, ENGINES } from "../../host/engine/specs.ts";
import { formatCount, type TableRow } from "../../host/tools/format.ts";
import type { SceneName } from "../../host/tools/siege/scene.ts";
import { readTextFile } from "../common/text-file.ts";
import { UserError } from "../common/user-error.ts";
import { runStressTest, type StressTestJob, type StressTestResult } from "../tools/drill/stress-test.ts";
import { prepareReportFile } from "../tools/report/file.ts";
import { describeEngine, describeMissedLimit, stressTestPage } from "../tools/report/stress-test.ts";
import * as parse from "./option-parsers.ts";
import * as shared from "./options.ts";
import { printJson, printTable, withProgress } from "./output.ts";

const MAX_TICKS = 10_000_000;

interface DrillOptions {
  bodies?: number[];
  scene: SceneName;
  ticks: number;
  waveSize?: number;
  spawnRate?: number;
  maxLiveEnemies: number;
  save?: string;
  content?: string;
  seed: number[];
  engine: EngineName[];
  tickThreads: number[];
  maxP99Ms?: number;
  redis?: string;
  json?: boolean;
  report?: string;
}

/** Every combination of size, seed, engine and threads, in that order. */
async function planJobs(options: DrillOptions): Promise<StressTestJob[]> {
  const { bodies, scene, ticks, waveSize, spawnRate, maxLiveEnemies } = options;
  // Only one engine uses threads, so the others are run once, and recorded as what they are.
  const cores = options.engine.flatMap((engine) =>
    (engine === "wasm-simd" ? options.tickThreads : [1]).map((tickThreads) => ({ engine, tickThreads })),
  );
  if ((bodies?.length ?? 1) * options.seed.length * cores.length > parse.MAX_LIST_VALUES) {
    throw new UserError(`The lists make more than ${formatCount(parse.MAX_LIST_VALUES)} drills.`);
  }
  const settings = options.seed.flatMap((seed) => cores.map((core) => ({ ...core, seed })));
  if (bodies) return bodies.flatMap((size) => settings.map((it) => ({ ...it, scene, bodies: size, ticks })));
  if (!waveSize)
    throw new UserError("Give --bodies N for the siege, or --wave-size N for a wave on a village.");

  const content = await shared.contentFiles(options.content);
  const save = options.save ? { path: options.save, text: await readTextFile(options.save) } : undefined;
  return settings.map((it) => ({ ...it, waveSize, spawnRate, maxLiveEnemies, content, save }));
}

const titleOf = (job: StressTestJob): string =>
  `${formatCount("bodies" in job ? job.bodies : job.waveSize)} bodies on ${describeEngine(job)}`;

function tableRow(run: StressTestResult): TableRow {
  const columns: TableRow =
    "bodies" in run
      ? {
          scene: run.scene,
          bodies: formatCount(run.bodies),
          "live min": formatCount(run.liveMin),
          breaches: formatCount(run.breaches),
        }
      : { wave: formatCount(run.waveSize), outcome: run.outcome, "live max": formatCount(run.liveMax) };
  return {
    engine: run.engine,
    threads: String(run.tickThreads),
    seed: String(run.seed),
    ...columns,
    kills: formatCount(run.kills),
    ticks: formatCount(run.ticks),
    "p50 ms": run.tickMs.p50.toFixed(2),
    "p99 ms": run.tickMs.p99.toFixed(2),
    "max ms": run.tickMs.max.toFixed(2),
    "RSS MB": (run.peakRssBytes / 1e6).toFixed(0),
    hash: run.hash.slice(0, 8),
  };
}

async function runHere(jobs: StressTestJob[]): Promise<StressTestResult[]> {
  const runs: StressTestResult[] = [];
  for (const job of jobs) {
    const label = jobs.length > 1 ? `${runs.length + 1}/${jobs.length} ${titleOf(job)}` : titleOf(job);
    runs.push(await withProgress(label, (onProgress) => runStressTest(job, onProgress)));
  }
  return runs;
}

async function runOnWorkers(redis: string, jobs: StressTestJob[]): Promise<StressTestResult[]> {
  const { submitJobs } = await import("../tools/queue/submit-jobs.ts");
  return withProgress("On the workers", (onProgress) => submitJobs(redis, "drill", jobs, onProgress));
}

async function drill(options: DrillOptions): Promise<void> {
  const jobs = await planJobs(options);
  const writeReport = await prepareReportFile(options.report);
  const runs = await (options.redis ? runOnWorkers(options.redis, jobs) : runHere(jobs));
  if (options.json) printJson(runs.length > 1 ? { runs } : runs[0]);
  else printTable(runs.map(tableRow));
  await writeReport?.(stressTestPage(runs, runs.map(tableRow), options));

  const failure = describeMissedLimit(runs, options.maxP99Ms);
  if (failure) throw new UserError(failure);
}

export function addDrillCommand(program: Command): void {
  program
    .command("drill")
    .description("time the simulation: the standard siege, or one wave on a village")
    .optionsGroup("The siege:")
    .addOption(
      new Option("--bodies <list>", "live bodies round a wall ring; the dead are replaced")
        .argParser(parse.numberList(1, LIMITS.liveEnemies))
        .conflicts(["waveSize", "spawnRate", "maxLiveEnemies", "save", "content"]),
    )
    .addOption(
      new Option("--ticks <n>", "how long it lasts, at 50 ms a tick")
        .argParser(parse.wholeNumber(1, MAX_TICKS))
        .default(600)
        .conflicts("waveSize"),
    )
    .addOption(shared.sceneOption().conflicts("waveSize"))
    .optionsGroup("A wave, played to its end with no orders:")
    .option("--wave-size <n>", "goblins in the wave", parse.wholeNumber(1, LIMITS.waveSize))
    .option(
      "--spawn-rate <n>",
      "bodies that enter a tick (default: as planned)",
      parse.wholeNumber(1, LIMITS.spawnRate),
    )
    .addOption(shared.maxLiveEnemiesOption())
    .addOption(
      new Option("--save <file>", "attack this saved village").argParser(parse.nonBlank).conflicts("seed"),
    )
    .addOption(shared.contentOption())
    .optionsGroup("Options:")
    .addOption(
      new Option("--seed <list>", "seeds, such as 7 or 1-5")
        .argParser(parse.numberList(0, LIMITS.seed))
        .default([1], "1"),
    )
    .addOption(
      new Option("--engine <list>", ENGINES.join(", "))
        .argParser(parse.listOf(parse.oneOf(ENGINES)))
        .default([shared.DEFAULT_ENGINE], shared.DEFAULT_ENGINE),
    )
    .addOption(
      new Option(
        "--tick-threads <list>",
        "threads for a tick, such as 4 or 1,2,4; only wasm-simd uses more than one",
      )
        .argParser(parse.numberList(1, CoreLimit.Threads))
        .default([1], "1"),
    )
    .option("--max-p99-ms <n>", "fail if the 99th percentile of a tick is longer", parse.positiveNumber)
    .addOption(shared.redisOption())
    .addOption(shared.jsonOption())
    .addOption(shared.reportOption())
    .addHelpText(
      "after",
      shared.examples({
        "Thirty seconds of siege": "drill --bodies 100000",
        "Every combination; equal hashes show that the engines agree":
          "drill --bodies 1000,10000 --engine wasm-simd,wasm,js",
        "Two million, on one thread and on four": "drill --bodies 2000000 --ticks 200 --tick-threads 1,4",
        "Fail a build that cannot keep real time": "drill --bodies 100000 --max-p99-ms 50 --json",
        "Would this village hold against 5,000?":
          "drill --wave-size 5000 --spawn-rate 64 --save village.json",
      }),
    )
    .action(drill);
}
