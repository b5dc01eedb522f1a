// How many bodies stand on each tile, for a view too far out to draw them all. No tick reads it.
import { DENSITY_TILE_METERS, METER_SHIFT } from "../abi";
import { divideUp } from "../arithmetic";
import { Bytes, bytes, lowestBit } from "../platform";
import { grid } from "../world/grid";
import { pool } from "./pool";

/** @scratch */
class DensityMap {
  counts: Bytes = bytes(0);

  create(): void {
    this.counts = bytes(
      divideUp(grid.width, DENSITY_TILE_METERS) * divideUp(grid.height, DENSITY_TILE_METERS),
    );
  }

  /** Returns how many tiles there are. */
  count(): i32 {
    const counts = this.counts;
    const x = pool.bodies.x;
    const y = pool.bodies.y;
    const tilesPerRow = divideUp(grid.width, DENSITY_TILE_METERS);
    const shift = METER_SHIFT + lowestBit(DENSITY_TILE_METERS);
    const half = pool.count >> 1;
    counts.fill(0);
    // Neighbours share a tile, and each would wait for the last one's count. Two far apart do not.
    for (let body = 0, other = half; body < half; body++, other++) {
      countOne(counts, (y[body] >> shift) * tilesPerRow + (x[body] >> shift));
      countOne(counts, (y[other] >> shift) * tilesPerRow + (x[other] >> shift));
    }
    if (pool.count > 2 * half)
      countOne(counts, (y[2 * half] >> shift) * tilesPerRow + (x[2 * half] >> shift));
    return counts.length;
  }
}

/** It stops at 255. */
function countOne(counts: Bytes, tile: i32): void {
  const raised = (counts[tile] as i32) + 1;
  counts[tile] = (raised - (raised >> 8)) as u8;
}

export const densityMap = new DensityMap();
