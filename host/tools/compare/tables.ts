/** A comparison as rows of text, so that the terminal, the report and the lab show the same numbers. */
import type { Spread } from "../../common/statistics.ts";
import { THREADED_BODIES } from "../../engine/index.ts";
import { formatCount, formatNumber, type TableRow } from "../format.ts";
import { type Comparison, factorsOf } from "./timing-statistics.ts";
import { PHASES, recordOf } from "./timed-siege.ts";
import { entriesOf, THREADED } from "./variants.ts";

function rangeText({ median, min, max }: Spread): string {
  return median.toFixed(2) + (min === max ? "" : ` (${min.toFixed(2)} to ${max.toFixed(2)})`);
}

const sizeOf = ({ bodies }: Comparison): TableRow => ({ bodies: formatCount(bodies) });

export function speedRows(comparison: Comparison): TableRow[] {
  return entriesOf(comparison.engines).map(([engine, { ticksPerSecond, nsPerBody, tickMs, hash }]) => {
    return {
      ...sizeOf(comparison),
      engine,
      "ticks/s": formatNumber(ticksPerSecond),
      "ns a body": formatNumber(nsPerBody),
      "p50 ms": tickMs.p50.toFixed(2),
      "p99 ms": tickMs.p99.toFixed(2),
      hash: hash.slice(0, 8),
    };
  });
}

export function ratioRow(comparison: Comparison): TableRow {
  return {
    ...sizeOf(comparison),
    ...Object.fromEntries(Object.entries(comparison.ratios).map(([name, ratio]) => [name, rangeText(ratio)])),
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

export function describeThreads(tickThreads: number): string {
  return tickThreads > 1
    ? `Each has one thread, but ${THREADED} is wasm-simd on ${tickThreads}.`
    : "Each has one thread.";
}

/** What the ratios mean, in a few sentences. */
export function describeComparison({ bodies, tickThreads, ratios, shares, hashesEqual }: Comparison): string {
  const size = `At ${formatCount(bodies)} ${bodies === 1 ? "body" : "bodies"}`;
  if (!hashesEqual)
    return `${size} the engines ended in different states, so their times cannot be compared.`;
  const factors = factorsOf(bodies, ratios);
  const part = (name: keyof typeof shares, cause: string): string =>
    `${factors[name].toFixed(2)} from ${cause} (${Math.round(100 * shares[name])}%${name === "wasm" ? " of the gain" : ""})`;
  const [wasm, simd] = [part("wasm", "Wasm itself"), part("simd", "SIMD")];
  const speed = ({ median }: Spread): string =>
    `runs at ${median.toFixed(2)} times the speed of JavaScript: a factor of`;
  const threaded = ratios["js/wasm-threads"];
  if (threaded && bodies >= THREADED_BODIES)
    return `${size} Wasm with SIMD on ${tickThreads} threads ${speed(threaded)} ${wasm}, ${simd}, and ${part("threads", "threads")}.`;
  const unused = threaded ? ` A horde under ${formatCount(THREADED_BODIES)} stays on one thread.` : "";
  return `${size} Wasm with SIMD ${speed(ratios["js/wasm-simd"])} ${wasm}, and ${simd}.${unused}`;
}
