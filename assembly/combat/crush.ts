// The weight of a pile. Walkers' mass is summed in tiles, packed tiles that touch are joined into piles, and
// each pile is shared among the faces of the cells that it presses on. Its work follows the bodies, not the map.
import { FULL_STRAIN, GOBLIN_MASS, METER_SHIFT, NONE, Role, TICKS_PER_SECOND } from "../abi";
import { divideUp, percentOf } from "../arithmetic";
import { clock } from "../clock";
import { archetypes } from "../horde/archetypes";
import { Activity, activityOf, archetypeIdOf, isFlying } from "../horde/body-state";
import { goblinsNear, goblinsNearDefender } from "../horde/nearby";
import { hasStatus, pool } from "../horde/pool";
import { StatusByte } from "../horde/statuses";
import { Ints, div, ints, max, min, truncate } from "../platform";
import { defenders, isStanding, isUnbreakable } from "../world/defenders";
import { DIRECTIONS, grid, nodeAt, stepX, stepY } from "../world/grid";
import { NodeFlag, hasNodeFlag, isSolid, land } from "../world/passability";
import { damageDefender } from "./damage";

const CRUSH_TICKS = 10;
const TILE_METERS = 2;
const TILE_SHIFT = METER_SHIFT + 1;
/** Keeps a tile's mass and a structure's load within 32 bits. */
const MOST = 1000000000;

class Crush {
  /** Hit points a second for an ordinary goblin's mass. With none, piles weigh nothing. */
  damagePerSecond: i32 = 0;
  packedMass: i32 = 0;
  harmlessMass: i32 = 0;
  massPerCell: i32 = 0;
  passPercent: i32 = 0;
  strainTicks: i32 = 0;
  /** The least time in which it fells a whole structure, or 0. */
  leastTicks: i32 = 0;
  leastObjectiveTicks: i32 = 0;

  /** With a ring of empty tiles round the world. All 0 between rounds. */
  tileMass: Ints = ints(0);
  tilesPerRow: i32 = 0;
  /** By defender id: this round's damage. All 0 between rounds. */
  load: Ints = ints(0);
  /** The structures that the last round loaded. */
  loaded: Ints = ints(0);
  loadedCount: i32 = 0;
}

export const crush = new Crush();

export function createCrush(): void {
  crush.tilesPerRow = divideUp(grid.width, TILE_METERS) + 2;
  crush.tileMass = ints(crush.tilesPerRow * (divideUp(grid.height, TILE_METERS) + 2));
  crush.load = ints(defenders.role.length);
  crush.loaded = ints(defenders.role.length);
}

export function clearCrush(): void {
  crush.damagePerSecond = 0;
  crush.leastTicks = 0;
  crush.leastObjectiveTicks = 0;
  clearStrain();
}

export function clearStrain(): void {
  while (crush.loadedCount > 0) defenders.strain[crush.loaded[--crush.loadedCount]] = 0;
}

export function crushStructures(): void {
  if (crush.damagePerSecond == 0 || clock.tick % CRUSH_TICKS != 0) return;
  clearStrain();
  // There are no more tiles in use than bodies, so the lists of bodies have room for them.
  const occupied = goblinsNear.bodies;
  const count = weighTiles(occupied);
  for (let index = 0; index < count; index++)
    if (crush.tileMass[occupied[index]] >= crush.packedMass)
      pressPile(occupied[index], goblinsNearDefender.bodies);
  for (let index = 0; index < count; index++) crush.tileMass[occupied[index]] = 0;
  for (let index = 0; index < crush.loadedCount; index++) applyLoad(crush.loaded[index]);
}

/** Lists the tiles that have any mass, and returns their count. */
function weighTiles(occupied: Ints): i32 {
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const states = pool.bodies.state;
  const tileMass = crush.tileMass;
  const tilesPerRow = crush.tilesPerRow;
  let count = 0;
  for (let body = 0, end = pool.count; body < end; body++) {
    const state = states[body];
    const mass = archetypes.all[archetypeIdOf(state)].mass;
    if (mass == 0 || activityOf(state) == Activity.Dead) continue;
    if (isFlying(state) || (activityOf(state) == Activity.Chase && hasStatus(body, StatusByte.Rout)))
      continue;
    const tile = ((ys[body] >> TILE_SHIFT) + 1) * tilesPerRow + (xs[body] >> TILE_SHIFT) + 1;
    if (tileMass[tile] == 0) occupied[count++] = tile;
    tileMass[tile] = min(tileMass[tile] + mass, MOST);
  }
  return count;
}

