import {
  mean,
  median,
  type Percentiles,
  percentiles,
  type Spread,
  spreadOf,
  sum,
} from "../../common/statistics.ts";
import { THREADED_BODIES } from "../../engine/index.ts";
import { type TimedPhase, PHASES, recordOf, type SiegeTimings } from "./timed-siege.ts";
import { type ByVariant, type Variant, variantsFor } from "./variants.ts";

/** Each is one variant's time over another's, for the very same ticks. */
const RATIOS = ["js/wasm-simd", "js/wasm", "wasm/wasm-simd"] as const;
const THREADED_RATIOS = ["js/wasm-threads", "wasm-simd/wasm-threads"] as const;
type Ratios = Record<(typeof RATIOS)[number], Spread> &
  Partial<Record<(typeof THREADED_RATIOS)[number], Spread>>;

/** What makes the fastest variant faster than JavaScript. */
export type Gains = Record<"wasm" | "simd" | "threads", number>;

export interface EngineResult {
  /** From the mean tick of the median run, as is `nsPerBody`. */
  ticksPerSecond: number;
  nsPerBody: number;
  /** Over the ticks of all runs. */
  tickMs: Percentiles;
  /** The mean time of a tick in each phase, over all runs. */
  phaseMs: Record<TimedPhase, number>;
  /** For each tick of the siege in order, its median time among the runs. */
  traceMs: number[];
  hash: string;
}

/** The three engines at one size of horde. */
export interface Comparison {
  bodies: number;
  /** Those of the threaded variant; 1 if there is none. */
  tickThreads: number;
  /** Whether every run on every engine ended in the same state. */
  hashesEqual: boolean;
  kills: number;
  breaches: number;
  engines: ByVariant<EngineResult>;
  /** Over the runs. */
  ratios: Ratios;
  /** Of the gain over JavaScript. They add up to 1, unless there is no gain. */
  shares: Gains;
}

export interface EngineTimings {
  timings: ByVariant<SiegeTimings>;
  kills: number;
  breaches: number;
}

function engineResult(bodies: number, timings: SiegeTimings[]): EngineResult {
  const first = timings[0] as SiegeTimings;
  const meanMs = median(timings.map((timing) => mean(timing.tickMs)));
  const allMs = timings.flatMap((timing) => timing.tickMs);
  return {
    ticksPerSecond: 1000 / meanMs,
    nsPerBody: (meanMs * 1e6) / bodies,
    tickMs: percentiles(allMs),
    phaseMs: recordOf(PHASES, (phase) => sum(timings.map((timing) => timing.phaseMs[phase])) / allMs.length),
    traceMs: first.tickMs.map((_, tick) => median(timings.map((timing) => timing.tickMs[tick] as number))),
    hash: first.hash,
  };
}

/** Any difference that threads seem to make to a horde too small for them is noise. */
export function factorsOf(bodies: number, ratios: Ratios): Gains {
  return {
    wasm: ratios["js/wasm"].median,
    simd: ratios["wasm/wasm-simd"].median,
    threads: bodies < THREADED_BODIES ? 1 : (ratios["wasm-simd/wasm-threads"]?.median ?? 1),
  };
}

/** Factors multiply, so their shares go by their logarithms: two doublings count alike, whichever comes first. */
function sharesOf(factors: Gains): Gains {
  // eslint-disable-next-line no-restricted-properties -- A measurement is no part of a game.
  const gainOf = (factor: number): number => Math.log(Math.max(1, factor));
  const whole = sum(Object.values(factors).map(gainOf));
  return recordOf(["wasm", "simd", "threads"], (name) => (whole > 0 ? gainOf(factors[name]) / whole : 0));
}

/** Takes one run or more. */
export function compareTimings(bodies: number, tickThreads: number, runs: EngineTimings[]): Comparison {
  const { kills, breaches } = runs[0] as EngineTimings;
  const variants = variantsFor(tickThreads);
  const timingsOf = (variant: Variant): SiegeTimings[] =>
    runs.map(({ timings }) => timings[variant] as SiegeTimings);
  const ratios = recordOf(tickThreads > 1 ? [...RATIOS, ...THREADED_RATIOS] : RATIOS, (name) => {
    const [over = [], under = []] = (name.split("/") as Variant[]).map((variant) =>
      timingsOf(variant).map(({ tickMs }) => sum(tickMs)),
    );
    return spreadOf(over.map((ms, run) => ms / (under[run] as number)));
  });
  return {
    bodies,
    tickThreads,
    hashesEqual: new Set(variants.flatMap(timingsOf).map((timing) => timing.hash)).size === 1,
    kills,
    breaches,
    engines: recordOf(variants, (variant) => engineResult(bodies, timingsOf(variant))),
    ratios,
    shares: sharesOf(factorsOf(bodies, ratios)),
  };
}
