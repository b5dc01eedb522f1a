import type { Point } from "../engine/specs.ts";

export const TERRAIN_KINDS = ["meadow", "brush", "marsh", "rock", "water", "forest"] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** The static map, as `map.terrain` answers. */
export interface TerrainView {
  seed: number;
  width: number;
  height: number;
  cellMeters: number;
  columns: number;
  rows: number;
  /** A cost of 0 is blocked, 1 is open, and n is n times slower. */
  kinds: { id: TerrainKind; cost: number }[];
  /** One digit a cell, row by row: an index into `kinds`. */
  cells: string;
  /** Polylines in metres. They are scenery only. */
  roads: Point[][];
}
