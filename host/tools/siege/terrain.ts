import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Point, Rect } from "../../engine/index.ts";

/** The game's own size and 1 m window, so that its fields cost what the game's do. */
export const MAP_SIZE = { width: 1600, height: 900 };
/** It reaches farther south, so that a horde too large for the game's map stands no closer. */
const LARGE_MAP_SIZE = { width: 1600, height: 1400 };
const MOST_BODIES_ON_MAP = 2 ** 20;
export const ROUTING_WINDOW: Rect = { x: 544, y: 256, width: 512, height: 388 };
export const CENTER = { x: 800, y: 450 };
export const RING_METERS = 96;

const PATCHES = 400;
const BLOCK_METERS = 4;
const BLOCKED = 0;
/** Rock, brush and marsh. */
const PATCH_COSTS = [BLOCKED, 2, BLOCKED, 3];

export type MapSize = Pick<Rect, "width" | "height">;

export function mapFor(bodies: number): MapSize {
  return bodies > MOST_BODIES_ON_MAP ? LARGE_MAP_SIZE : MAP_SIZE;
}

/** Draws from [0, 1). */
export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed | 0);
  return () => uniformFloat64(generator);
}

/** Open ground with round patches of rock and slow going, kept clear of the ring. */
export function scatterTerrain(random: () => number, map: MapSize = MAP_SIZE): Uint8Array {
  const terrain = new Uint8Array(map.width * map.height).fill(1);
  for (let patch = 0; patch < (PATCHES * map.height) / MAP_SIZE.height; patch++) {
    const [x, y, radius] = [random() * map.width, random() * map.height, 4 + random() * 8];
    const clearance = Math.max(Math.abs(x - CENTER.x), Math.abs(y - CENTER.y)) - radius - RING_METERS / 2;
    if (clearance > 2 * BLOCK_METERS)
      paint(terrain, map, { x, y }, radius, PATCH_COSTS[patch % PATCH_COSTS.length] as number);
  }
  return terrain;
}

/** In whole blocks, so that the terrain is the same inside the window and out. */
function paint(terrain: Uint8Array, map: MapSize, center: Point, radius: number, cost: number): void {
  const middleOfBlock = (cell: number): number => cell - (cell % BLOCK_METERS) + BLOCK_METERS / 2;
  const reach = Math.ceil(radius) + BLOCK_METERS;
  const [left, top] = [Math.floor(center.x) - reach, Math.floor(center.y) - reach];
  for (let y = Math.max(top, 0); y <= Math.min(top + 2 * reach, map.height - 1); y++) {
    for (let x = Math.max(left, 0); x <= Math.min(left + 2 * reach, map.width - 1); x++) {
      const [dx, dy] = [middleOfBlock(x) - center.x, middleOfBlock(y) - center.y];
      if (dx * dx + dy * dy <= radius * radius) terrain[y * map.width + x] = cost;
    }
  }
}
