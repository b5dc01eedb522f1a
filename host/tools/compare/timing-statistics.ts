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
import { formatBodies } from "../format.ts";
import { geometricMean, geometricMeanInterval, type Interval, log } from "../intervals.ts";
import { CoarseClockError } from "./clock.ts";
import { noiseWarnings } from "./noise.ts";
import { type TimedPhase, PHASES, recordOf, type SiegeTimings } from "./timed-siege.ts";
import { type ByVariant, type Variant, variantsFor } from "./variants.ts";

/** Each is one variant's time over another's, for the very same ticks. */
const RATIOS = ["js/wasm-simd", "js/wasm", "wasm/wasm-simd"] as const;
const THREADED_RATIOS = ["js/wasm-threads", "wasm-simd/wasm-threads"] as const;
type Ratios = Record<(typeof RATIOS)[number], Ratio> &
  Partial<Record<(typeof THREADED_RATIOS)[number], Ratio>>;

/** A single tick's time means little unless the clock takes this many steps in it. */
const MIN_STEPS_A_TICK = 10;

export interface Ratio extends Spread {
  /** The geometric mean of the samples. */
  estimate: number;
  /** Where the true ratio lies, with 95% confidence. Null after a single run. */
  interval: Interval | null;
  /** One from each run, in order. */
  samples: number[];
}

/** What makes the fastest variant faster than JavaScript. */
export type Gains = Record<"wasm" | "simd" | "threads", number>;

export interface EngineResult {
  /** From the mean tick of the median run, as is `nsPerBody`. */
  ticksPerSecond: number;
  nsPerBody: number;
  /** The mean tick of each run, in order. */
  samplesMs: number[];
  /** Over the ticks of all runs. Null if the clock is too coarse to time one tick. */
  tickMs: Percentiles | null;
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
  /** Of the fastest variant over JavaScript. */
  speedup: Ratio;
  /** They multiply to the speed-up's estimate. */
  factors: Gains;
  /** Of the gain over JavaScript. They add up to 1, unless there is no gain. */
  shares: Gains;
  /** Sentences about ratios that noise or the clock leaves in doubt. */
  warnings: string[];
}

export interface EngineTimings {
  timings: ByVariant<SiegeTimings>;
  kills: number;
  breaches: number;
}

function engineResult(bodies: number, timings: SiegeTimings[], clockStepMs: number): EngineResult {
  const first = timings[0] as SiegeTimings;
  const samplesMs = timings.map((timing) => mean(timing.tickMs));
  if (samplesMs.includes(0)) {
    throw new CoarseClockError(
      `The clock moves in steps of ${clockStepMs} ms, and a whole run of ${formatBodies(bodies)} took less. Use a larger horde.`,
    );
  }
  const meanMs = median(samplesMs);
  const allMs = timings.flatMap((timing) => timing.tickMs);
  return {
    ticksPerSecond: 1000 / meanMs,
    nsPerBody: (meanMs * 1e6) / bodies,
    samplesMs,
    tickMs: meanMs >= MIN_STEPS_A_TICK * clockStepMs ? percentiles(allMs) : null,
    phaseMs: recordOf(PHASES, (phase) => sum(timings.map((timing) => timing.phaseMs[phase])) / allMs.length),
    traceMs: first.tickMs.map((_, tick) => median(timings.map((timing) => timing.tickMs[tick] as number))),
    hash: first.hash,
  };
}

/** Two variants take turns within a run, so whatever slows that run slows both, and cancels here. */
export function ratiosByRun(overMs: number[], underMs: number[]): number[] {
  return overMs.map((ms, run) => ms / (underMs[run] as number));
}

function ratioOf(samples: number[]): Ratio {
  return {
    estimate: geometricMean(samples),
    interval: geometricMeanInterval(samples),
    ...spreadOf(samples),
    samples,
  };
}

/** Any difference that threads seem to make to a horde too small for them is noise. */
function gainsOf(bodies: number, ratios: Ratios): Pick<Comparison, "speedup" | "factors" | "shares"> {
  const threaded: Partial<Ratios> = bodies < THREADED_BODIES ? {} : ratios;
  const factors = {
    wasm: ratios["js/wasm"].estimate,
    simd: ratios["wasm/wasm-simd"].estimate,
    threads: threaded["wasm-simd/wasm-threads"]?.estimate ?? 1,
  };
  return {
    speedup: threaded["js/wasm-threads"] ?? ratios["js/wasm-simd"],
    factors,
    shares: sharesOf(factors),
  };
}

/** Factors multiply, so their shares go by their logarithms: two doublings count alike, whichever comes first. */
function sharesOf(factors: Gains): Gains {
  const gainOf = (factor: number): number => log(Math.max(1, factor));
  const whole = sum(Object.values(factors).map(gainOf));
  return recordOf(["wasm", "simd", "threads"], (name) => (whole > 0 ? gainOf(factors[name]) / whole : 0));
}

/** Takes one run or more. */
export function compareTimings(
  { bodies, ticks, tickThreads }: Record<"bodies" | "ticks" | "tickThreads", number>,
  runs: EngineTimings[],
  clockStepMs: number,
): Comparison {
  const { kills, breaches } = runs[0] as EngineTimings;
  const variants = variantsFor(tickThreads);
  const timingsOf = (variant: Variant): SiegeTimings[] =>
    runs.map(({ timings }) => timings[variant] as SiegeTimings);
  const engines = recordOf(variants, (variant) => engineResult(bodies, timingsOf(variant), clockStepMs));
  const ratios = recordOf(tickThreads > 1 ? [...RATIOS, ...THREADED_RATIOS] : RATIOS, (name) => {
    const [over, under] = name.split("/") as [Variant, Variant];
    return ratioOf(ratiosByRun(engines[over].samplesMs, engines[under].samplesMs));
  });
  return {
    bodies,
    tickThreads,
    hashesEqual: new Set(variants.flatMap(timingsOf).map((timing) => timing.hash)).size === 1,
    kills,
    breaches,
    engines,
    ratios,
    ...gainsOf(bodies, ratios),
    warnings: noiseWarnings({ bodies, engines, ratios }, ticks, clockStepMs),
  };
}
