import { at } from "../../content/lookup.ts";
import { quote } from "../../content/validation.ts";
import { cellRect, neighborsOf } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import { type Refusal, refuse } from "../common/result.ts";
import { cellSchema, idSchema } from "../common/schemas.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey } from "../map/dimensions.ts";
import { abilityAt, reachMeters } from "../rules/bonuses.ts";
import {
  type BuildingStructure,
  cellRefusal,
  type Layout,
  layoutOf,
  type Structure,
  type WallStructure,
} from "../rules/layout.ts";
import { newStructureState, nextBuildingId } from "../rules/structure-updates.ts";
import { withVillage } from "../state/run.ts";
import { definePlanningCommand } from "./define.ts";

export const placeTower = definePlanningCommand({
  method: "building.wall_tower.place",
  summary: "Build a tower on a wall cell, or on a free cell that shares an edge with one.",
  params: cellSchema.extend({
    kind: idSchema.optional().describe("From `catalog.towers`; the first unless given."),
  }),
  milestone: "built_tower",
  check(context, { x, y, kind: kindId }) {
    const kind = context.content.structures.towers.find(({ id }) => id === (kindId ?? id));
    if (!kind) return refuse("unknown_id", `There is no kind of tower ${quote(kindId ?? "")}.`);
    if (context.run.village.towers.length >= LIMITS.towers) {
      return refuse("limit_exceeded", `A village can have at most ${LIMITS.towers} towers.`);
    }
    const tier = at(kind.tiers, 0);
    const tower = { id: nextBuildingId(context.run), kind: kind.id, x, y, ...newStructureState(tier.price) };
    const rangeMeters = reachMeters(abilityAt(context, tier, tower));
    const offer = { price: tier.price, footprint: cellRect(tower), rangeMeters, buildingId: tower.id, tower };
    const refusal = towerRefusal(layoutOf(context), tower);
    return refusal ? { ...refusal, offer } : offer;
  },
  apply: (run, { tower }) => ({
    ...withVillage(run, { towers: [...run.village.towers, tower] }),
    nextBuildingNumber: run.nextBuildingNumber + 1,
  }),
});

export function towerRefusal(layout: Layout, spot: Point, ignoring?: Structure): Refusal | null {
  const refusal = cellRefusal(layout, spot, ignoring);
  if (refusal) return refusal;
  if (layout.wallAt.get(cellKey(spot))?.role === "gate")
    return refuse("occupied", "A tower would block the gate.");
  return supportsOf(layout, spot).length > 0
    ? null
    : refuse("no_wall", "A tower must stand on or beside a wall.");
}

function supportsOf({ wallAt }: Layout, spot: Point): WallStructure[] {
  return [spot, ...neighborsOf(spot)].flatMap((near) => wallAt.get(cellKey(near)) ?? []);
}

export function towersLeftUnsupported(
  layout: Layout,
  removed: readonly WallStructure[],
): BuildingStructure[] {
  const gone = new Set(removed);
  return layout.buildings.filter(
    (structure) =>
      structure.role === "tower" && supportsOf(layout, structure.state).every((wall) => gone.has(wall)),
  );
}
