import type { SceneName } from "../../../host/tools/siege/scene.ts";
import { ENGINE_COLORS } from "../../../host/tools/compare/colors.ts";
import { formatCount, formatNumber, type TableRow } from "../../../host/tools/format.ts";
import type { StressTestResult } from "../drill/stress-test.ts";
import { describeMachine, thisMachine } from "../machine.ts";
import { barChart, lineChart } from "./charts.ts";
import type { Html } from "./html.ts";
import { page, section, table } from "./page.ts";

const REAL_TIME_MS = 50;
/** Of a longer list, only the slowest runs are drawn tick by tick. */
const MAX_TRACES = 12;

const SCENE_SUMMARIES: Record<SceneName, string> = {
  siege: "A walled, towered and garrisoned village under a horde whose dead are replaced.",
  tide: "The siege with crush, fire, blasts, traps, powers and every kind of goblin at work.",
  march: "A horde that walks into a line of traps, and is replaced at the rear.",
};

export function describeEngine({
  engine,
  tickThreads,
}: Pick<StressTestResult, "engine" | "tickThreads">): string {
  return tickThreads > 1 ? `${engine} with ${tickThreads} threads` : engine;
}

const sizeOf = (run: StressTestResult): number => ("bodies" in run ? run.bodies : run.waveSize);
const nameOf = (run: StressTestResult): string =>
  `${formatCount(sizeOf(run))} on ${describeEngine(run)}, seed ${run.seed}`;

function percentileChart(runs: StressTestResult[]): Html {
  const bars = runs.map((run) => {
    const { p50, p99 } = run.tickMs;
    const color = ENGINE_COLORS[run.engine];
    const parts = [
      { name: "median", color, value: p50 },
      { name: "99th percentile", color: `${color}55`, value: p99 - p50 },
    ];
    return { label: nameOf(run), parts, text: `${formatNumber(p50)} / ${formatNumber(p99)}` };
  });
  return barChart("Median / 99th percentile", bars);
}

function traceChart(run: StressTestResult): Html {
  const line = { name: run.engine, color: ENGINE_COLORS[run.engine], values: run.traceMs };
  return lineChart(nameOf(run), [line], ["tick 1", `tick ${formatCount(run.ticks)}`]);
}

/** The runs whose 99th percentile is longer than the limit, the slowest first. */
const runsOver = (runs: StressTestResult[], limitMs: number): StressTestResult[] =>
  runs.filter((run) => run.tickMs.p99 > limitMs).sort((one, other) => other.tickMs.p99 - one.tickMs.p99);

/** Of several runs, each figure is the highest that any of them reached. */
function headlines(runs: StressTestResult[], maxP99Ms: number | undefined): TableRow {
  const highest = (of: (run: StressTestResult) => number): number => Math.max(...runs.map(of));
  const ofAll = runs.length > 1 ? ", highest of any run" : "";
  const goal = maxP99Ms === undefined ? "in real time" : `within the limit of ${maxP99Ms} ms`;
  const passed = runs.length - runsOver(runs, maxP99Ms ?? REAL_TIME_MS).length;
  return {
    [`Median tick${ofAll}`]: `${formatNumber(highest((run) => run.tickMs.p50))} ms`,
    [`99th percentile${ofAll}`]: `${formatNumber(highest((run) => run.tickMs.p99))} ms`,
    [`Peak memory${ofAll}`]: `${(highest((run) => run.peakRssBytes) / 1e6).toFixed(0)} MB`,
    [`Runs ${goal} at p99`]: `${formatCount(passed)} of ${formatCount(runs.length)}`,
  };
}

/** The sentence with which a stress test fails its `--max-p99-ms`, or null if it does not. */
export function describeMissedLimit(runs: StressTestResult[], maxP99Ms = Infinity): string | null {
  const [slowest] = runsOver(runs, maxP99Ms);
  if (!slowest) return null;
  return `The p99 tick of ${formatCount(sizeOf(slowest))} bodies on ${describeEngine(slowest)}, seed ${slowest.seed}, took ${slowest.tickMs.p99} ms, over the limit of ${maxP99Ms} ms.`;
}

/** `rows` is the table that the command prints. `inputs` are the files and the limit that it was given. */
export function stressTestPage(
  runs: StressTestResult[],
  rows: TableRow[],
  inputs: { save?: string; content?: string; maxP99Ms?: number },
): Html {
  const slowestFirst = runs.toSorted((one, other) => other.tickMs.p99 - one.tickMs.p99);
  const slowest = slowestFirst[0] as StressTestResult;
  const village = inputs.save === undefined ? "a fresh village" : `the village in ${inputs.save}`;
  const content = inputs.content === undefined ? "" : `, with the content in ${inputs.content}`;
  const subject =
    "bodies" in slowest
      ? SCENE_SUMMARIES[slowest.scene]
      : `A wave of ${formatCount(slowest.waveSize)} against ${village}${content}.`;
  const failure = describeMissedLimit(runs, inputs.maxP99Ms);
  return page({
    title: `${"bodies" in slowest ? "Siege" : "Wave"} drill${failure ? ": failed" : ""}`,
    summary: failure ? `${subject} ${failure}` : subject,
    headlines: headlines(runs, inputs.maxP99Ms),
    sections: [
      section(
        "Runs",
        `Milliseconds a tick. Real time is ${REAL_TIME_MS}.`,
        percentileChart(runs),
        table(rows),
      ),
      section(
        "Tick by tick",
        "Milliseconds a tick, the runs with the highest 99th percentile first. A long run shows the worst tick of each stretch.",
        slowestFirst.slice(0, MAX_TRACES).map(traceChart),
      ),
    ],
    footer: `No tick is left out as warm-up. Written on ${describeMachine(thisMachine())}.`,
  });
}
