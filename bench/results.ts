import type { Clock } from "../host/tools/compare/timed-siege.ts";
import type { TableRow } from "../host/tools/format.ts";

/** A target holds a ratio of two measurements from one run to a bound. */
export type Target = { measure: string; ratio: number; from: string } & (
  { atLeast: number } | { atMost: number }
);

/** What a suite found, as plain JSON. */
export interface SuiteResult {
  targets?: Target[];
  /** By their captions. */
  tables?: Record<string, TableRow[]>;
}

/** A suite throws if its scene did not play out as it should, since its figures would then mean nothing. */
export type Suite = (nowMs: Clock) => Promise<SuiteResult>;

export function isTargetMet(target: Target): boolean {
  return "atLeast" in target ? target.ratio >= target.atLeast : target.ratio <= target.atMost;
}
