import { METER, METER_SHIFT, NONE } from "../abi";
import { absolute } from "../arithmetic";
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

function toEdge(from: i32, to: i32): i32 {
  const intoCell = from & (METER - 1);
  return to > from ? METER - intoCell : intoCell;
}
