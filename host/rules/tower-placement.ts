/** Where a tower may stand. */
import { neighborsOf } from "../common/geometry.ts";
import { type Refusal, refuse } from "../common/result.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey } from "../map/dimensions.ts";
import {
  type BuildingStructure,
  whyCellIsUnbuildable,
  type Layout,
  type Structure,
  type WallStructure,
} from "./structure-index.ts";

export function towerRefusal(layout: Layout, spot: Point, ignoring?: Structure): Refusal | null {
  const refusal = whyCellIsUnbuildable(layout, spot, ignoring);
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
