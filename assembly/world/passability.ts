// What lies on each node, and the steps that this allows. Routing, collision and melee reach all read these
// columns, which is why they agree on what is solid.
import { Feature, NONE } from "../abi";
import { features } from "../features";
import { Bytes, Ints, bytes, div, ints } from "../platform";
import { BLOCK_METERS, DIRECTIONS, blockAt, grid, inWindow, isCell, leftOf, metersAcross } from "./grid";
import { nodeAt, stepX, stepY, topOf } from "./grid";

export const BLOCKED = 0;

export enum NodeFlag {
  /** Bodies must steer with care here: it is solid, or within a metre of something solid. */
  Tight = 1,
  /** A neighbour's ground is faster or slower. */
  GroundChange = 2,
  /** It touches the window's border, so some neighbours are of the other scale. */
  Seam = 4,
  /** A structure stands on it or on a neighbour. */
  ByStructure = 8,
}

const STRAIGHT_DIRECTIONS = 0b01010101;
const ALL_DIRECTIONS = 0b11111111;

class Land {
  /** The caller's terrain, a byte for each cell of the world. @live this.carriedEntries(this.terrain) */
  terrain: Bytes = bytes(0);
  /** How many times slower than open ground a node is, or `BLOCKED`. @live this.carriedEntries(this.ground) */
  ground: Bytes = bytes(0);
  /** The standing structure on a node. */
  occupant: Ints = ints(0);
  /** A bit for each direction in which a route may step to a node of the same scale. */
  links: Bytes = bytes(0);
  flags: Bytes = bytes(0);

  /** A snapshot holds the terrain only where a battle can change it. */
  carriedEntries(column: Bytes): i32 {
    return features.has(Feature.EditableTerrain) ? column.length : 0;
  }
}

export const land = new Land();

export function createLand(): void {
  land.terrain = bytes(grid.width * grid.height);
  land.ground = bytes(grid.nodeCount);
  land.occupant = ints(grid.nodeCount);
  land.links = bytes(grid.nodeCount);
  land.flags = bytes(grid.nodeCount);
  land.terrain.fill(1);
  land.occupant.fill(NONE);
}

export function isSolid(node: i32): bool {
  return land.ground[node] == BLOCKED || land.occupant[node] != NONE;
}

export function hasNodeFlag(node: i32, flags: i32): bool {
  return ((land.flags[node] as i32) & flags) != 0;
}

/** Whether a body there might have a structure to strike. Across the seam, the flag cannot tell. */
export function isByStructure(node: i32): bool {
  return hasNodeFlag(node, NodeFlag.ByStructure | NodeFlag.Seam);
}

/** Derives every node from `land.terrain`, on which nothing may be built yet. */
export function buildLandFromTerrain(): void {
  for (let node = 0; node < grid.nodeCount; node++) {
    const x = leftOf(node);
    const y = topOf(node);
    land.ground[node] = groundInTerrain(node, x, y) as u8;
    land.flags[node] = (touchesSeam(node, x, y) ? NodeFlag.Seam : 0) as u8;
  }
  for (let node = 0; node < grid.nodeCount; node++) relink(node);
}

/** Derives again the nodes that hold a rectangle of cells. */
export function rebuildLand(left: i32, top: i32, width: i32, height: i32): void {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++)
      land.ground[nodeAt(x, y)] = groundInTerrain(nodeAt(x, y), x, y) as u8;
  }
  const overhang = BLOCK_METERS - 1;
  updateLinksAround(left - overhang, top - overhang, width + 2 * overhang, height + 2 * overhang);
}

/** What `land.terrain` makes of the node that holds a cell. */
export function groundInTerrain(node: i32, x: i32, y: i32): i32 {
  if (isCell(node)) return land.terrain[y * grid.width + x] as i32;
  return blockGround(x & -BLOCK_METERS, y & -BLOCK_METERS);
}

/** Call after the occupants of a rectangle of cells have changed. */
export function updateLinksAround(left: i32, top: i32, width: i32, height: i32): void {
  for (let y = top - 1; y <= top + height; y++)
    for (let x = left - 1; x <= left + width; x++) relink(nodeAt(x, y));
}

/** A block is as slow as its cells on average. It is blocked if any is, and where cells stand in for it. */
function blockGround(left: i32, top: i32): i32 {
  const outside = left < 0 || top < 0 || left + BLOCK_METERS > grid.width || top + BLOCK_METERS > grid.height;
  if (outside || inWindow(left, top)) return BLOCKED;
  let sum = 0;
  for (let y = top; y < top + BLOCK_METERS; y++) {
    for (let x = left; x < left + BLOCK_METERS; x++) {
      const ground: i32 = land.terrain[y * grid.width + x];
      if (ground == BLOCKED) return BLOCKED;
      sum += ground;
    }
  }
  const cells = BLOCK_METERS * BLOCK_METERS;
  return div(sum + (cells >> 1), cells);
}

function touchesSeam(node: i32, x: i32, y: i32): bool {
  if (isCell(node)) return !inWindow(x - 1, y - 1) || !inWindow(x + 1, y + 1);
  const right = x + BLOCK_METERS;
  const bottom = y + BLOCK_METERS;
  return (
    inWindow(x - 1, y - 1) || inWindow(right, y - 1) || inWindow(x - 1, bottom) || inWindow(right, bottom)
  );
}

function relink(node: i32): void {
  const seam = (land.flags[node] as i32) & NodeFlag.Seam;
  const ground: i32 = land.ground[node];
  if (ground == BLOCKED) {
    land.links[node] = 0;
    land.flags[node] = (seam | NodeFlag.Tight) as u8;
    return;
  }

  const offsets = isCell(node) ? grid.cellOffsets : grid.blockOffsets;
  let open = 0;
  let free = 0;
  let flags = seam;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const neighbor = seam != 0 && isCell(node) ? cellBeside(node, direction) : node + offsets[direction];
    const theirs: i32 = land.ground[neighbor];
    if (theirs == BLOCKED) continue;
    open |= 1 << direction;
    if (land.occupant[neighbor] == NONE) free |= 1 << direction;
    if (theirs != ground) flags |= NodeFlag.GroundChange;
  }

  // A route may break straight through a structure, but goes diagonally only across four free nodes.
  const occupied = land.occupant[node] != NONE;
  const flanked = (free << 1) & ((free >> 1) | (free << 7));
  const diagonals = occupied ? 0 : free & flanked & ~STRAIGHT_DIRECTIONS;
  if (occupied || (seam != 0 ? isUnevenAround(node) : free != ALL_DIRECTIONS)) flags |= NodeFlag.Tight;
  if (occupied || free != open) flags |= NodeFlag.ByStructure;
  land.links[node] = ((open & STRAIGHT_DIRECTIONS) | diagonals) as u8;
  land.flags[node] = flags as u8;
}

/** The neighbouring cell, or a blocked node where the window ends. */
function cellBeside(node: i32, direction: i32): i32 {
  const x = leftOf(node) + stepX(direction);
  const y = topOf(node) + stepY(direction);
  return inWindow(x, y) ? nodeAt(x, y) : blockAt(-1, -1);
}

/** Steps across the seam are long and slanted, so there a change of ground needs as much care as a wall. */
function isUnevenAround(node: i32): bool {
  const left = leftOf(node);
  const top = topOf(node);
  const size = metersAcross(node);
  for (let y = top - 1; y <= top + size; y++) {
    for (let x = left - 1; x <= left + size; x++) {
      const other = nodeAt(x, y);
      if (isSolid(other) || land.ground[other] != land.ground[node]) return true;
    }
  }
  return false;
}
