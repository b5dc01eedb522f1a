import type { SceneName } from "../../../host/tools/siege/scene.ts";
import { ENGINE_COLORS } from "../../../host/tools/compare/colors.ts";
import { formatCount, formatNumber, type TableRow } from "../../../host/tools/format.ts";
import { describeBuild, describeMachine } from "../../../host/tools/provenance.ts";
import type { GateVerdict } from "../drill/gate.ts";
import { describeDrill, type DrillResult } from "../drill/runs.ts";
import { barChart, lineChart } from "./charts.ts";
import { type Html, html } from "./html.ts";
import { page, section, table } from "./page.ts";

const REAL_TIME_MS = 50;
/** Of a longer list, only the slowest drills are drawn tick by tick. */
const MAX_TRACES = 12;

const SCENE_SUMMARIES: Record<SceneName, string> = {
  siege: "A walled, towered and garrisoned village under a horde whose dead are replaced.",
  tide: "The siege with crush, fire, blasts, traps, powers and every kind of goblin at work.",
  march: "A horde that walks into a line of traps, and is replaced at the rear.",
};

const nameOf = (drill: DrillResult): string => `${describeDrill(drill)}, seed ${drill.seed}`;

function percentileChart(drills: DrillResult[]): Html {
  const bars = drills.map((drill) => {
    const { p50, p99 } = drill.tickMs;
    const color = ENGINE_COLORS[drill.engine];
    const parts = [
      { name: "median", color, value: p50 },
      { name: "99th percentile", color: `${color}55`, value: p99 - p50 },
    ];
    return { label: nameOf(drill), parts, text: `${formatNumber(p50)} / ${formatNumber(p99)}` };
  });
  return barChart("Median / 99th percentile", bars);
}

function traceChart(drill: DrillResult): Html {
  const line = { name: drill.engine, color: ENGINE_COLORS[drill.engine], values: drill.traceMs };
  return lineChart(
    nameOf(drill),
    [line],
    [`tick ${formatCount(drill.warmUpTicks + 1)}`, `tick ${formatCount(drill.ticks)}`],
  );
}

/** Of several drills, each figure is the highest that any of them reached. */
function headlines(drills: DrillResult[], maxP99Ms: number | undefined): TableRow {
  const highest = (of: (drill: DrillResult) => number): number => Math.max(...drills.map(of));
  const ofAll = drills.length > 1 ? ", highest of any drill" : "";
  const goal = maxP99Ms === undefined ? "in real time" : `within the limit of ${maxP99Ms} ms`;
  const passed = drills.filter(({ tickMs }) => tickMs.p99 <= (maxP99Ms ?? REAL_TIME_MS)).length;
  return {
    [`Median tick${ofAll}`]: `${formatNumber(highest((drill) => drill.tickMs.p50))} ms`,
    [`99th percentile${ofAll}`]: `${formatNumber(highest((drill) => drill.tickMs.p99))} ms`,
    [`Peak memory${ofAll}`]: `${(highest((drill) => drill.peakRssBytes) / 1e6).toFixed(0)} MB`,
    [`Drills ${goal} at p99`]: `${formatCount(passed)} of ${formatCount(drills.length)}`,
  };
}

function checksSection({ checks }: GateVerdict): Html[] {
  const lines = checks.map(
    ({ passed, message }) => html`<div><b>${passed ? "Passed." : "Failed."}</b> ${message}</div>`,
  );
  return lines.length > 0
    ? [section("Checks", "A ratio's range is its 95% confidence interval.", lines)]
    : [];
}

function describeMethod(drills: DrillResult[]): string {
  const { samples, warmUpTicks, version, rules } = drills[0] as DrillResult;
  const machines = new Set(drills.flatMap(({ machines }) => machines.map(describeMachine)));
  return [
    samples.length > 1 ? `Each time is the median of ${samples.length} runs` : "Each drill was run once",
    `${warmUpTicks > 0 ? `Ticks 1 to ${formatCount(warmUpTicks)} are` : "No tick is"} left out as warm-up`,
    `${describeBuild({ version, rules })}, on ${[...machines].join(" and ")}.`,
  ].join(". ");
}

/** `rows` is the table that the command prints. `inputs` are the files and the limit that it was given. */
export function stressTestPage(
  drills: DrillResult[],
  rows: TableRow[],
  verdict: GateVerdict,
  inputs: { save?: string; content?: string[]; maxP99Ms?: number },
): Html {
  const slowestFirst = drills.toSorted((one, other) => other.tickMs.p99 - one.tickMs.p99);
  const slowest = slowestFirst[0] as DrillResult;
  const village = inputs.save === undefined ? "a fresh village" : `the village in ${inputs.save}`;
  const content = inputs.content === undefined ? "" : `, with the content in ${inputs.content.join(", ")}`;
  const subject =
    "bodies" in slowest
      ? SCENE_SUMMARIES[slowest.scene]
      : `A wave of ${formatCount(slowest.waveSize)} against ${village}${content}.`;
  const failure = verdict.checks.find(({ passed }) => !passed)?.message;
  return page({
    title: `${"bodies" in slowest ? "Siege" : "Wave"} drill${failure ? ": failed" : ""}`,
    summary: failure ? `${subject} ${failure}` : subject,
    warnings: verdict.warnings,
    headlines: headlines(drills, inputs.maxP99Ms),
    sections: [
      ...checksSection(verdict),
      section(
        "Drills",
        `Milliseconds a tick. Real time is ${REAL_TIME_MS}.`,
        percentileChart(drills),
        table(rows),
      ),
      section(
        "Tick by tick",
        "Milliseconds a tick, the drills with the highest 99th percentile first. A long drill shows the worst tick of each stretch.",
        slowestFirst.slice(0, MAX_TRACES).map(traceChart),
      ),
    ],
    footer: describeMethod(drills),
  });
}
