import { type EngineName, ENGINES } from "../../engine/specs.ts";
import { type Lap, type Phase, PHASES, recordOf } from "./timed-siege.ts";
import { mean, median, percentile, type Spread, spread, sum } from "../../common/statistics.ts";

/** Each is one engine's time over another's, for the very same ticks. */
export const RATIOS = {
  "js/wasm-simd": ["js", "wasm-simd"],
  "js/wasm": ["js", "wasm"],
  "wasm/wasm-simd": ["wasm", "wasm-simd"],
} as const;
export type RatioName = keyof typeof RATIOS;
export const RATIO_NAMES = Object.keys(RATIOS) as RatioName[];

export interface EngineFigures {
  /** From the mean tick of the median run, as is `nsPerBody`. */
  ticksPerSecond: number;
  nsPerBody: number;
  /** Over the ticks of all runs. */
  tickMs: { p50: number; p99: number; max: number };
  /** The mean time of a tick in each phase, over all runs. */
  phaseMs: Record<Phase, number>;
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
  engines: Record<EngineName, EngineFigures>;
  /** Over the runs. */
  ratios: Record<RatioName, Spread>;
}

export interface Run {
  laps: Record<EngineName, Lap>;
  kills: number;
  breaches: number;
}

function engineFigures(bodies: number, laps: Lap[]): EngineFigures {
  const first = laps[0] as Lap;
  const meanMs = median(laps.map((lap) => mean(lap.tickMs)));
  const allMs = laps.flatMap((lap) => lap.tickMs);
  return {
    ticksPerSecond: 1000 / meanMs,
    nsPerBody: (meanMs * 1e6) / bodies,
    tickMs: { p50: percentile(allMs, 0.5), p99: percentile(allMs, 0.99), max: percentile(allMs, 1) },
    phaseMs: recordOf(PHASES, (phase) => sum(laps.map((lap) => lap.phaseMs[phase])) / allMs.length),
    traceMs: first.tickMs.map((_, tick) => median(laps.map((lap) => lap.tickMs[tick] as number))),
    hash: first.hash,
  };
}

/** Takes one run or more. */
export function summarize(bodies: number, runs: Run[]): Comparison {
  const { kills, breaches } = runs[0] as Run;
  const lapsOf = (engine: EngineName): Lap[] => runs.map(({ laps }) => laps[engine]);
  return {
    bodies,
    hashesEqual: new Set(ENGINES.flatMap(lapsOf).map((lap) => lap.hash)).size === 1,
    kills,
    breaches,
    engines: recordOf(ENGINES, (engine) => engineFigures(bodies, lapsOf(engine))),
    ratios: recordOf(RATIO_NAMES, (name) => {
      const [over, under] = RATIOS[name];
      return spread(runs.map(({ laps }) => sum(laps[over].tickMs) / sum(laps[under].tickMs)));
    }),
  };
}
