import { MAP_SIZE } from "../../host/tools/siege/terrain.ts";
import { CENTER } from "../../host/tools/siege/village.ts";
import type { View } from "../../server/protocol/view.ts";

/** What a 16:9 window this many metres wide shows. */
export function viewOfWidth(width: number, { x, y } = CENTER): View {
  const height = (width * 9) / 16;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export const VIEWS = {
  close: viewOfWidth(160),
  village: viewOfWidth(400),
  "whole map": viewOfWidth(MAP_SIZE.width),
};
