/** How large the run's current wave is and what it pays, on its difficulty. */
import type { Content } from "../../content/files.ts";
import { entryAt } from "../../content/lookup.ts";
import { clamp } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import type { RunContext } from "../state/run.ts";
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

export function ordinarySize({ content, run }: RunContext, scriptPercent: number): number {
  const scale = (content.campaign?.difficulties[run.difficulty].sizePercent ?? 100) / 100;
  return grown(content, ((content.waves.firstSize * scriptPercent) / 100) * scale, 1, run.currentWave);
}

/** Past the end of the list, Tides grow from the last as ordinary waves do. */
export function tideSize({ content, run }: RunContext): number {
  if (!content.campaign) throw new Error("This content has no Tides.");
  const { difficulties, tideEveryWaves } = content.campaign;
  const { tideSizes } = difficulties[run.difficulty];
  const listed = Math.min(run.currentWave / tideEveryWaves, tideSizes.length);
  return grown(content, entryAt(tideSizes, listed - 1), listed * tideEveryWaves, run.currentWave);
}

export function rewardOf({ content, run }: RunContext, scriptPercent: number): number {
  const { firstReward, rewardGrowth } = content.economy;
  const scale = (content.campaign?.difficulties[run.difficulty].rewardPercent ?? 100) / 100;
  const first = ((firstReward * scriptPercent) / 100) * scale;
  return compoundGrowth(first, rewardGrowth, run.currentWave - 1, ENERGY_CEILING);
}
