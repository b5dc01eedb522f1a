/** Gates, and whole runs of wall. */
import type { Point } from "../engine/specs.ts";
import { cellKey, neighborsOf } from "../map/geometry.ts";
import { definePlan } from "../router/operation.ts";
import { cell } from "../router/params.ts";
import { type Refusal, refuse } from "../router/refusal.ts";
import { cellRefusal, isRuin, type Layout, layoutOf, type WallSite } from "../village/layout.ts";
import { raiseTier, rework, tearDown } from "../village/rework.ts";
import { workOnAll } from "../village/upkeep.ts";
import { salvagePrice } from "../village/worth.ts";
import { towersLeftUnsupported } from "./towers.ts";

export const toggleGate = definePlan({
  method: "building.wall_gate.toggle",
  summary: "Turn a wall cell into a gate, which characters can pass, or back.",
  params: cell,
  check(realm, spot) {
    const layout = layoutOf(realm);
    const site = layout.wallAt.get(cellKey(spot));
    const refusal = cellRefusal(layout, spot);
    if (refusal || !site) return refusal ?? noWall();
    if (isRuin(site.holding)) return refuse("ruined", "A ruin must be repaired first.");
    const { gatePrice } = realm.content.structures;
    const price = site.holding.gate ? 0 - Math.min(gatePrice, site.holding.paid) : gatePrice;
    return { price, cells: [spot], site };
  },
  apply: (run, { site, price }) =>
    rework(run, [site], ({ holding }) => ({ gate: !holding.gate, paid: holding.paid + price })),
});

export const upgradeWallRun = definePlan({
  method: "building.wall_run.upgrade",
  summary: "Raise the lowest-tier cells of the connected run that holds this cell by one tier.",
  params: cell,
  check(realm, spot) {
    const run = runThrough(layoutOf(realm), spot);
    if (run.length === 0) return noWall();
    const lowest = run.reduce((tier, { holding }) => Math.min(tier, holding.tier), Infinity);
    const next = realm.content.structures.wallTiers[lowest];
    if (!next) return refuse("max_level", "This wall is at its highest tier.");
    const sites = run.filter(({ holding }) => holding.tier === lowest);
    return workOnAll(sites, sites.length * next.price);
  },
  apply: (run, { sites }) => raiseTier(run, sites),
});

export const demolishWallRun = definePlan({
  method: "building.wall_run.demolish",
  summary: "Salvage the whole connected run that holds this cell, with the towers that have no other wall.",
  params: cell,
  check(realm, spot) {
    const run = runThrough(layoutOf(realm), spot);
    if (run.length === 0) return noWall();
    const sites = [...run, ...towersLeftUnsupported(layoutOf(realm), run)];
    return workOnAll(sites, salvagePrice(realm, sites));
  },
  apply: (run, { sites }) => tearDown(run, sites),
});

function noWall(): Refusal {
  return refuse("no_wall", "There is no wall there.");
}

/** The cells joined to this one by their edges, gates and ruins included. */
function runThrough({ wallAt }: Layout, spot: Point): WallSite[] {
  const start = wallAt.get(cellKey(spot));
  const found = new Set(start ? [start] : []);
  // A set's iterator also visits what is added on the way.
  for (const site of found) {
    for (const near of neighborsOf(site.holding)) {
      const neighbor = wallAt.get(cellKey(near));
      if (neighbor) found.add(neighbor);
    }
  }
  return [...found];
}
