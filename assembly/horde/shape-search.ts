// Finds the bodies in `shape`. It reads one run of bins for each row that the shape crosses, so its time follows the
// bodies near the shape. Unlike a tick's searches, it also sees those that have come or moved since the last sort.
import { GAIT_FLYING, METER, NONE } from "../abi";
import { clamp, within } from "../arithmetic";
import { grid } from "../world/grid";
import { archetypes } from "./archetypes";
import { Activity } from "./body-state";
import { displaced } from "./displaced";
import { found } from "./found";
import { isDoing, pool } from "./pool";
import { shape } from "./shape";
import { BIN_WIDTH_SHIFT, ROW_HEIGHT, binnedRows, bins, rowOf, rowOrigin } from "./spatial-bins";

export function findInShape(): void {
  found.count = 0;
  if (!displaced.isComplete()) return searchRows(0);
  const lastRow = rowOf(clamp(shape.bottom(), 0, grid.height * METER));
  for (let row = rowOf(clamp(shape.top(), 0, grid.height * METER)); row <= lastRow; row++) {
    searchRun(row, 0);
    if (archetypes.anyFlies) searchRun(row, GAIT_FLYING);
  }
  for (let index = 0; index < displaced.count; index++) {
    const body = displaced.bodies[index];
    if (body != NONE && isInShape(body) && !isInItsRun(body)) found.add(body);
  }
  searchRows(binnedRows());
}

function searchRows(first: i32): void {
  for (let body = first; body < pool.count; body++) if (isInShape(body)) found.add(body);
}

/** Far rows and the other layer share the table, so a run holds strangers too. */
function searchRun(row: i32, layer: i32): void {
  const ys = pool.bodies.y;
  const states = pool.bodies.state;
  for (let body = runStart(row, layer), end = runEnd(row, layer); body < end; body++)
    if (rowOf(ys[body]) == row && (states[body] & GAIT_FLYING) == layer && isInShape(body)) found.add(body);
}

/** Whether `searchRun` has come across a displaced body all the same. */
function isInItsRun(body: i32): bool {
  const row = rowOf(pool.bodies.y[body]);
  const layer = pool.bodies.state[body] & GAIT_FLYING;
  return within(body, runStart(row, layer), runEnd(row, layer) - 1);
}

function isInShape(body: i32): bool {
  return shape.contains(pool.bodies.x[body], pool.bodies.y[body]) && !isDoing(body, Activity.Dead);
}

function runStart(row: i32, layer: i32): i32 {
  return bins.start[
    rowOrigin(row, layer) + binOf(shape.leftBetween(row * ROW_HEIGHT, (row + 1) * ROW_HEIGHT))
  ];
}

function runEnd(row: i32, layer: i32): i32 {
  return bins.start[
    rowOrigin(row, layer) + binOf(shape.rightBetween(row * ROW_HEIGHT, (row + 1) * ROW_HEIGHT)) + 1
  ];
}

function binOf(x: i32): i32 {
  return clamp(x, 0, grid.width * METER) >> BIN_WIDTH_SHIFT;
}