/** Takes the pile that has this tile off the map, and loads what it touches. */
function pressPile(first: i32, pile: Ints): void {
  const tileMass = crush.tileMass;
  let mass = tileMass[first] as f64;
  let count = 0;
  pile[count++] = first;
  tileMass[first] = 0;
  for (let index = 0; index < count; index++) {
    for (let side = 0; side < 4; side++) {
      const tile = pile[index] + (side < 2 ? 1 : crush.tilesPerRow) * (2 * (side & 1) - 1);
      if (tileMass[tile] < crush.packedMass) continue;
      mass += tileMass[tile] as f64;
      tileMass[tile] = 0;
      pile[count++] = tile;
    }
  }
  if (mass <= (crush.harmlessMass as f64)) return;

  // Only the tiles that touch something need a second visit.
  let faces = 0;
  let touching = 0;
  for (let index = 0; index < count; index++) {
    const found = pressFaces(pile[index], 0);
    if (found > 0) pile[touching++] = pile[index];
    faces += found;
  }
  if (faces == 0) return;
  const share = (mass - (crush.harmlessMass as f64)) / (faces as f64) - (crush.massPerCell as f64);
  const damage = (share * (crush.damagePerSecond as f64) * CRUSH_TICKS) / (TICKS_PER_SECOND * GOBLIN_MASS);
  if (damage < 1) return;
  for (let index = 0; index < touching; index++) pressFaces(pile[index], truncate(Math.min(damage, MOST)));
}

/** Puts a load on each face of a structure that borders a free cell of the tile, and returns how many there are. */
function pressFaces(tile: i32, load: i32): i32 {
  const tileRow = div(tile, crush.tilesPerRow);
  const left = (tile - tileRow * crush.tilesPerRow - 1) * TILE_METERS;
  const top = (tileRow - 1) * TILE_METERS;
  let faces = 0;
  for (let row = top; row < top + TILE_METERS; row++) {
    for (let column = left; column < left + TILE_METERS; column++) {
      const node = nodeAt(column, row);
      if (!hasNodeFlag(node, NodeFlag.Tight) || isSolid(node)) continue;
      for (let direction = 0; direction < DIRECTIONS; direction += 2) {
        if (land.occupant[nodeAt(column + stepX(direction), row + stepY(direction))] == NONE) continue;
        faces++;
        if (load > 0) passLoad(column, row, direction, load);
      }
    }
  }
  return faces;
}

/** Each cell in a straight line keeps its share and hands on the rest. The last keeps all that it can take. */
function passLoad(column: i32, row: i32, direction: i32, load: i32): void {
  const dx = stepX(direction);
  const dy = stepY(direction);
  for (let depth = 1, left = load; left > 0; depth++) {
    const structure = land.occupant[nodeAt(column + depth * dx, row + depth * dy)];
    if (isUnbreakable(structure)) return;
    const backed = land.occupant[nodeAt(column + (depth + 1) * dx, row + (depth + 1) * dy)] != NONE;
    const passed = backed ? percentOf(left, crush.passPercent) : 0;
    if (crush.load[structure] == 0) crush.loaded[crush.loadedCount++] = structure;
    const kept = min(left - passed, mostLoad(structure) - crush.load[structure]);
    crush.load[structure] += kept;
    left = backed ? left - kept : 0;
  }
}

/** In one round. */
function mostLoad(structure: i32): i32 {
  const ticks = defenders.role[structure] == Role.Objective ? crush.leastObjectiveTicks : crush.leastTicks;
  return ticks == 0 ? MOST : divideUp(defenders.maxHp[structure] * CRUSH_TICKS, ticks);
}

/** Strain is the share of what a structure has left that this load would take within `strainTicks`. */
function applyLoad(structure: i32): void {
  const load = crush.load[structure];
  crush.load[structure] = 0;
  damageDefender(NONE, defenders.x[structure], defenders.y[structure], structure, load, CRUSH_TICKS);
  if (!isStanding(structure)) return;
  const share =
    ((load as f64) * (crush.strainTicks as f64)) / (CRUSH_TICKS * (defenders.hp[structure] as f64));
  defenders.strain[structure] = max(truncate(Math.min(share, 1) * FULL_STRAIN), 1);
}
