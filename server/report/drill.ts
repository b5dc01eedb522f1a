import { ENGINE_COLORS } from "../../host/compare/colors.ts";
import { figure, type Row } from "../../host/compare/tables.ts";
import { grouped } from "../cli/values.ts";
import { describeMachine, thisMachine } from "../compare/machine.ts";
import type { DrillResult } from "../drill/run.ts";
import { barChart, lineChart } from "./charts.ts";
import type { Html } from "./html.ts";
import { page, section, table } from "./page.ts";

const REAL_TIME_MS = 50;
/** Of a longer list, only the slowest runs are drawn tick by tick. */
const MAX_TRACES = 12;

const sizeOf = (run: DrillResult): number => ("bodies" in run ? run.bodies : run.waveSize);
const nameOf = (run: DrillResult): string => `${grouped(sizeOf(run))} on ${run.engine}, seed ${run.seed}`;

function percentileChart(runs: DrillResult[]): Html {
  const bars = runs.map((run) => {
    const { p50, p99 } = run.tickMs;
    const color = ENGINE_COLORS[run.engine];
    const parts = [
      { name: "median", color, value: p50 },
      { name: "99th percentile", color: `${color}55`, value: p99 - p50 },
    ];
    return { label: nameOf(run), parts, text: `${figure(p50)} / ${figure(p99)}` };
  });
  return barChart("Median / 99th percentile", bars);
}

function traceChart(run: DrillResult): Html {
  const line = { name: run.engine, color: ENGINE_COLORS[run.engine], values: run.traceMs };
  return lineChart(nameOf(run), [line], ["tick 1", `tick ${grouped(run.ticks)}`]);
}

/** `rows` is the table that the command prints. `inputs` names the files that it was given. */
export function drillPage(
  runs: DrillResult[],
  rows: Row[],
  inputs: { save?: string; content?: string },
): Html {
  const slowestFirst = runs.toSorted((one, other) => other.tickMs.p99 - one.tickMs.p99);
  const slowest = slowestFirst[0] as DrillResult;
  const keptUp = runs.filter((run) => run.tickMs.p99 <= REAL_TIME_MS).length;
  const village = inputs.save === undefined ? "a fresh village" : `the village in ${inputs.save}`;
  const content = inputs.content === undefined ? "" : `, with the content in ${inputs.content}`;
  const ofSlowest = runs.length > 1 ? ", slowest run" : "";
  return page({
    title: "bodies" in slowest ? "Siege drill" : "Wave drill",
    summary:
      "bodies" in slowest
        ? "A walled, towered and garrisoned village under a horde whose dead are replaced."
        : `A wave of ${grouped(slowest.waveSize)} against ${village}${content}.`,
    headlines: {
      [`Median tick${ofSlowest}`]: `${figure(slowest.tickMs.p50)} ms`,
      [`99th percentile${ofSlowest}`]: `${figure(slowest.tickMs.p99)} ms`,
      [`Peak memory${ofSlowest}`]: `${(slowest.peakRssBytes / 1e6).toFixed(0)} MB`,
      "Runs in real time at p99": `${grouped(keptUp)} of ${grouped(runs.length)}`,
    },
    sections: [
      section(
        "Runs",
        `Milliseconds a tick. Real time is ${REAL_TIME_MS}.`,
        percentileChart(runs),
        table(rows),
      ),
      section(
        "Tick by tick",
        "Milliseconds a tick, the slowest runs first. A long run shows the worst tick of each stretch.",
        slowestFirst.slice(0, MAX_TRACES).map(traceChart),
      ),
    ],
    footer: `No tick is left out as warm-up. Written on ${describeMachine(thisMachine())}.`,
  });
}
