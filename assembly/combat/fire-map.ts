// Where the horde burns, for a view too far out to draw bodies. It is counted when asked for, and no tick reads it.
import { FIRE_TILE_METERS, FireField, GAIT_BURNING, METER } from "../abi";
import { divideUp } from "../arithmetic";
import { pool } from "../horde/pool";
import { statuses } from "../horde/statuses";
import { Ints, div, ints, min } from "../platform";
import { grid } from "../world/grid";

const TILE = FIRE_TILE_METERS * METER;

/** @scratch */
class FireMap {
  rows: Ints = ints(0);
  /** While counting: one more than each tile's row, or 0. */
  private rowOfTile: Ints = ints(0);
  private tilesPerRow: i32 = 0;

  create(): void {
    this.tilesPerRow = divideUp(grid.width, FIRE_TILE_METERS);
    const tiles = this.tilesPerRow * divideUp(grid.height, FIRE_TILE_METERS);
    this.rowOfTile = ints(tiles);
    this.rows = ints(min(tiles, pool.capacity) * FireField.Count);
  }

  /** Returns how many rows it wrote. */
  count(): i32 {
    if (!statuses.inUse) return 0;
    const rows = this.rows;
    const bodies = pool.bodies;
    let count = 0;
    for (let body = 0; body < pool.count; body++) {
      if ((bodies.state[body] & GAIT_BURNING) == 0) continue;
      const tile = this.tileUnder(bodies.x[body], bodies.y[body]);
      if (this.rowOfTile[tile] == 0) {
        const row = count * FireField.Count;
        rows[row + FireField.X] = div(bodies.x[body], TILE) * TILE + (TILE >> 1);
        rows[row + FireField.Y] = div(bodies.y[body], TILE) * TILE + (TILE >> 1);
        rows[row + FireField.Bodies] = 0;
        this.rowOfTile[tile] = ++count;
      }
      rows[(this.rowOfTile[tile] - 1) * FireField.Count + FireField.Bodies] += 1;
    }
    for (let row = 0; row < count * FireField.Count; row += FireField.Count)
      this.rowOfTile[this.tileUnder(rows[row + FireField.X], rows[row + FireField.Y])] = 0;
    return count;
  }

  private tileUnder(x: i32, y: i32): i32 {
    return div(y, TILE) * this.tilesPerRow + div(x, TILE);
  }
}

export const fireMap = new FireMap();
