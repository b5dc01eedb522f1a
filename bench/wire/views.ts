import { CENTER, MAP_SIZE } from "../../host/tools/siege/terrain.ts";
import type { View } from "../../server/protocol/view-rectangle.ts";

/** What a 16:9 window this many metres wide shows. */
export function viewOf(width: number, { x, y } = CENTER): View {
  const height = (width * 9) / 16;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export const VIEWS = { close: viewOf(160), village: viewOf(400), "whole map": viewOf(MAP_SIZE.width) };
