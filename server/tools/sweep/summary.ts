import { sum } from "../../../host/common/statistics.ts";
import { TICKS_PER_SECOND } from "../../../host/engine/index.ts";
import type { SweepRun } from "./shape.ts";

export interface Summary {
  /** The runs that cleared every wave asked for. */
  wins: number;
  wavesCleared: { min: number; mean: number; max: number };
  failures: number;
  /** In game time, over every wave fought, by nearest rank. */
  waveSeconds: { median: number; max: number };
  /** The most goblins on the field at once. */
  liveMax: number;
}

const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));

export function summarize(runs: readonly SweepRun[], waves: number): Summary {
  const cleared = runs.map(({ wavesCleared }) => wavesCleared);
  const attempts = runs.flatMap((run) => run.attempts);
  const seconds = attempts.map(({ ticks }) => ticks / TICKS_PER_SECOND).sort((a, b) => a - b);
  return {
    wins: cleared.filter((count) => count === waves).length,
    wavesCleared: { min: Math.min(...cleared), mean: sum(cleared) / runs.length, max: most(cleared) },
    failures: sum(runs.map(({ failures }) => failures)),
    waveSeconds: { median: seconds[Math.ceil(seconds.length / 2) - 1] ?? 0, max: most(seconds) },
    liveMax: most(attempts.map(({ liveMax }) => liveMax)),
  };
}
