import { quote } from "../../content/expectation.ts";
import { at } from "../../content/files.ts";
import type { Point } from "../engine/specs.ts";
import { LIMITS } from "../limits.ts";
import { cellKey, cellRect, neighborsOf } from "../map/geometry.ts";
import { definePlan } from "../router/operation.ts";
import { cell, identifier } from "../router/params.ts";
import { type Refusal, refuse } from "../router/refusal.ts";
import { withVillage } from "../run/run.ts";
import { abilityAt, reachMeters } from "../village/bonuses.ts";
import {
  cellRefusal,
  type Layout,
  layoutOf,
  type RoofedSite,
  type Site,
  type WallSite,
} from "../village/layout.ts";
import { newHolding, nextBuildingId } from "../village/rework.ts";

export const placeTower = definePlan({
  method: "building.wall_tower.place",
  summary: "Build a tower on a wall cell, or on a free cell that shares an edge with one.",
  params: cell.extend({
    kind: identifier.optional().describe("From `catalog.towers`; the first unless given."),
  }),
  milestone: "built_tower",
  check(realm, { x, y, kind: kindId }) {
    const kind = realm.content.structures.towers.find(({ id }) => id === (kindId ?? id));
    if (!kind) return refuse("unknown_id", `There is no kind of tower ${quote(kindId ?? "")}.`);
    if (realm.run.village.towers.length >= LIMITS.towers) {
      return refuse("limit_exceeded", `A village can have at most ${LIMITS.towers} towers.`);
    }
    const tier = at(kind.tiers, 0);
    const tower = { id: nextBuildingId(realm.run), kind: kind.id, x, y, ...newHolding(tier.price) };
    const rangeMeters = reachMeters(abilityAt(realm, tier, tower));
    const offer = { price: tier.price, footprint: cellRect(tower), rangeMeters, buildingId: tower.id, tower };
    const refusal = towerRefusal(layoutOf(realm), tower);
    return refusal ? { ...refusal, offer } : offer;
  },
  apply: (run, { tower }) => ({
    ...withVillage(run, { towers: [...run.village.towers, tower] }),
    nextBuildingNumber: run.nextBuildingNumber + 1,
  }),
});

export function towerRefusal(layout: Layout, spot: Point, ignoring?: Site): Refusal | null {
  const refusal = cellRefusal(layout, spot, ignoring);
  if (refusal) return refusal;
  if (layout.wallAt.get(cellKey(spot))?.role === "gate")
    return refuse("occupied", "A tower would block the gate.");
  return supportsOf(layout, spot).length > 0
    ? null
    : refuse("no_wall", "A tower must stand on or beside a wall.");
}

function supportsOf({ wallAt }: Layout, spot: Point): WallSite[] {
  return [spot, ...neighborsOf(spot)].flatMap((near) => wallAt.get(cellKey(near)) ?? []);
}

export function towersLeftUnsupported(layout: Layout, removed: readonly WallSite[]): RoofedSite[] {
  const gone = new Set(removed);
  return layout.roofed.filter(
    (site) => site.role === "tower" && supportsOf(layout, site.holding).every((wall) => gone.has(wall)),
  );
}
