import { METER, METER_SHIFT, NONE, UNLIMITED } from "../abi";
import { absolute, lengthOf, mulDiv } from "../arithmetic";
import { nodeAt, nodeUnder } from "./grid";
import { isSolid, land } from "./passability";

/**
 * Whether no solid cell lies between two positions; their own cells do not count, nor does a structure
 * at the far end. The line is followed in
 * straight steps, so it cannot slip between cells that meet at a corner.
 */
export function isInSight(fromX: i32, fromY: i32, toX: i32, toY: i32): bool {
  let x = fromX >> METER_SHIFT;
  let y = fromY >> METER_SHIFT;
  let columnsLeft = absolute((toX >> METER_SHIFT) - x);
  let rowsLeft = absolute((toY >> METER_SHIFT) - y);
  const spanX = absolute(toX - fromX) as f64;
  const spanY = absolute(toY - fromY) as f64;
  const sighted = land.occupant[nodeUnder(toX, toY)];
  let toColumnEdge = toEdge(fromX, toX);
  let toRowEdge = toEdge(fromY, toY);

  while (columnsLeft + rowsLeft > 1) {
    const columnEndsFirst = (toColumnEdge as f64) * spanY <= (toRowEdge as f64) * spanX;
    if (rowsLeft == 0 || (columnsLeft > 0 && columnEndsFirst)) {
      x += toX > fromX ? 1 : -1;
      toColumnEdge += METER;
      columnsLeft--;
    } else {
      y += toY > fromY ? 1 : -1;
      toRowEdge += METER;
      rowsLeft--;
    }
    const node = nodeAt(x, y);
    if (isSolid(node) && (sighted == NONE || land.occupant[node] != sighted)) return false;
  }
  return true;
}

/** How far a line from a position in the world runs before it enters a solid cell or leaves the world, or `UNLIMITED`. */
export function lengthToSolid(fromX: i32, fromY: i32, toX: i32, toY: i32): i32 {
  let x = fromX >> METER_SHIFT;
  let y = fromY >> METER_SHIFT;
  const spanX = absolute(toX - fromX);
  const spanY = absolute(toY - fromY);
  let toColumnEdge = toEdge(fromX, toX);
  let toRowEdge = toEdge(fromY, toY);
  if (isSolid(nodeAt(x, y))) return 0;

  while (x != toX >> METER_SHIFT || y != toY >> METER_SHIFT) {
    const columnEndsFirst = (toColumnEdge as f64) * (spanY as f64) <= (toRowEdge as f64) * (spanX as f64);
    if (y == toY >> METER_SHIFT || (x != toX >> METER_SHIFT && columnEndsFirst)) {
      x += toX > fromX ? 1 : -1;
      if (isSolid(nodeAt(x, y))) return mulDiv(lengthOf(spanX, spanY), toColumnEdge, spanX);
      toColumnEdge += METER;
    } else {
      y += toY > fromY ? 1 : -1;
      if (isSolid(nodeAt(x, y))) return mulDiv(lengthOf(spanX, spanY), toRowEdge, spanY);
      toRowEdge += METER;
    }
  }
  return UNLIMITED;
}

function toEdge(from: i32, to: i32): i32 {
  const intoCell = from & (METER - 1);
  return to > from ? METER - intoCell : intoCell;
}
