/** Terrain is made of 4 m tiles, held row by row as indices into `TERRAIN_KINDS`. */
import { TERRAIN_KINDS, type TerrainSettings } from "../../content/schemas/land.ts";
import { cellsOf } from "../common/geometry.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { MAP } from "./dimensions.ts";
import type { TerrainKind } from "./terrain-types.ts";

export const TILE_METERS = 4;
export const COLUMNS = MAP.width / TILE_METERS;
export const ROWS = MAP.height / TILE_METERS;
export const TILE_COUNT = COLUMNS * ROWS;

export const TERRAIN_CODES = Object.fromEntries(TERRAIN_KINDS.map((kind, index) => [kind, index])) as Record<
  TerrainKind,
  number
>;

/** By kind: 0 is blocked, 1 open, and n is n times slower. */
export function kindCosts({ brushCost, marshCost }: TerrainSettings): number[] {
  const costs = { meadow: 1, brush: brushCost, marsh: marshCost, rock: 0, water: 0, forest: 0 };
  return TERRAIN_KINDS.map((kind) => costs[kind]);
}

export function tileAt({ x, y }: Point): number {
  return Math.floor(y / TILE_METERS) * COLUMNS + Math.floor(x / TILE_METERS);
}

export function tileCenter(tile: number): Point {
  return { x: ((tile % COLUMNS) + 0.5) * TILE_METERS, y: (Math.floor(tile / COLUMNS) + 0.5) * TILE_METERS };
}

/** The tiles of the map that a rectangle touches. */
export function tilesUnder(rect: Rect): number[] {
  const x = Math.max(0, Math.floor(rect.x / TILE_METERS));
  const y = Math.max(0, Math.floor(rect.y / TILE_METERS));
  const width = Math.min(COLUMNS, Math.ceil((rect.x + rect.width) / TILE_METERS)) - x;
  const height = Math.min(ROWS, Math.ceil((rect.y + rect.height) / TILE_METERS)) - y;
  return cellsOf({ x, y, width, height }).map((tile) => tile.y * COLUMNS + tile.x);
}
