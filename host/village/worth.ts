/**
 * What structures cost to repair and return in salvage. Costs round up and refunds down, and a repair never
 * adds more to the salvage than it costs, so no order of commands makes a profit.
 */
import type { Realm } from "../run/run.ts";
import type { Site } from "./layout.ts";

/** Absorbs the error of summing fractions, so that a whole price does not round to its neighbour. */
const SLACK = 1e-6;

export function fullPrice({ content }: Realm, site: Site): number {
  const tiers = site.tiers.slice(0, site.holding.tier).reduce((sum, tier) => sum + tier.price, 0);
  return tiers + (site.role === "gate" ? content.structures.gatePrice : 0);
}

export function repairPrice(realm: Realm, sites: readonly Site[]): number {
  const lost = sites.reduce((sum, site) => sum + fullPrice(realm, site) * site.holding.damage, 0);
  return Math.max(1, Math.ceil((lost * realm.content.economy.repairPercent) / 100 - SLACK));
}

/** As a price: zero or less. */
export function salvagePrice(realm: Realm, sites: readonly Site[]): number {
  const { repairPercent, salvagePercent } = realm.content.economy;
  let refund = 0;
  for (const site of sites) {
    const { paid, damage } = site.holding;
    const percent = salvagePercent - Math.min(salvagePercent, repairPercent) * damage;
    refund += paid + (Math.max(0, fullPrice(realm, site) - paid) * percent) / 100;
  }
  return 0 - Math.floor(refund + SLACK);
}
