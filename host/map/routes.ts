/** Routes over bare terrain, for making the map and reading it. The horde's own fields are the core's. */
import { entryAt } from "../../content/lookup.ts";
import { CENTER } from "./dimensions.ts";
import { COLUMNS, ROWS, TILE_COUNT, TILE_METERS, tileAt } from "./tiles.ts";

export const NO_ROUTE = 0x7fff_ffff;

const STRAIGHT = 12;
const DIAGONAL = 17;

/** Over open ground. */
export const ROUTE_COST_PER_METER = STRAIGHT / TILE_METERS;

export interface Routes {
  /** By tile: the cost of the march to the Endgate, or `NO_ROUTE`. */
  cost: Int32Array;
  /** By tile: the next one on that march, or -1. */
  next: Int32Array;
}

/** Dijkstra's algorithm with a bucket for each cost; 8-way, cutting no corners. */
export function routesToEndgate(tileCosts: Uint8Array): Routes {
  const cost = new Int32Array(TILE_COUNT).fill(NO_ROUTE);
  const next = new Int32Array(TILE_COUNT).fill(-1);
  const buckets: (number[] | undefined)[] = [[tileAt(CENTER)]];
  cost[tileAt(CENTER)] = 0;

  const spread = (tile: number, reached: number): void => {
    const column = tile % COLUMNS;
    const row = (tile - column) / COLUMNS;
    for (let down = row > 0 ? -1 : 0; down <= (row < ROWS - 1 ? 1 : 0); down++) {
      for (let right = column > 0 ? -1 : 0; right <= (column < COLUMNS - 1 ? 1 : 0); right++) {
        const neighbor = tile + down * COLUMNS + right;
        const slowness = tileCosts[neighbor];
        if (!slowness || !tileCosts[tile + right] || !tileCosts[tile + down * COLUMNS]) continue;
        const total = reached + slowness * (down && right ? DIAGONAL : STRAIGHT);
        if (total >= (cost[neighbor] ?? 0)) continue;
        cost[neighbor] = total;
        next[neighbor] = tile;
        (buckets[total] ??= []).push(neighbor);
      }
    }
  };

  for (let reached = 0; reached < buckets.length; reached++) {
    for (const tile of buckets[reached] ?? []) if (cost[tile] === reached) spread(tile, reached);
  }
  return { cost, next };
}

/** The tiles from this one to the Endgate; none if it has no route. */
export function routeFrom(routes: Routes, from: number): number[] {
  const tiles: number[] = [];
  if (routes.cost[from] === NO_ROUTE) return tiles;
  for (let tile = from; tile >= 0; tile = entryAt(routes.next, tile)) tiles.push(tile);
  return tiles;
}
