import { sum, sumBy } from "../common/statistics.ts";
import type { Clear, RunContext } from "../state/run.ts";
import { omenFactor } from "./campaign.ts";

/** Before the multiplier. */
export interface Points {
  clears: number;
  land: number;
  endgate: number;
  firstTries: number;
}

export function pointsOf({ content, run }: RunContext): Points {
  const total = (points: number | undefined, measure: (clear: Clear) => number): number =>
    sumBy(run.clears, (clear) => Math.round((points ?? 0) * clear.wave * measure(clear)));
  const rules = content.campaign?.score;
  return {
    clears: total(rules?.perClear, () => 1),
    land: total(rules?.perZoneHeld, ({ zonesHeld }) => zonesHeld),
    endgate: total(rules?.endgateHealth, ({ endgateHealth }) => endgateHealth),
    firstTries: total(rules?.firstTry, ({ attempts }) => Number(attempts === 1)),
  };
}

/** The difficulty's and the omens' together, to a hundredth. */
export function scoreMultiplier(context: RunContext): number {
  const percent = context.content.campaign?.difficulties[context.run.difficulty].scorePercent ?? 100;
  return Math.round(percent * omenFactor(context, "scorePercent")) / 100;
}

export function scoreOf(context: RunContext): number {
  return Math.round(sum(Object.values(pointsOf(context))) * scoreMultiplier(context));
}
