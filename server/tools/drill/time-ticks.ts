import { setImmediate } from "node:timers/promises";
import { downsamplePeaks, mean, type Percentiles, percentiles } from "../../../host/common/statistics.ts";
import { UserError } from "../../common/user-error.ts";

const PROGRESS_EVERY_MS = 100;

export interface Timing {
  /** With those of the warm-up. */
  ticks: number;
  /** The first ticks, which are left out of every time. */
  warmUpTicks: number;
  meanMs: number;
  tickMs: Percentiles;
  /** The process's CPU time over the time that passed. Under 1, it was kept waiting for a core. */
  cpuShare: number;
  /** The largest resident size of the process, read after every tick. */
  peakRssBytes: number;
  /** The ticks in order, thinned for a chart. */
  traceMs: number[];
}

/** To the tenth of a microsecond, since a small horde's tick takes only some tens. */
export const roundMs = (ms: number): number => Number(ms.toFixed(4));

/** Returns what gives the CPU's share from now on. */
function watchCpu(): () => number {
  const [startUsage, startMs] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(startUsage);
    return Number(((user + system) / 1000 / (performance.now() - startMs)).toFixed(2));
  };
}

/** Times each call of `tick`. `afterTick` is not timed, and returns the share of the work that is done; at 1 it ends. */
export async function timeTicks(
  tick: () => void,
  afterTick: (ticks: number) => number,
  warmUpTicks: number,
  onProgress: (share: number) => void,
): Promise<Timing> {
  const samplesMs: number[] = [];
  let peakRssBytes = 0;
  let readCpuShare: (() => number) | undefined;
  for (let share = 0, reportedMs = 0; share < 1;) {
    if (samplesMs.length === warmUpTicks) readCpuShare = watchCpu();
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
  const ticks = samplesMs.length;
  if (!readCpuShare) throw new UserError(`The drill ended at tick ${ticks}, so --warm-up must be less.`);
  const cpuShare = readCpuShare();
  const timedMs = samplesMs.slice(warmUpTicks);
  return {
    ticks,
    warmUpTicks,
    meanMs: roundMs(mean(timedMs)),
    tickMs: percentiles(timedMs, roundMs),
    cpuShare,
    peakRssBytes,
    traceMs: downsamplePeaks(timedMs),
  };
}
