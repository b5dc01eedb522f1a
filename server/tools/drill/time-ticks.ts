import { setImmediate } from "node:timers/promises";
import { peaks } from "../../../host/common/statistics.ts";

const PROGRESS_EVERY_MS = 100;

export interface Timing {
  ticks: number;
  tickMs: { p50: number; p99: number; max: number };
  /** The largest resident size of the process, read after every tick. */
  peakRssBytes: number;
  /** The ticks in order, thinned for a chart. */
  traceMs: number[];
}

/** The nearest-rank percentiles, to a microsecond. */
export function percentiles(samplesMs: readonly number[]): Timing["tickMs"] {
  const sorted = Float64Array.from(samplesMs).sort();
  const at = (share: number): number =>
    Number((sorted[Math.ceil(share * sorted.length) - 1] ?? 0).toFixed(3));
  return { p50: at(0.5), p99: at(0.99), max: at(1) };
}

/**
 * Times every call of `tick`, the first too. `afterTick` is not timed, and returns the share of the drill that is
 * done; at 1 the drill ends.
 */
export async function timeTicks(
  tick: () => void,
  afterTick: (ticks: number) => number,
  onProgress: (share: number) => void,
): Promise<Timing> {
  const samplesMs: number[] = [];
  let peakRssBytes = 0;
  for (let share = 0, reportedMs = 0; share < 1;) {
    const startMs = performance.now();
    tick();
    samplesMs.push(performance.now() - startMs);
    peakRssBytes = Math.max(peakRssBytes, process.memoryUsage.rss());
    share = afterTick(samplesMs.length);
    if (startMs - reportedMs < PROGRESS_EVERY_MS) continue;
    reportedMs = startMs;
    onProgress(share);
    await setImmediate();
  }
  return { ticks: samplesMs.length, tickMs: percentiles(samplesMs), peakRssBytes, traceMs: peaks(samplesMs) };
}
