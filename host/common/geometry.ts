/** Points, rectangles and 1 m cells. */
import type { Point, Rect } from "../engine/specs.ts";

/** In the order of a wall mask's bits: north, east, south, west. */
export const EDGE_STEPS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function expandRect({ x, y, width, height }: Rect, meters: number): Rect {
  return { x: x - meters, y: y - meters, width: width + 2 * meters, height: height + 2 * meters };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

export function centerOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function cellRect({ x, y }: Point): Rect {
  return { x, y, width: 1, height: 1 };
}

/** Row by row. */
export function cellsOf(rect: Rect): Point[] {
  const cells: Point[] = [];
  for (let y = rect.y; y < rect.y + rect.height; y++) {
    for (let x = rect.x; x < rect.x + rect.width; x++) cells.push({ x, y });
  }
  return cells;
}

export function neighborsOf({ x, y }: Point): Point[] {
  return EDGE_STEPS.map((step) => ({ x: x + step.x, y: y + step.y }));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
