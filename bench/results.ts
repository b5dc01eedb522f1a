import type { Clock } from "../host/tools/compare/clock.ts";
import type { TableRow } from "../host/tools/format.ts";
import type { EarlierCommit } from "./earlier-commit.ts";

/** A target holds a ratio of two measurements from one run to a bound. The ratio is null if it was not measured. */
export type Target = { measure: string; ratio: number | null; from: string } & (
  { atLeast: number } | { atMost: number }
);

/** In place of the figures of a target that compares with an earlier commit, when none is given. */
export const NEEDS_AGAINST = { ratio: null, from: "it needs `--against COMMIT`" };

/** What a suite found, as plain JSON. */
export interface SuiteResult {
  targets?: Target[];
  /** By their captions. */
  tables?: Record<string, TableRow[]>;
}

/** A suite throws if its scene did not play out as it should, since its figures would then mean nothing. */
export type Suite = (nowMs: Clock, against: EarlierCommit | null) => Promise<SuiteResult>;

export function isTargetMet(target: Target): boolean {
  if (target.ratio === null) return false;
  return "atLeast" in target ? target.ratio >= target.atLeast : target.ratio <= target.atMost;
}
