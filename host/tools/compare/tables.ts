/** A comparison as rows of text, so that the terminal, the report and the lab show the same numbers. */
import { THREADED_BODIES } from "../../engine/index.ts";
import { formatBodies, formatCount, formatNumber, type TableRow } from "../format.ts";
import { formatInterval } from "../intervals.ts";
import { describeBuild } from "../provenance.ts";
import type { CompareResult } from "./result.ts";
import type { Comparison, Ratio } from "./timing-statistics.ts";
import { PHASES, recordOf } from "./timed-siege.ts";
import { entriesOf, THREADED } from "./variants.ts";

export const RATIOS_CAPTION = "Ratios of time (95% confidence interval)";

function ratioText({ estimate, interval }: Ratio): string {
  return estimate.toFixed(2) + (interval ? ` (${formatInterval(interval)})` : "");
}

const sizeOf = ({ bodies }: Comparison): TableRow => ({ bodies: formatCount(bodies) });

export function speedRows(comparison: Comparison): TableRow[] {
  return entriesOf(comparison.engines).map(([engine, { ticksPerSecond, nsPerBody, tickMs, hash }]) => {
    return {
      ...sizeOf(comparison),
      engine,
      "ticks/s": formatNumber(ticksPerSecond),
      "ns a body": formatNumber(nsPerBody),
      "p50 ms": tickMs?.p50.toFixed(2) ?? "–",
      "p99 ms": tickMs?.p99.toFixed(2) ?? "–",
      hash: hash.slice(0, 8),
    };
  });
}

export function ratioRow(comparison: Comparison): TableRow {
  return {
    ...sizeOf(comparison),
    ...Object.fromEntries(Object.entries(comparison.ratios).map(([name, ratio]) => [name, ratioText(ratio)])),
    hashes: comparison.hashesEqual ? "equal" : "DIFFER",
  };
}

export function phaseRows(comparison: Comparison): TableRow[] {
  return entriesOf(comparison.engines).map(([engine, { phaseMs }]) => ({
    ...sizeOf(comparison),
    engine,
    ...recordOf(PHASES, (phase) => phaseMs[phase].toFixed(3)),
  }));
}

export function tablesOf(sizes: Comparison[]): { caption: string; rows: TableRow[] }[] {
  return [
    { caption: "Speed", rows: sizes.flatMap(speedRows) },
    { caption: "Milliseconds of a tick in each phase", rows: sizes.flatMap(phaseRows) },
    { caption: RATIOS_CAPTION, rows: sizes.map(ratioRow) },
  ];
}

export function describeMethod(result: CompareResult): string {
  const { scene, seed, runs, ticks, tickThreads } = result;
  const threads = tickThreads > 1 ? `, but ${THREADED} is wasm-simd on ${tickThreads}` : "";
  return (
    `${describeBuild(result)}. The ${scene} with seed ${seed}, ${runs} × ${formatCount(ticks)} ticks on each engine, ` +
    `warmed up and taking turns. Each has one thread${threads}.`
  );
}

/** What the ratios mean, in a few sentences. */
export function describeComparison(comparison: Comparison): string {
  const { bodies, tickThreads, speedup, factors, shares, hashesEqual } = comparison;
  const size = `At ${formatBodies(bodies)}`;
  if (!hashesEqual)
    return `${size} the engines ended in different states, so their times cannot be compared.`;
  const part = (name: keyof typeof shares, cause: string): string =>
    `${factors[name].toFixed(2)} from ${cause} (${Math.round(100 * shares[name])}%${name === "wasm" ? " of the gain" : ""})`;
  const [wasm, simd] = [part("wasm", "Wasm itself"), part("simd", "SIMD")];
  const range = speedup.interval ? ` (${formatInterval(speedup.interval)})` : "";
  const speed = `runs at ${speedup.estimate.toFixed(2)} times the speed of JavaScript${range}: a factor of`;
  if (tickThreads > 1 && bodies >= THREADED_BODIES)
    return `${size} Wasm with SIMD on ${tickThreads} threads ${speed} ${wasm}, ${simd}, and ${part("threads", "threads")}.`;
  const unused = tickThreads > 1 ? ` A horde under ${formatCount(THREADED_BODIES)} stays on one thread.` : "";
  return `${size} Wasm with SIMD ${speed} ${wasm}, and ${simd}.${unused}`;
}
