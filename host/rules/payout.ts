import { addPercent } from "../../content/compile.ts";
import { entryAt } from "../../content/lookup.ts";
import { zoneAt, zoneId } from "../map/dimensions.ts";
import type { RunContext } from "../state/run.ts";
import type { Wave } from "../state/wave-schema.ts";
import { traitEffect, upgradePercent } from "./bonuses.ts";
import { isRuin, layoutOf, type Structure } from "./structure-index.ts";

/**
 * The energy that a clear adds: the reward and the village's income, less any advance. Looted zones pay nothing, and
 * take their share of the reward with them.
 */
export function payout(
  context: RunContext,
  wave: Wave,
  survives = (structure: Structure): boolean => !isRuin(structure.state),
  looted: ReadonlySet<string> = new Set(),
): number {
  if (wave.practice) return 0;
  const { village, energyAdvance } = context.run;
  const fromBuildings = layoutOf(context)
    .buildings.filter((it) => survives(it) && !looted.has(zoneId(zoneAt(it.footprint))))
    .reduce((sum, { tiers, state }) => sum + (entryAt(tiers, state.tier - 1).energyPerWave ?? 0), 0);
  const fromLand = village.zones
    .filter((zone) => !looted.has(zoneId(zone)))
    .reduce((sum, zone) => sum + traitEffect(context, zone, "energyPerWave"), 0);
  const reward = addPercent(wave.reward, -lootedPercent(context, looted.size));
  const income = addPercent(reward + fromBuildings + fromLand, upgradePercent(context, "income"));
  return Math.round(income) - energyAdvance;
}

/** What so many looted zones take of the current wave's reward. A young village cannot wall its land yet, and loses less. */
function lootedPercent({ content, run }: RunContext, zones: number): number {
  const { percentPerZone = 0, mostPercent = 0, fullFromWave = 1 } = content.economy.lootedReward ?? {};
  return Math.min(mostPercent, percentPerZone * zones) * Math.min(1, run.currentWave / fullFromWave);
}
