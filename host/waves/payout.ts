import { raise } from "../../content/compile.ts";
import { at } from "../../content/files.ts";
import type { Realm } from "../run/run.ts";
import { traitEffect, upgradePercent } from "../village/bonuses.ts";
import { isRuin, layoutOf, type Site } from "../village/layout.ts";
import type { Wave } from "./director.ts";

/** The energy that a clear adds: the reward and the village's income, less any advance. */
export function payout(
  realm: Realm,
  wave: Wave,
  survives = (site: Site): boolean => !isRuin(site.holding),
): number {
  if (wave.practice) return 0;
  const { village, energyAdvance } = realm.run;
  const fromBuildings = layoutOf(realm)
    .roofed.filter(survives)
    .reduce((sum, { tiers, holding }) => sum + (at(tiers, holding.tier - 1).energyPerWave ?? 0), 0);
  const fromLand = village.zones.reduce((sum, zone) => sum + traitEffect(realm, zone, "energyPerWave"), 0);
  const income = raise(wave.reward + fromBuildings + fromLand, upgradePercent(realm, "income"));
  return Math.round(income) - energyAdvance;
}
