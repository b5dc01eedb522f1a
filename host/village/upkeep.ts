/** Upgrading, repairing and salvaging any structure: a building, a tower or one wall cell. */
import { z } from "zod";
import { quote } from "../../content/expectation.ts";
import { cellsOf } from "../map/geometry.ts";
import { definePlan, NO_PARAMS, type Offer } from "../router/operation.ts";
import { identifier } from "../router/params.ts";
import { isRefusal, type Refusal, refuse } from "../router/refusal.ts";
import type { Realm } from "../run/run.ts";
import { towersLeftUnsupported } from "../walls/towers.ts";
import { abilityAt, reachMeters } from "./bonuses.ts";
import { isRuin, isWall, layoutOf, type Site } from "./layout.ts";
import { mend, raiseTier, tearDown } from "./rework.ts";
import { repairPrice, salvagePrice } from "./worth.ts";

type Work = Offer & { sites: readonly Site[] };

export const buildingId = identifier.describe("From `buildings`, or a wall piece's `cellId`.");

export function findSite(realm: Realm, id: string): Site | Refusal {
  return layoutOf(realm).byId.get(id) ?? refuse("unknown_id", `There is no structure ${quote(id)}.`);
}

function workOn(site: Site, price: number): Work {
  return { price, buildingId: site.id, footprint: site.footprint, sites: [site] };
}

export function workOnAll(sites: readonly Site[], price: number): Work {
  return { price, cells: sites.flatMap((site) => cellsOf(site.footprint)), sites };
}

export const upgradeStructure = definePlan({
  method: "building.upgrade",
  summary: "Raise a structure to its next tier. It keeps its share of damage.",
  params: z.strictObject({ buildingId }),
  check(realm, { buildingId }) {
    const site = findSite(realm, buildingId);
    if (isRefusal(site)) return site;
    const next = site.tiers[site.holding.tier];
    if (!next) return refuse("max_level", `${site.name} is at its highest tier.`);
    const offer = {
      ...workOn(site, next.price),
      rangeMeters: reachMeters(abilityAt(realm, next, site.footprint)),
    };
    return isRuin(site.holding) ? { ...refuse("ruined", "A ruin must be repaired first."), offer } : offer;
  },
  apply: (run, { sites }) => raiseTier(run, sites),
});

export const repairStructure = definePlan({
  method: "building.repair",
  summary: "Repair a damaged or ruined structure.",
  params: z.strictObject({ buildingId }),
  check(realm, { buildingId }) {
    const site = findSite(realm, buildingId);
    if (isRefusal(site)) return site;
    if (site.holding.damage === 0) return refuse("not_damaged", `${site.name} is not damaged.`);
    return workOn(site, repairPrice(realm, [site]));
  },
  apply: (run, { sites }) => mend(run, sites),
});

export const repairAll = definePlan({
  method: "building.repair_all",
  summary: "Repair every damaged or ruined structure, all or nothing.",
  params: NO_PARAMS,
  check(realm) {
    const damaged = [...layoutOf(realm).byId.values()].filter((site) => site.holding.damage > 0);
    if (damaged.length === 0) return refuse("not_damaged", "Nothing is damaged.");
    return workOnAll(damaged, repairPrice(realm, damaged));
  },
  apply: (run, { sites }) => mend(run, sites),
});

export const salvageStructure = definePlan({
  method: "building.salvage",
  summary: "Take a structure down for a refund. A tower that loses its last wall cell is salvaged too.",
  params: z.strictObject({ buildingId }),
  check(realm, { buildingId }) {
    const site = findSite(realm, buildingId);
    if (isRefusal(site)) return site;
    if (!isWall(site)) return workOn(site, salvagePrice(realm, [site]));
    const sites = [site, ...towersLeftUnsupported(layoutOf(realm), [site])];
    return workOnAll(sites, salvagePrice(realm, sites));
  },
  apply: (run, { sites }) => tearDown(run, sites),
});
