/** Where the horde stands thickest, as a player sees at a glance. */
import { clamp } from "../../common/geometry.ts";
import { type HordeInPlace, METER_SHIFT, type Point } from "../../index.ts";

const TILE_METERS = 4;
/** Tiles on each side of the centre. No power reaches farther from a hero in the village. */
const REACH_TILES = 32;
const SIDE = 2 * REACH_TILES;

interface Crowd extends Point {
  count: number;
}

export class Crowds {
  /** Summed areas: the goblins above and to the left of each tile's corner. */
  readonly #sums = new Int32Array((SIDE + 1) * (SIDE + 1));
  readonly #origin: Point;

  constructor({ count, x, y }: HordeInPlace, center: Point) {
    const sums = this.#sums;
    const origin = { x: center.x - REACH_TILES * TILE_METERS, y: center.y - REACH_TILES * TILE_METERS };
    this.#origin = origin;
    for (let body = 0; body < count; body++) {
      const column = Math.floor((((x[body] ?? 0) >> METER_SHIFT) - origin.x) / TILE_METERS);
      const row = Math.floor((((y[body] ?? 0) >> METER_SHIFT) - origin.y) / TILE_METERS);
      if (column < 0 || row < 0 || column >= SIDE || row >= SIDE) continue;
      sums[(row + 1) * (SIDE + 1) + column + 1] = this.#sumAt(column + 1, row + 1) + 1;
    }
    for (let row = 1; row <= SIDE; row++) {
      for (let column = 1; column <= SIDE; column++) {
        const before =
          this.#sumAt(column - 1, row) + this.#sumAt(column, row - 1) - this.#sumAt(column - 1, row - 1);
        sums[row * (SIDE + 1) + column] = this.#sumAt(column, row) + before;
      }
    }
  }

  /** Of the squares of about this radius whose centres are allowed, the one with the most goblins. */
  thickest(radiusMeters: number, isAllowed: (spot: Point) => boolean): Crowd | undefined {
    const tiles = Math.max(1, Math.round((2 * radiusMeters) / TILE_METERS));
    let best: Crowd | undefined;
    for (let top = 0; top + tiles <= SIDE; top++) {
      for (let left = 0; left + tiles <= SIDE; left++) {
        const count = this.#countIn(left, top, left + tiles, top + tiles);
        if (count <= (best?.count ?? 0)) continue;
        const x = this.#origin.x + (left + tiles / 2) * TILE_METERS;
        const y = this.#origin.y + (top + tiles / 2) * TILE_METERS;
        if (isAllowed({ x, y })) best = { x, y, count };
      }
    }
    return best;
  }

  /** The goblins on the tiles that lie within this of a spot. */
  countNear({ x, y }: Point, meters: number): number {
    const edge = (offset: number, more: number): number =>
      clamp(Math.floor(offset / TILE_METERS) + more, 0, SIDE);
    const [east, south] = [x - this.#origin.x, y - this.#origin.y];
    return this.#countIn(
      edge(east - meters, 0),
      edge(south - meters, 0),
      edge(east + meters, 1),
      edge(south + meters, 1),
    );
  }

  #countIn(left: number, top: number, right: number, bottom: number): number {
    return (
      this.#sumAt(right, bottom) -
      this.#sumAt(left, bottom) -
      this.#sumAt(right, top) +
      this.#sumAt(left, top)
    );
  }

  #sumAt(column: number, row: number): number {
    return this.#sums[row * (SIDE + 1) + column] ?? 0;
  }
}
