// The world as a graph of nodes at two scales: a node for each 1 m cell of the window, then one for each
// 4 m block of the whole world. A ring of blocks surrounds the world, so a step off its edge still has a node.
import { METER_SHIFT } from "../abi";
import { divideUp, pair, pairX, pairY } from "../arithmetic";
import { Ints, div, ints, max, min } from "../platform";

export const BLOCK_SHIFT = 2;
export const BLOCK_METERS = 4;
/** Directions run clockwise from east; the even ones are straight. */
export const DIRECTIONS = 8;

class Grid {
  width: i32 = 0;
  height: i32 = 0;
  windowX: i32 = 0;
  windowY: i32 = 0;
  windowWidth: i32 = 0;
  windowHeight: i32 = 0;
  blocksPerRow: i32 = 0;
  /** Nodes below this are cells; the rest are blocks. */
  cellCount: i32 = 0;
  nodeCount: i32 = 0;
  /** From a node to its neighbour in each direction. */
  cellOffsets: Ints = ints(DIRECTIONS);
  blockOffsets: Ints = ints(DIRECTIONS);
}

export const grid = new Grid();

export function createGrid(width: i32, height: i32, left: i32, top: i32, across: i32, down: i32): void {
  grid.width = width;
  grid.height = height;
  grid.windowX = left;
  grid.windowY = top;
  grid.windowWidth = across;
  grid.windowHeight = down;
  grid.blocksPerRow = divideUp(width, BLOCK_METERS) + 2;
  grid.cellCount = across * down;
  grid.nodeCount = grid.cellCount + grid.blocksPerRow * (divideUp(height, BLOCK_METERS) + 2);
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    grid.cellOffsets[direction] = stepY(direction) * across + stepX(direction);
    grid.blockOffsets[direction] = stepY(direction) * grid.blocksPerRow + stepX(direction);
  }
}

export function stepX(direction: i32): i32 {
  if (direction == 2 || direction == 6) return 0;
  return direction > 2 && direction < 6 ? -1 : 1;
}

export function stepY(direction: i32): i32 {
  return stepX((direction + 6) & 7);
}

export function inWindow(x: i32, y: i32): bool {
  const column = x - grid.windowX;
  const row = y - grid.windowY;
  return (column | row | (grid.windowWidth - 1 - column) | (grid.windowHeight - 1 - row)) >= 0;
}

/** The cells of the window from a position on, or up to one. */
export function firstWindowColumn(x: i32): i32 {
  return max(x >> METER_SHIFT, grid.windowX);
}

export function lastWindowColumn(x: i32): i32 {
  return min(x >> METER_SHIFT, grid.windowX + grid.windowWidth - 1);
}

export function firstWindowRow(y: i32): i32 {
  return max(y >> METER_SHIFT, grid.windowY);
}

export function lastWindowRow(y: i32): i32 {
  return min(y >> METER_SHIFT, grid.windowY + grid.windowHeight - 1);
}

export function blockAt(x: i32, y: i32): i32 {
  return grid.cellCount + ((y >> BLOCK_SHIFT) + 1) * grid.blocksPerRow + (x >> BLOCK_SHIFT) + 1;
}

/** The node that holds a cell, which may lie up to a block outside the world. */
export function nodeAt(x: i32, y: i32): i32 {
  return inWindow(x, y) ? (y - grid.windowY) * grid.windowWidth + x - grid.windowX : blockAt(x, y);
}

/** The node under a position. */
export function nodeUnder(x: i32, y: i32): i32 {
  return nodeAt(x >> METER_SHIFT, y >> METER_SHIFT);
}

export function isCell(node: i32): bool {
  return node < grid.cellCount;
}

export function metersAcross(node: i32): i32 {
  return isCell(node) ? 1 : BLOCK_METERS;
}

/** A pair, in half metres. */
export function centerOf(node: i32): i32 {
  if (isCell(node)) {
    const row = div(node, grid.windowWidth);
    return pair(2 * (grid.windowX + node - row * grid.windowWidth) + 1, 2 * (grid.windowY + row) + 1);
  }
  const block = node - grid.cellCount;
  const row = div(block, grid.blocksPerRow);
  return pair((2 * (block - row * grid.blocksPerRow) - 1) * BLOCK_METERS, (2 * row - 1) * BLOCK_METERS);
}

/** The node's top left cell. */
export function leftOf(node: i32): i32 {
  return (pairX(centerOf(node)) - metersAcross(node)) >> 1;
}

export function topOf(node: i32): i32 {
  return (pairY(centerOf(node)) - metersAcross(node)) >> 1;
}

/** The position of the node's centre. */
export function middleX(node: i32): i32 {
  return pairX(centerOf(node)) << (METER_SHIFT - 1);
}

export function middleY(node: i32): i32 {
  return pairY(centerOf(node)) << (METER_SHIFT - 1);
}
