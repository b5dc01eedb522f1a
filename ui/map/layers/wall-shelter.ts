// The dead are counted on squares that may straddle a wall. This keeps a heap from seeming to lie on both sides.
import type { Point, Rect, WallPieceView } from "../../../server/protocol/index.ts";

/** No square that reaches outside a wall is blended farther behind it than this. */
export const SHELTER_METERS = 12;
const [NORTH_SOUTH, EAST_WEST] = [1 | 4, 2 | 8];
const [EAST, SOUTH, WEST, NORTH] = [0, 1, 2, 3];

/**
 * For each cell of the area, row by row: the metres east, south, west and north to ground that is clear of the
 * standing walls which shelter it. The area must reach `SHELTER_METERS` past every piece.
 */
export function shelterMap(
  pieces: readonly Pick<WallPieceView, "x" | "y" | "mask" | "breached">[],
  endgate: Point,
  area: Rect,
): Uint8Array {
  const reaches = new Uint8Array(4 * area.width * area.height);
  const shelter = (first: number, cellStep: number, way: number): void => {
    for (let behind = 0; behind < SHELTER_METERS; behind++) {
      const at = 4 * (first + behind * cellStep) + way;
      reaches[at] = Math.max(reaches[at] ?? 0, SHELTER_METERS - behind);
    }
  };
  for (const { x, y, mask, breached } of pieces) {
    if (breached) continue;
    const cell = (y - area.y) * area.width + x - area.x;
    if (mask & NORTH_SOUTH) shelter(cell, x < endgate.x ? 1 : -1, x < endgate.x ? EAST : WEST);
    if (mask & EAST_WEST)
      shelter(cell, y < endgate.y ? area.width : -area.width, y < endgate.y ? SOUTH : NORTH);
  }
  return reaches;
}
