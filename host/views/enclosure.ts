/** The ground that the player's walls close in with the Endgate, whatever their shape. */
import { cellsOf, contains, EDGE_STEPS, expandRect } from "../common/geometry.ts";
import { memoFor } from "../common/memo.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { isOpenGround } from "../map/battlefield.ts";
import { cellKey, ENDGATE } from "../map/dimensions.ts";
import { villageBounds } from "../rules/hero-posts.ts";
import { layoutOf } from "../rules/structure-index.ts";
import type { RunContext } from "../state/run.ts";
import type { Wall } from "../state/village-schema.ts";

export interface Enclosure {
  /** Of the ground and its wall. */
  bounds: Rect;
  /** The walls between the ground and the rest of the map, each with the cell beyond it. */
  rim: { wall: Wall; beyond: Point }[];
  holds(point: Point): boolean;
}

/** The smallest rectangle that holds the cells; there must be one at least. */
export function boundsOfCells(cells: Iterable<Point>): Rect {
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of cells) {
    [west, east] = [Math.min(west, x), Math.max(east, x)];
    [north, south] = [Math.min(north, y), Math.max(south, y)];
  }
  return { x: west, y: north, width: east - west + 1, height: south - north + 1 };
}

/** Null if a goblin could walk up to the Endgate. A ruin counts as wall: it wants repair, not a new wall. */
export function enclosureOf(context: RunContext): Enclosure | null {
  const { walls, towers, buildings, zones } = context.run.village;
  return memoFor(context)("enclosure", [context.map, walls, towers, buildings, zones], () =>
    enclosureWith(context, []),
  );
}

/** As it would be with these cells of wall too. */
export function enclosureWith(context: RunContext, planned: readonly Point[]): Enclosure | null {
  const { wallAt, buildingAt } = layoutOf(context);
  const { village } = context.run;
  const land = villageBounds(village);

  const cells = cellsOf(ENDGATE);
  const inside = new Set(cells.map(cellKey));
  const blocked = new Set(planned.map(cellKey));
  // Depth first, so that an open village is found to be open after a few steps.
  const pending = [...cells];
  for (let from = pending.pop(); from; from = pending.pop()) {
    for (const step of EDGE_STEPS) {
      const cell = { x: from.x + step.x, y: from.y + step.y };
      const key = cellKey(cell);
      if (inside.has(key) || blocked.has(key) || wallAt.has(key) || buildingAt.has(key)) continue;
      if (!isOpenGround(context.map, cell)) continue;
      if (!contains(land, cell)) return null;
      inside.add(key);
      cells.push(cell);
      pending.push(cell);
    }
  }

  const holds = (point: Point): boolean => inside.has(cellKey(point));
  const rim = village.walls.flatMap((wall) =>
    EDGE_STEPS.flatMap(({ x, y }) => {
      const beyond = { x: wall.x + x, y: wall.y + y };
      return holds({ x: wall.x - x, y: wall.y - y }) && !holds(beyond) ? { wall, beyond } : [];
    }),
  );
  return { bounds: expandRect(boundsOfCells(cells), 1), rim, holds };
}
