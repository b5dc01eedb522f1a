import type { Point, Rect } from "../../server/protocol/index.ts";

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const lerpPoint = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** In radians, clockwise from east. */
export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const pointAround = ({ x, y }: Point, angle: number, reach: number): Point => ({
  x: x + Math.cos(angle) * reach,
  y: y + Math.sin(angle) * reach,
});

export const centerOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export const cellAt = ({ x, y }: Point): Rect => ({
  x: Math.floor(x),
  y: Math.floor(y),
  width: 1,
  height: 1,
});

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

export const inflate = ({ x, y, width, height }: Rect, margin: number): Rect => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The smallest rectangle that holds the points; there must be one at least. */
export function boundsOf(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const unionOf = (rects: readonly Rect[]): Rect =>
  boundsOf(
    rects.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  );

/** The item with the smallest gap, if any is within reach. */
export function nearest<Item>(
  items: readonly Item[],
  gapTo: (item: Item) => number,
  reach: number,
): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    const gap = gapTo(item);
    if (gap <= reach) [best, reach] = [item, gap];
  }
  return best;
}

export const distanceToRect = ({ x, y, width, height }: Rect, point: Point): number =>
  distance(point, { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
