import type { Point, Rect } from "../../server/protocol/index.ts";

export type ZoomTier = "strategic" | "tactical" | "build";

/** The point in the middle of the window, in metres, and CSS pixels a metre. */
export interface CameraPose extends Point {
  zoom: number;
}

/** A pose, and the window's size in CSS pixels. */
export interface Viewport extends CameraPose {
  width: number;
  height: number;
}

export function visibleRect({ x, y, zoom, width, height }: Viewport): Rect {
  return { x: x - width / zoom / 2, y: y - height / zoom / 2, width: width / zoom, height: height / zoom };
}
