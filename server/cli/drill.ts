import { type Command, Option } from "commander";
import { LIMITS } from "../../host/common/limits.ts";
import { maximum, spreadOf } from "../../host/common/statistics.ts";
import { CoreLimit } from "../../host/engine/index.ts";
import { type EngineName, ENGINES } from "../../host/engine/specs.ts";
import { formatCount, type TableRow } from "../../host/tools/format.ts";
import type { SceneName } from "../../host/tools/siege/scene.ts";
import { readTextFile } from "../common/text-file.ts";
import { GateFailure, UserError } from "../common/user-error.ts";
import type { Baseline } from "../tools/drill/baseline.ts";
import { DEFAULT_MAX_SLOWDOWN, judgeDrills } from "../tools/drill/gate.ts";
import { combineRounds, describeDrill, type DrillResult, inRounds, MAX_RUNS } from "../tools/drill/runs.ts";
import { runStressTest, type StressTestJob, type StressTestResult } from "../tools/drill/stress-test.ts";
import { prepareReportFile } from "../tools/report/file.ts";
import { stressTestPage } from "../tools/report/stress-test.ts";
import * as parse from "./option-parsers.ts";
import * as shared from "./options.ts";
import { printJson, printTable, printWarnings, withProgress } from "./output.ts";

const MAX_TICKS = 10_000_000;

interface DrillOptions {
  bodies?: number[];
  scene: SceneName;
  ticks: number;
  waveSize?: number;
  spawnRate?: number;
  maxLiveEnemies: number;
  save?: string;
  content?: string[];
  seed: number[];
  engine: EngineName[];
  tickThreads: number[];
  runs?: number;
  warmUp: number;
  maxP99Ms?: number;
  baseline?: string;
  maxSlowdown?: number;
  redis?: string;
  json?: boolean;
  report?: string;
}

/** Every combination of size, seed, engine and threads, in that order. */
async function planJobs(options: DrillOptions): Promise<StressTestJob[]> {
  const { bodies, scene, ticks, waveSize, spawnRate, maxLiveEnemies, warmUp } = options;
  if (bodies && warmUp >= ticks)
    throw new UserError(
      `The warm-up is part of the ${formatCount(ticks)} ticks, so --warm-up must be less than --ticks.`,
    );
  // Only one engine uses threads, so the others are run once, and recorded as what they are.
  const cores = options.engine.flatMap((engine) =>
    (engine === "wasm-simd" ? options.tickThreads : [1]).map((tickThreads) => ({ engine, tickThreads })),
  );
  if ((bodies?.length ?? 1) * options.seed.length * cores.length > parse.MAX_LIST_VALUES) {
    throw new UserError(`The lists make more than ${formatCount(parse.MAX_LIST_VALUES)} drills.`);
  }
  const settings = options.seed.flatMap((seed) =>
    cores.map((core) => ({ ...core, seed, warmUpTicks: warmUp })),
  );
  if (bodies) return bodies.flatMap((size) => settings.map((it) => ({ ...it, scene, bodies: size, ticks })));
  if (!waveSize)
    throw new UserError("Give --bodies N for the siege, or --wave-size N for a wave on a village.");

  const content = await shared.contentFiles(options.content);
  const save = options.save ? { path: options.save, text: await readTextFile(options.save) } : undefined;
  return settings.map((it) => ({ ...it, waveSize, spawnRate, maxLiveEnemies, content, save }));
}

/** One for each job. They are matched before the long work begins. */
async function readBaselines(
  { baseline, maxSlowdown }: DrillOptions,
  jobs: StressTestJob[],
): Promise<Baseline[]> {
  if (baseline === undefined) {
    if (maxSlowdown === undefined) return [];
    throw new UserError(
      "--max-slowdown needs --baseline FILE, which is what an earlier drill printed with --json.",
    );
  }
  const { matchBaselines } = await import("../tools/drill/baseline.ts");
  const { settingsOf } = await import("../tools/drill/settings.ts");
  return matchBaselines(baseline, await readTextFile(baseline), jobs.map(settingsOf));
}

function tableRow(run: DrillResult): TableRow {
  const { min, max } = spreadOf(run.samples.map(({ meanMs }) => meanMs));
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
    "mean ms": run.meanMs.toFixed(2),
    ...(run.samples.length > 1 && {
      [`over ${run.samples.length} runs`]: `${min.toFixed(2)} to ${max.toFixed(2)}`,
    }),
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
    const label =
      jobs.length > 1 ? `${runs.length + 1}/${jobs.length} ${describeDrill(job)}` : describeDrill(job);
    runs.push(await withProgress(label, (onProgress) => runStressTest(job, onProgress)));
  }
  return runs;
}

async function runOnWorkers(redis: string, jobs: StressTestJob[]): Promise<StressTestResult[]> {
  const { submitJobs } = await import("../tools/queue/submit-jobs.ts");
  return withProgress("On the workers", (onProgress) => submitJobs(redis, "drill", jobs, onProgress));
}

async function drill(options: DrillOptions): Promise<void> {
  const planned = await planJobs(options);
  const baselines = await readBaselines(options, planned);
  const runs = options.runs ?? (maximum(baselines.map(({ samples }) => samples.length)) || 1);
  if (planned.length * runs > parse.MAX_LIST_VALUES)
    throw new UserError(`The lists and --runs make more than ${formatCount(parse.MAX_LIST_VALUES)} runs.`);
  const writeReport = await prepareReportFile(options.report);

  const jobs = inRounds(planned, runs);
  const drills = combineRounds(
    await (options.redis ? runOnWorkers(options.redis, jobs) : runHere(jobs)),
    runs,
  );
  const verdict = judgeDrills(drills, { ...options, baselines });
  const messages = (passed: boolean): string[] =>
    verdict.checks.filter((check) => check.passed === passed).map(({ message }) => message);
  if (options.json) printJson({ ...(drills.length > 1 ? { runs: drills } : drills[0]), verdict });
  else {
    printTable(drills.map(tableRow));
    for (const message of messages(true)) console.log(message);
  }
  printWarnings(verdict.warnings);
  await writeReport?.(stressTestPage(drills, drills.map(tableRow), verdict, options));
  if (!verdict.passed) throw new GateFailure(messages(false).join("\n"));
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
    .optionsGroup("A gate for CI; a drill that fails it exits with 99:")
    .option("--max-p99-ms <n>", "fail if the 99th percentile of a tick is longer", parse.positiveNumber)
    .option(
      "--baseline <file>",
      "compare with what the same drill printed earlier with --json",
      parse.nonBlank,
    )
    .option(
      "--max-slowdown <ratio>",
      `fail if the mean tick over the baseline's is more (default: ${DEFAULT_MAX_SLOWDOWN})`,
      parse.slowdownRatio,
    )
    .optionsGroup("Options:")
    .option(
      "--runs <n>",
      "run each drill this often, and take the median (default: 1, or as the baseline did)",
      parse.wholeNumber(1, MAX_RUNS),
    )
    .option(
      "--warm-up <ticks>",
      "leave each run's first ticks out of its times",
      parse.wholeNumber(0, MAX_TICKS),
      0,
    )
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
        "Record a baseline": "drill --bodies 100000 --runs 5 --warm-up 50 --json > main.json",
        "Fail a change that is more than 10% slower":
          "drill --bodies 100000 --warm-up 50 --baseline main.json --max-slowdown 1.1",
        "Would this village hold against 5,000?":
          "drill --wave-size 5000 --spawn-rate 64 --save village.json",
      }),
    )
    .action(drill);
}
