import { RESTING } from "./body-state";
import { STALE_STIR_MASK, STIR_TILE_SHIFT } from "./resting";

export function awakeLanes(state: v128): v128 {
  return i32x4.eq(v128.and(state, i32x4.splat(RESTING)), i32x4.splat(0));
}

export function allRest(state: v128): bool {
  return i32x4.all_true(v128.and(state, i32x4.splat(RESTING)));
}

/** `isStirred`. `firstTile` is the address of the stir tile at the world's corner. */
export function stirredLanes(x: v128, y: v128, firstTile: usize, tilesPerRow: i32, tick: i32): v128 {
  const row = i32x4.mul(i32x4.shr_s(y, STIR_TILE_SHIFT), i32x4.splat(tilesPerRow));
  const tile = i32x4.add(row, i32x4.shr_s(x, STIR_TILE_SHIFT));
  const zero = i32x4.splat(0);
  let stamps = v128.load8_lane(firstTile + (i32x4.extract_lane(tile, 0) as usize), zero, 0);
  stamps = v128.load8_lane(firstTile + (i32x4.extract_lane(tile, 1) as usize), stamps, 4);
  stamps = v128.load8_lane(firstTile + (i32x4.extract_lane(tile, 2) as usize), stamps, 8);
  stamps = v128.load8_lane(firstTile + (i32x4.extract_lane(tile, 3) as usize), stamps, 12);
  const stale = v128.and(i32x4.sub(i32x4.splat(tick), stamps), i32x4.splat(STALE_STIR_MASK));
  return i32x4.eq(stale, zero);
}
