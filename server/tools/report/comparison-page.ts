import { sum } from "../../../host/common/statistics.ts";
import { ENGINE_COLORS, PHASE_COLORS } from "../../../host/tools/compare/colors.ts";
import type { Comparison } from "../../../host/tools/compare/timing-statistics.ts";
import {
  describeComparison,
  describeMethod,
  RATIOS_CAPTION,
  phaseRows,
  ratioRow,
  speedRows,
} from "../../../host/tools/compare/tables.ts";
import { PHASES } from "../../../host/tools/compare/timed-siege.ts";
import { entriesOf } from "../../../host/tools/compare/variants.ts";
import { formatCount, formatNumber } from "../../../host/tools/format.ts";
import type { CompareResult } from "../../../host/tools/compare/result.ts";
import { describeMachine } from "../../../host/tools/provenance.ts";
import { barChart, legend, lineChart } from "./charts.ts";
import type { Html } from "./html.ts";
import { page, section, table } from "./page.ts";

const PHASE_SWATCHES = PHASES.map((name) => ({ name, color: PHASE_COLORS[name] }));

function speedChart({ bodies, engines }: Comparison): Html {
  const bars = entriesOf(engines).map(([name, { ticksPerSecond: value }]) => {
    return { label: name, parts: [{ name, color: ENGINE_COLORS[name], value }], text: formatNumber(value) };
  });
  return barChart(`${formatCount(bodies)} bodies`, bars);
}

function phaseChart({ bodies, engines }: Comparison): Html {
  const bars = entriesOf(engines).map(([label, { phaseMs }]) => {
    const parts = PHASE_SWATCHES.map((phase) => ({ ...phase, value: phaseMs[phase.name] }));
    return { label, parts, text: `${formatNumber(sum(Object.values(phaseMs)))} ms` };
  });
  return barChart(`${formatCount(bodies)} bodies`, bars);
}

function traceChart({ bodies, kills, breaches, engines }: Comparison, ticks: number): Html {
  return lineChart(
    `${formatCount(bodies)} bodies, ${formatCount(kills)} kills, ${formatCount(breaches)} breaches`,
    entriesOf(engines).map(([name, { traceMs }]) => ({ name, color: ENGINE_COLORS[name], values: traceMs })),
    ["tick 1", `tick ${formatCount(ticks)}`],
  );
}

export function comparePage(result: CompareResult): Html {
  const { sizes, ticks, tickThreads } = result;
  const largest = sizes.reduce((most, size) => (size.bodies > most.bodies ? size : most));
  const simd = largest.engines["wasm-simd"];
  const threaded = largest.ratios["js/wasm-threads"];
  return page({
    title: "WebAssembly against JavaScript",
    summary: describeComparison(sizes.find((size) => !size.hashesEqual) ?? largest),
    warnings: sizes.flatMap(({ warnings }) => warnings),
    headlines: {
      ...(threaded && { [`${tickThreads} threads against JavaScript`]: `${threaded.estimate.toFixed(2)}×` }),
      "SIMD against JavaScript": `${largest.ratios["js/wasm-simd"].estimate.toFixed(2)}×`,
      "Ticks a second, SIMD": formatNumber(simd.ticksPerSecond),
      "Time a body, SIMD": `${formatNumber(simd.nsPerBody)} ns`,
      "Final states": result.hashesEqual ? "Equal" : "Differ",
    },
    sections: [
      section(
        "Ticks a second",
        "Longer is faster. Real time is 20.",
        sizes.map(speedChart),
        table(sizes.flatMap(speedRows)),
      ),
      section(RATIOS_CAPTION, "The geometric mean of the runs.", table(sizes.map(ratioRow))),
      section(
        "Where a tick goes",
        "Milliseconds in each phase. Shorter is faster.",
        legend(PHASE_SWATCHES),
        sizes.map(phaseChart),
        table(sizes.flatMap(phaseRows)),
      ),
      section(
        "Tick by tick",
        "Milliseconds for each tick: the median of the runs.",
        sizes.map((size) => traceChart(size, ticks)),
      ),
    ],
    footer: `${describeMethod(result)} ${describeMachine(result)}.`,
  });
}
