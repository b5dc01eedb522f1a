/** A comparison as rows of text, so that the terminal, the report and the lab show the same numbers. */
import type { Spread } from "../../common/statistics.ts";
import { ENGINES } from "../../engine/index.ts";
import { formatCount, formatNumber, type TableRow } from "../format.ts";
import { type Comparison, RATIO_NAMES } from "./timing-statistics.ts";
import { PHASES, recordOf } from "./timed-siege.ts";

function rangeText({ median, min, max }: Spread): string {
  return median.toFixed(2) + (min === max ? "" : ` (${min.toFixed(2)} to ${max.toFixed(2)})`);
}

const sizeOf = ({ bodies }: Comparison): TableRow => ({ bodies: formatCount(bodies) });

export function speedRows(comparison: Comparison): TableRow[] {
  return ENGINES.map((engine) => {
    const { ticksPerSecond, nsPerBody, tickMs, hash } = comparison.engines[engine];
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
    ...recordOf(RATIO_NAMES, (name) => rangeText(comparison.ratios[name])),
    hashes: comparison.hashesEqual ? "equal" : "DIFFER",
  };
}

export function phaseRows(comparison: Comparison): TableRow[] {
  return ENGINES.map((engine) => ({
    ...sizeOf(comparison),
    engine,
    ...recordOf(PHASES, (phase) => comparison.engines[engine].phaseMs[phase].toFixed(3)),
  }));
}

/** What the ratios mean, in a sentence. */
export function describeComparison({ bodies, ratios, hashesEqual }: Comparison): string {
  const size = `At ${formatCount(bodies)} ${bodies === 1 ? "body" : "bodies"}`;
  if (!hashesEqual)
    return `${size} the engines ended in different states, so their times cannot be compared.`;
  const [all, wasm, simd] = RATIO_NAMES.map((name) => ratios[name].median.toFixed(2));
  return `${size} Wasm with SIMD runs at ${all} times the speed of JavaScript: a factor of ${wasm} from Wasm itself, and ${simd} from SIMD.`;
}
