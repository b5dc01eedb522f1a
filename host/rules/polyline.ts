/** The cells under a line that the player has dragged. */
import { boundedList } from "../../content/bounded-schemas.ts";
import { entryAt } from "../../content/lookup.ts";
import { contains } from "../common/geometry.ts";
import { LIMITS } from "../common/limits.ts";
import { type Refusal, refuse } from "../common/result.ts";
import { cellSchema } from "../common/schemas.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey, MAP } from "../map/dimensions.ts";

export const polylineSchema = boundedList(cellSchema, 1, LIMITS.chainPoints).describe(
  "Whole cells, in order.",
);

/** Edge-connected, each cell once, in the order first passed. One of over `maxSteps` is not even walked. */
export function cellsAlong(points: readonly Point[], maxSteps: number, tooLong: Refusal): Point[] | Refusal {
  if (!points.every((point) => contains(MAP, point)))
    return refuse("out_of_bounds", "That line leaves the map.");
  if (stepsAlong(points) > maxSteps) return tooLong;
  const passed = points.flatMap((to, index) => staircase(points[index - 1] ?? to, to));
  return [...new Map(passed.map((it) => [cellKey(it), it])).values()];
}

function stepsAlong(points: readonly Point[]): number {
  return points.slice(1).reduce((steps, { x, y }, index) => {
    const from = entryAt(points, index);
    return steps + Math.abs(x - from.x) + Math.abs(y - from.y);
  }, 0);
}

/** Steps along one axis at a time, whichever keeps nearer the straight line. */
export function staircase(from: Point, to: Point): Point[] {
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
