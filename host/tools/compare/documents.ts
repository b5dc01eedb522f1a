/** A comparison as CSV and as Markdown. */
import { THREADED_BODIES } from "../../engine/index.ts";
import { escapeMarkdown, markdownTable, toCsv } from "../exports.ts";
import { geometricMean, geometricMeanInterval } from "../intervals.ts";
import { describeMachine } from "../provenance.ts";
import type { CompareResult } from "./result.ts";
import { describeComparison, describeMethod, tablesOf } from "./tables.ts";
import { PHASES } from "./timed-siege.ts";
import { ratiosByRun } from "./timing-statistics.ts";
import { entriesOf, THREADED } from "./variants.ts";

/** One row for each size and engine. Each says how it was measured, so that files can be joined. */
export function comparisonCsv(result: CompareResult): string {
  const { scene, seed, ticks, runs, version, rules, sizes } = result;
  const rows = sizes.flatMap(({ bodies, engines, tickThreads, hashesEqual, warnings }) =>
    entriesOf(engines).map(([engine, { ticksPerSecond, nsPerBody, tickMs, phaseMs, samplesMs, hash }]) => {
      const speedups = ratiosByRun(engines.js.samplesMs, samplesMs);
      const interval = geometricMeanInterval(speedups);
      return {
        bodies,
        engine,
        tickThreads: engine === THREADED && bodies >= THREADED_BODIES ? tickThreads : 1,
        speedup: geometricMean(speedups),
        speedupLow: interval?.low,
        speedupHigh: interval?.high,
        ticksPerSecond,
        nsPerBody,
        p50Ms: tickMs?.p50,
        p99Ms: tickMs?.p99,
        maxMs: tickMs?.max,
        ...Object.fromEntries(PHASES.map((phase) => [`${phase}Ms`, phaseMs[phase]])),
        ...{ hash, hashesEqual, warnings: warnings.length, scene, seed, ticks, runs, version, rules },
        machine: describeMachine(result),
      };
    }),
  );
  return toCsv(rows);
}

export function comparisonMarkdown(result: CompareResult): string {
  const { sizes } = result;
  const blocks = [
    "## WebAssembly against JavaScript",
    sizes.map((size) => `- ${describeComparison(size)}`).join("\n"),
    ...sizes.flatMap(({ warnings }) => warnings.map((warning) => `> **Warning:** ${warning}`)),
    ...tablesOf(sizes).map(({ caption, rows }) => `### ${caption}\n\n${markdownTable(rows)}`),
    `${describeMethod(result)} ${escapeMarkdown(describeMachine(result))}.`,
  ];
  return `${blocks.join("\n\n")}\n`;
}
