import type { Point, Rect } from "../../server/protocol/index.ts";

export type Tier = "strategic" | "tactical" | "build";

/** The point in the middle of the window, in metres, and CSS pixels a metre. */
export interface Pose extends Point {
  zoom: number;
}

/** A pose, and the window's size in CSS pixels. */
export interface Viewpoint extends Pose {
  width: number;
  height: number;
}

export function visibleRect({ x, y, zoom, width, height }: Viewpoint): Rect {
  return { x: x - width / zoom / 2, y: y - height / zoom / 2, width: width / zoom, height: height / zoom };
}
