import type { TERRAIN_KINDS } from "../../content/schemas/land.ts";
import type { Point } from "../engine/specs.ts";

export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** The feature near the village that shapes the fight. `x` and `y` are its middle. */
export interface LandformView extends Point {
  id: string;
  name: string;
  description: string;
  /** The middle of each ford, pass or trail through it. */
  crossings: Point[];
  /** What each is called; null if the content does not say. */
  crossingName: string | null;
}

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
  /** Null if the content has none, or the run began before there were any. */
  landform: LandformView | null;
}
