import { z } from "zod";
import { entryAt } from "../../content/lookup.ts";
import { LIMITS } from "../common/limits.ts";
import { isRefusal, refuse } from "../common/result.ts";
import { sum } from "../common/statistics.ts";
import { cellKey } from "../map/dimensions.ts";
import { whyCellIsUnbuildable, layoutOf } from "../rules/structure-index.ts";
import { cellsAlong, polylineSchema } from "../rules/polyline.ts";
import { inReadingOrder, newStructureState } from "../rules/structure-updates.ts";
import { wallSurcharge } from "../rules/wall-supply.ts";
import { withVillage } from "../state/run.ts";
import { definePlanningCommand } from "./define-operation.ts";

export const placeWallChain = definePlanningCommand({
  method: "building.wall_chain.place",
  summary:
    "Build an edge-connected wall along a polyline, all or nothing. Cells that hold wall are passed over free.",
  params: z.strictObject({ points: polylineSchema }),
  milestone: "built_wall",
  check(context, { points }) {
    const tooMany = refuse("limit_exceeded", `A village can have at most ${LIMITS.wallCells} cells of wall.`);
    const line = cellsAlong(points, LIMITS.wallCells, tooMany);
    if (isRefusal(line)) return line;

    const layout = layoutOf(context);
    const cells = line.filter((it) => !layout.wallAt.has(cellKey(it)));
    if (layout.walls.length + cells.length > LIMITS.wallCells) return tooMany;

    const cellPrice = entryAt(context.content.structures.wallTiers, 0).price;
    const prices = cells.map((_, index) => cellPrice + wallSurcharge(context, layout.walls.length + index));
    const offer = { price: sum(prices), cells, prices };
    for (const it of cells) {
      const refusal = whyCellIsUnbuildable(layout, it);
      if (refusal) return { ...refusal, offer };
    }
    return offer;
  },
  apply(run, { cells, prices }) {
    if (cells.length === 0) return run;
    const built = cells.map(({ x, y }, index) => ({
      x,
      y,
      gate: false,
      ...newStructureState(entryAt(prices, index)),
    }));
    return withVillage(run, { walls: inReadingOrder(run.village.walls, built) });
  },
});
