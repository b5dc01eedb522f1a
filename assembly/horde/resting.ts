// A body that is jammed and all but still rests: it keeps its place, and separation and collision pass it by.
// It still pushes, weighs, burns and can be hit. It wakes when room is made near it, and on a turn of its own,
// so that a pile goes on settling and creeping.
import { METER, METER_SHIFT } from "../abi";
import { clamp, divideUp } from "../arithmetic";
import { clock } from "../clock";
import { Bytes, bytes } from "../platform";
import { grid } from "../world/grid";
import { CROWDING_MARGIN_FOR_FULL_SPEED, JAMMED_CROWDING } from "./crowd-constants";

/** A body comes to rest when it is this crowded, and its step is under this along each axis. */
export const RESTING_CROWDING = JAMMED_CROWDING - 400;
export const RESTING_STEP = 800;
/** One that is this crowded and steps this far makes room. */
export const STIRRING_CROWDING = JAMMED_CROWDING - CROWDING_MARGIN_FOR_FULL_SPEED;
export const STIRRING_STEP = 3300;
/** A power of two. */
const REST_TICKS = 8;
const RUN_SHIFT = 5;
/** A stir counts in its own tick and the next: the byte of its age then has none of these bits. */
export const STALE_STIR_MASK = 0xfe;
export const STIR_TILE_SHIFT = METER_SHIFT + 1;

class Resting {
  allowed: bool = true;
  /** By 2 m tile, with a ring of them round the world: the low byte of the last tick in which room was made. */
  stirredAt: Bytes = bytes(0);
  tilesPerRow: i32 = 0;
}

export const resting = new Resting();

export function createResting(): void {
  resting.tilesPerRow = divideUp(grid.width, 2) + 2;
  resting.stirredAt = bytes(resting.tilesPerRow * (divideUp(grid.height, 2) + 2));
}

export function clearResting(): void {
  resting.allowed = true;
  resting.stirredAt.fill(0);
}

export function stirTileAt(x: i32, y: i32): i32 {
  return ((y >> STIR_TILE_SHIFT) + 1) * resting.tilesPerRow + (x >> STIR_TILE_SHIFT) + 1;
}

/** Wakes all within a metre of a position for the next tick. Threads may stir at once: they write the same. */
export function stir(x: i32, y: i32): void {
  const stirredAt = resting.stirredAt;
  const tile = stirTileAt(x - METER, y - METER);
  const below = tile + resting.tilesPerRow;
  const now = clock.tick as u8;
  stirredAt[tile] = now;
  stirredAt[tile + 1] = now;
  stirredAt[below] = now;
  stirredAt[below + 1] = now;
}

/** Wakes all in a box, which may reach outside the world. */
export function stirBox(left: i32, top: i32, right: i32, bottom: i32): void {
  const firstX = clamp(left, 0, grid.width * METER);
  const lastX = clamp(right, 0, grid.width * METER);
  const lastY = clamp(bottom, 0, grid.height * METER);
  for (let y = clamp(top, 0, lastY) & -(1 << STIR_TILE_SHIFT); y <= lastY; y += 1 << STIR_TILE_SHIFT)
    resting.stirredAt.fill(clock.tick as u8, stirTileAt(firstX, y), stirTileAt(lastX, y) + 1);
}

/** Short runs of bodies take turns: long enough to be passed over whole, and too short to show as bands. */
export function isTurnToWake(body: i32, tick: i32): bool {
  return (((body >> RUN_SHIFT) + tick) & (REST_TICKS - 1)) == 0;
}

export function isStirred(x: i32, y: i32): bool {
  return ((clock.tick - (resting.stirredAt[stirTileAt(x, y)] as i32)) & STALE_STIR_MASK) == 0;
}
