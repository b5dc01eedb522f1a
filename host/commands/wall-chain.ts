import { z } from "zod";
import { boundedList } from "../../content/bounded-schemas.ts";
import { entryAt } from "../../content/lookup.ts";
import { contains } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import { refuse } from "../common/result.ts";
import { cellSchema } from "../common/schemas.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey, MAP } from "../map/dimensions.ts";
import { cellRefusal, layoutOf } from "../rules/layout.ts";
import { newStructureState } from "../rules/structure-updates.ts";
import { withVillage } from "../state/run.ts";
import { definePlanningCommand } from "./define.ts";

export const placeWallChain = definePlanningCommand({
  method: "building.wall_chain.place",
  summary:
    "Build an edge-connected wall along a polyline, all or nothing. Cells that hold wall are passed over free.",
  params: z.strictObject({
    points: boundedList(cellSchema, 1, LIMITS.chainPoints).describe("Whole cells, in order."),
  }),
  milestone: "built_wall",
  check(context, { points }) {
    if (!points.every((point) => contains(MAP, point)))
      return refuse("out_of_bounds", "That wall leaves the map.");
    const tooMany = refuse("limit_exceeded", `A village can have at most ${LIMITS.wallCells} cells of wall.`);
    if (stepsAlong(points) > LIMITS.wallCells) return tooMany;

    const layout = layoutOf(context);
    const cells = cellsAlong(points).filter((it) => !layout.wallAt.has(cellKey(it)));
    if (layout.walls.length + cells.length > LIMITS.wallCells) return tooMany;

    const cellPrice = entryAt(context.content.structures.wallTiers, 0).price;
    const offer = { price: cells.length * cellPrice, cells, cellPrice };
    for (const it of cells) {
      const refusal = cellRefusal(layout, it);
      if (refusal) return { ...refusal, offer };
    }
    return offer;
  },
  apply(run, { cells, cellPrice }) {
    if (cells.length === 0) return run;
    const built = cells.map(({ x, y }) => ({ x, y, gate: false, ...newStructureState(cellPrice) }));
    // In reading order, so that the order of building decides nothing in a wave.
    return withVillage(run, {
      walls: [...run.village.walls, ...built].sort((a, b) => a.y - b.y || a.x - b.x),
    });
  },
});

function stepsAlong(points: readonly Point[]): number {
  return points.slice(1).reduce((steps, { x, y }, index) => {
    const from = entryAt(points, index);
    return steps + Math.abs(x - from.x) + Math.abs(y - from.y);
  }, 0);
}

/** Each cell once, in the order first passed. */
function cellsAlong(points: readonly Point[]): Point[] {
  const passed = points.flatMap((to, index) => staircase(points[index - 1] ?? to, to));
  return [...new Map(passed.map((it) => [cellKey(it), it])).values()];
}

/** Steps along one axis at a time, whichever keeps nearer the straight line. */
function staircase(from: Point, to: Point): Point[] {
  const width = Math.abs(to.x - from.x);
  const height = Math.abs(to.y - from.y);
  const cells: Point[] = [];
  for (let across = 0, down = 0; across <= width && down <= height;) {
    cells.push({
      x: from.x + across * Math.sign(to.x - from.x),
      y: from.y + down * Math.sign(to.y - from.y),
    });
    if ((2 * across + 1) * height < (2 * down + 1) * width) across++;
    else down++;
  }
  return cells;
}
