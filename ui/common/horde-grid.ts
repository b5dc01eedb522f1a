// Questions about a grid of counts over the map, such as a density frame.
import type { DensityFrame, Rect } from "../../server/protocol/index.ts";

type Grid = Pick<DensityFrame, "counts" | "columns" | "rows" | "cellMeters">;

/** Calls `visit` with the centre and the count of each square that holds any. */
export function forEachOccupied(
  { counts, columns, rows, cellMeters }: Grid,
  visit: (x: number, y: number, count: number) => void,
): void {
  for (let row = 0, square = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const count = counts[square++] as number;
      if (count > 0) visit((column + 0.5) * cellMeters, (row + 0.5) * cellMeters, count);
    }
  }
}

/** Null for an empty grid. */
export function occupiedBounds(grid: Grid): Rect | null {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachOccupied(grid, (x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = y;
  });
  if (left > right) return null;
  const side = grid.cellMeters;
  return { x: left - side / 2, y: top - side / 2, width: right - left + side, height: bottom - top + side };
}
