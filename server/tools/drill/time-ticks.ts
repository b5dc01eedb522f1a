import { setImmediate } from "node:timers/promises";
import { downsamplePeaks, type Percentiles, percentiles } from "../../../host/common/statistics.ts";

const PROGRESS_EVERY_MS = 100;

export interface Timing {
  ticks: number;
  tickMs: Percentiles;
  /** The largest resident size of the process, read after every tick. */
  peakRssBytes: number;
  /** The ticks in order, thinned for a chart. */
  traceMs: number[];
}

const toMicrosecond = (ms: number): number => Number(ms.toFixed(3));

/**
 * Times every call of `tick`, the first too. `afterTick` is not timed, and returns the share of the work that is
 * done; at 1 it ends.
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
  const tickMs = percentiles(samplesMs, toMicrosecond);
  return { ticks: samplesMs.length, tickMs, peakRssBytes, traceMs: downsamplePeaks(samplesMs) };
}
