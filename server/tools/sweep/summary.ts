import { maximum, mean, percentile, sum, sumBy } from "../../../host/common/statistics.ts";
import { TICKS_PER_SECOND } from "../../../host/engine/index.ts";
import type { WaveAttempt } from "../../../host/tools/bots/campaign.ts";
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
  score: { mean: number; max: number };
  /** By the clock of a player at speed 1, over the waves that were cleared; null where there were none. */
  pace: { ordinarySeconds: Lengths | null; tideSeconds: Lengths | null; firstBlowSeconds: Lengths | null };
  /** From 0 to 1: the share of combat, by that clock, in whose seconds no goblin died. */
  shareWithoutKill: number;
  /** From 0 to 1, by kind of defender, the deadliest first. */
  killShares: Record<string, number>;
  /** Every kind of tower, building and trap, and every hero, that some winning run had. */
  boughtInWins: string[];
}

interface Lengths {
  median: number;
  max: number;
}

function lengthsOf(seconds: readonly number[]): Lengths | null {
  return seconds.length > 0 ? { median: percentile(seconds, 0.5), max: maximum(seconds) } : null;
}

const shareOf = (part: number, whole: number): number =>
  Math.round((1000 * part) / Math.max(1, whole)) / 1000;

function killSharesOf(attempts: readonly WaveAttempt[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const [kind, kills] of attempts.flatMap((it) => Object.entries(it.kills)))
    totals.set(kind, (totals.get(kind) ?? 0) + kills);
  const whole = sum([...totals.values()]);
  const deadliestFirst = [...totals].sort(([, a], [, b]) => b - a);
  return Object.fromEntries(deadliestFirst.map(([kind, kills]) => [kind, shareOf(kills, whole)]));
}

export function summarizeSweep(runs: readonly SweepRun[], waves: number): SweepSummary {
  const cleared = runs.map(({ wavesCleared }) => wavesCleared);
  const attempts = runs.flatMap((run) => run.attempts);
  const seconds = attempts.map(({ ticks }) => ticks / TICKS_PER_SECOND);
  const wins = runs.filter(({ wavesCleared }) => wavesCleared >= waves);
  const scores = runs.map(({ score }) => score);
  const clears = attempts.filter((it) => it.cleared);
  const secondsOf = (isTide: boolean): number[] =>
    clears.filter((it) => it.isTide === isTide).map(({ playerSeconds }) => playerSeconds);
  return {
    wins: wins.length,
    wavesCleared: { min: Math.min(...cleared), mean: mean(cleared), max: maximum(cleared) },
    failures: sum(runs.map(({ failures }) => failures)),
    waveSeconds: { median: percentile(seconds, 0.5), max: maximum(seconds) },
    liveMax: maximum(attempts.map(({ liveMax }) => liveMax)),
    score: { mean: mean(scores), max: maximum(scores) },
    pace: {
      ordinarySeconds: lengthsOf(secondsOf(false)),
      tideSeconds: lengthsOf(secondsOf(true)),
      firstBlowSeconds: lengthsOf(clears.map(({ firstBlowSeconds }) => firstBlowSeconds)),
    },
    shareWithoutKill: shareOf(
      sumBy(attempts, ({ secondsWithoutKill }) => secondsWithoutKill),
      sumBy(attempts, ({ playerSeconds }) => playerSeconds),
    ),
    killShares: killSharesOf(attempts),
    boughtInWins: [...new Set(wins.flatMap(({ bought }) => bought))].sort(),
  };
}
