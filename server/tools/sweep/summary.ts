import { maximum, mean, percentile, sum } from "../../../host/common/statistics.ts";
import { TICKS_PER_SECOND } from "../../../host/engine/index.ts";
import type { SweepRun } from "./run.ts";

export interface SweepSummary {
  /** The runs that cleared every wave asked for. */
  wins: number;
  wavesCleared: { min: number; mean: number; max: number };
  failures: number;
  /** In game time, over every wave fought, by nearest rank. */
  waveSeconds: { median: number; max: number };
  /** The most goblins on the field at once. */
  liveMax: number;
}

export function summarizeSweep(runs: readonly SweepRun[], waves: number): SweepSummary {
  const cleared = runs.map(({ wavesCleared }) => wavesCleared);
  const attempts = runs.flatMap((run) => run.attempts);
  const seconds = attempts.map(({ ticks }) => ticks / TICKS_PER_SECOND);
  return {
    wins: cleared.filter((count) => count === waves).length,
    wavesCleared: { min: Math.min(...cleared), mean: mean(cleared), max: maximum(cleared) },
    failures: sum(runs.map(({ failures }) => failures)),
    waveSeconds: { median: percentile(seconds, 0.5), max: maximum(seconds) },
    liveMax: maximum(attempts.map(({ liveMax }) => liveMax)),
  };
}
