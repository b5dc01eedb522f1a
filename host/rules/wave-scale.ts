/** How large the run's current wave is and what it pays, on its difficulty and under its omens. */
import type { Content } from "../../content/files.ts";
import { entryAt } from "../../content/lookup.ts";
import { clamp } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import type { RunContext } from "../state/run.ts";
import { omenFactor } from "./campaign.ts";
import { compoundGrowth, ENERGY_CEILING } from "./compound-growth.ts";

/** `size` at wave `from`, grown to wave `to`. It multiplies, because runtimes may round a power differently. */
function grown({ waves }: Content, size: number, from: number, to: number): number {
  const { sizeGrowth, sizeGrowthEasing = 1 } = waves;
  let factor = sizeGrowth;
  for (let wave = 1; wave < to && factor > 1 && size < LIMITS.waveSize; wave++) {
    if (wave >= from) size *= factor;
    factor = 1 + (factor - 1) * sizeGrowthEasing;
  }
  return clamp(Math.round(size), 1, LIMITS.waveSize);
}

function scaleOf(context: RunContext, field: "sizePercent" | "rewardPercent"): number {
  const difficulty = context.content.campaign?.difficulties[context.run.difficulty];
  return ((difficulty?.[field] ?? 100) / 100) * omenFactor(context, field);
}

export function ordinarySize(context: RunContext, scriptPercent: number): number {
  const { content, run } = context;
  const first = ((content.waves.firstSize * scriptPercent) / 100) * scaleOf(context, "sizePercent");
  return grown(content, first, 1, run.currentWave);
}

/** Past the end of the list, Tides grow from the last as ordinary waves do. */
export function tideSize(context: RunContext): number {
  const { content, run } = context;
  if (!content.campaign) throw new Error("This content has no Tides.");
  const { difficulties, tideEveryWaves } = content.campaign;
  const { tideSizes } = difficulties[run.difficulty];
  const listed = Math.min(run.currentWave / tideEveryWaves, tideSizes.length);
  const size = entryAt(tideSizes, listed - 1) * omenFactor(context, "sizePercent");
  return grown(content, size, listed * tideEveryWaves, run.currentWave);
}

export function rewardOf(context: RunContext, scriptPercent: number): number {
  const { firstReward, rewardGrowth } = context.content.economy;
  const first = ((firstReward * scriptPercent) / 100) * scaleOf(context, "rewardPercent");
  return compoundGrowth(first, rewardGrowth, context.run.currentWave - 1, ENERGY_CEILING);
}
