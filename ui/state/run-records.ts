// The table of a player's best runs, as plain data.
import type { Snapshot } from "../../server/protocol/index.ts";

const RUNS_KEPT = 5;

export interface RunRecord extends Pick<Snapshot["run"], "seed" | "difficulty" | "omens" | "score"> {
  contentName: string;
  wavesCleared: number;
  won: boolean;
}

export const recordOf = ({ run, summary, catalog }: Snapshot): RunRecord => ({
  contentName: catalog.contentName,
  seed: run.seed,
  difficulty: run.difficulty,
  omens: run.omens,
  score: summary.score,
  wavesCleared: Math.min(run.currentWave - 1, run.finalWave),
  won: summary.won,
});

/** Runs that were begun alike share one row. */
export const setupKeyOf = ({ contentName, seed, difficulty, omens }: RunRecord): string =>
  JSON.stringify([contentName, seed, difficulty, omens.toSorted()]);

/** Best first. Each content keeps its own few, since a mod's scores mean nothing beside the stock game's. */
export function withRecord(records: readonly RunRecord[], record: RunRecord): RunRecord[] {
  const ranked = [...records, record].filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const distinct = ranked.filter(
    (it, rank) => ranked.findIndex((other) => setupKeyOf(other) === setupKeyOf(it)) === rank,
  );
  return distinct.filter(
    (it) => distinct.filter(({ contentName }) => contentName === it.contentName).indexOf(it) < RUNS_KEPT,
  );
}

function isRecord(stored: unknown): stored is RunRecord {
  const { contentName, seed, difficulty, omens, score, wavesCleared, won } = Object(stored);
  return (
    Array.isArray(omens) &&
    [contentName, difficulty, ...omens].every((text) => typeof text === "string") &&
    [seed, score, wavesCleared].every(Number.isFinite) &&
    typeof won === "boolean"
  );
}

/** Leaves out whatever is damaged. */
export const decodeRecords = (stored: unknown): RunRecord[] =>
  Array.isArray(stored) ? stored.filter(isRecord).reduce(withRecord, []) : [];
