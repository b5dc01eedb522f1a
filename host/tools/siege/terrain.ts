import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Rect } from "../../engine/index.ts";

/** The game's own size and 1 m window, so that its fields cost what the game's do. */
export const MAP_SIZE = { width: 1600, height: 900 };
export const ROUTING_WINDOW: Rect = { x: 544, y: 256, width: 512, height: 388 };
export const CENTER = { x: 800, y: 450 };
export const RING_METERS = 96;

const PATCHES = 400;
const BLOCK_METERS = 4;
const BLOCKED = 0;
/** Rock, brush and marsh. */
const PATCH_COSTS = [BLOCKED, 2, BLOCKED, 3];

/** Draws from [0, 1). */
export function seededRandom(seed: number): () => number {
  const generator = xoroshiro128plus(seed | 0);
  return () => uniformFloat64(generator);
}

/** Open ground with round patches of rock and slow going, kept clear of the ring. */
export function scatterTerrain(random: () => number): Uint8Array {
  const terrain = new Uint8Array(MAP_SIZE.width * MAP_SIZE.height).fill(1);
  for (let patch = 0; patch < PATCHES; patch++) {
    const [x, y, radius] = [random() * MAP_SIZE.width, random() * MAP_SIZE.height, 4 + random() * 8];
    const clearance = Math.max(Math.abs(x - CENTER.x), Math.abs(y - CENTER.y)) - radius - RING_METERS / 2;
    if (clearance > 2 * BLOCK_METERS)
      paint(terrain, x, y, radius, PATCH_COSTS[patch % PATCH_COSTS.length] as number);
  }
  return terrain;
}

/** In whole blocks, so that the terrain is the same inside the window and out. */
function paint(terrain: Uint8Array, centerX: number, centerY: number, radius: number, cost: number): void {
  const middleOfBlock = (cell: number): number => cell - (cell % BLOCK_METERS) + BLOCK_METERS / 2;
  const reach = Math.ceil(radius) + BLOCK_METERS;
  const [left, top] = [Math.floor(centerX) - reach, Math.floor(centerY) - reach];
  for (let y = Math.max(top, 0); y <= Math.min(top + 2 * reach, MAP_SIZE.height - 1); y++) {
    for (let x = Math.max(left, 0); x <= Math.min(left + 2 * reach, MAP_SIZE.width - 1); x++) {
      const [dx, dy] = [middleOfBlock(x) - centerX, middleOfBlock(y) - centerY];
      if (dx * dx + dy * dy <= radius * radius) terrain[y * MAP_SIZE.width + x] = cost;
    }
  }
}
