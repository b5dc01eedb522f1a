/** A comparison as rows of text, so that the terminal, the report and the lab show the same figures. */
import { ENGINES } from "../../engine/specs.ts";
import { type Comparison, RATIO_NAMES } from "./results.ts";
import { PHASES, recordOf } from "./timed-siege.ts";
import type { Spread } from "../../common/statistics.ts";

/** The keys are the headings. */
export type Row = Record<string, string>;

/** Three significant digits, or the whole number from 1,000 up. */
export function figure(value: number): string {
  const digits = { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };
  return value.toLocaleString("en-US", value < 1000 ? digits : { maximumFractionDigits: 0 });
}

function spreadText({ median, min, max }: Spread): string {
  return median.toFixed(2) + (min === max ? "" : ` (${min.toFixed(2)} to ${max.toFixed(2)})`);
}

const sizeOf = ({ bodies }: Comparison): Row => ({ bodies: bodies.toLocaleString("en-US") });

export function speedRows(comparison: Comparison): Row[] {
  return ENGINES.map((engine) => {
    const { ticksPerSecond, nsPerBody, tickMs, hash } = comparison.engines[engine];
    return {
      ...sizeOf(comparison),
      engine,
      "ticks/s": figure(ticksPerSecond),
      "ns a body": figure(nsPerBody),
      "p50 ms": tickMs.p50.toFixed(2),
      "p99 ms": tickMs.p99.toFixed(2),
      hash: hash.slice(0, 8),
    };
  });
}

export function ratioRow(comparison: Comparison): Row {
  return {
    ...sizeOf(comparison),
    ...recordOf(RATIO_NAMES, (name) => spreadText(comparison.ratios[name])),
    hashes: comparison.hashesEqual ? "equal" : "DIFFER",
  };
}

export function phaseRows(comparison: Comparison): Row[] {
  return ENGINES.map((engine) => ({
    ...sizeOf(comparison),
    engine,
    ...recordOf(PHASES, (phase) => comparison.engines[engine].phaseMs[phase].toFixed(3)),
  }));
}

/** What the ratios mean, in a sentence. */
export function verdict({ bodies, ratios, hashesEqual }: Comparison): string {
  const size = `At ${bodies.toLocaleString("en-US")} ${bodies === 1 ? "body" : "bodies"}`;
  if (!hashesEqual)
    return `${size} the engines ended in different states, so their times cannot be compared.`;
  const [all, wasm, simd] = RATIO_NAMES.map((name) => ratios[name].median.toFixed(2));
  return `${size} Wasm with SIMD runs at ${all} times the speed of JavaScript: a factor of ${wasm} from Wasm itself, and ${simd} from SIMD.`;
}
