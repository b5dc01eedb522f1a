import {
  mean,
  median,
  type Percentiles,
  percentiles,
  type Spread,
  spreadOf,
  sum,
} from "../../common/statistics.ts";
import { type EngineName, ENGINES } from "../../engine/index.ts";
import { type TimedPhase, PHASES, recordOf, type SiegeTimings } from "./timed-siege.ts";

/** Each is one engine's time over another's, for the very same ticks. */
export const RATIOS = {
  "js/wasm-simd": ["js", "wasm-simd"],
  "js/wasm": ["js", "wasm"],
  "wasm/wasm-simd": ["wasm", "wasm-simd"],
} as const;
export type RatioName = keyof typeof RATIOS;
export const RATIO_NAMES = Object.keys(RATIOS) as RatioName[];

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
  /** Whether every run on every engine ended in the same state. */
  hashesEqual: boolean;
  kills: number;
  breaches: number;
  engines: Record<EngineName, EngineResult>;
  /** Over the runs. */
  ratios: Record<RatioName, Spread>;
}

export interface EngineTimings {
  timings: Record<EngineName, SiegeTimings>;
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

/** Takes one run or more. */
export function compareTimings(bodies: number, runs: EngineTimings[]): Comparison {
  const { kills, breaches } = runs[0] as EngineTimings;
  const timingsOf = (engine: EngineName): SiegeTimings[] => runs.map(({ timings }) => timings[engine]);
  return {
    bodies,
    hashesEqual: new Set(ENGINES.flatMap(timingsOf).map((timing) => timing.hash)).size === 1,
    kills,
    breaches,
    engines: recordOf(ENGINES, (engine) => engineResult(bodies, timingsOf(engine))),
    ratios: recordOf(RATIO_NAMES, (name) => {
      const [over, under] = RATIOS[name];
      return spreadOf(runs.map(({ timings }) => sum(timings[over].tickMs) / sum(timings[under].tickMs)));
    }),
  };
}
