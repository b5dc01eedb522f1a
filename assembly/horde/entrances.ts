// The queue of goblins waiting to enter the world, and the ground on which they do.
import { Limit, METER, METER_SHIFT, NONE } from "../abi";
import { mulDiv } from "../arithmetic";
import { clock } from "../clock";
import { Ints, div, ints, min } from "../platform";
import { routing } from "../routing/fields";
import { nodeAt } from "../world/grid";
import { isSolid } from "../world/passability";
import { archetypes, policyOf } from "./archetypes";
import { isFlying } from "./body-state";
import { BODY_RADIUS, PUSH_RANGE } from "./crowd-constants";
import { goblinsNear } from "./nearby";
import { addBody, pool } from "./pool";

/** Cells tried a tick: enough to find the last room in a busy entrance, and bounded when there is none. */
const TRIES_PER_BODY = 6;
const SPARE_TRIES = 16;

class Entrances {
  count: i32 = 0;
  left: Ints = ints(Limit.Entrances);
  top: Ints = ints(Limit.Entrances);
  width: Ints = ints(Limit.Entrances);
  /** The entrances' cells are numbered in one run: this is one past each entrance's last. */
  endCell: Ints = ints(Limit.Entrances);
  cellCount: i32 = 0;
  /** The stride shares no factor with the count, so no cell comes up twice before all have. */
  cursor: i32 = 0;
  stride: i32 = 0;

  queued: i32 = 0;
  bodiesPerBatch: i32 = 1;
  batchTicks: i32 = 1;
  /** What is left of this batch's bodies. */
  leftInBatch: i32 = 0;
}

export const entrances = new Entrances();

export function clearEntrances(): void {
  entrances.count = 0;
  entrances.cellCount = 0;
  entrances.cursor = 0;
  entrances.queued = 0;
  entrances.bodiesPerBatch = 1;
  entrances.batchTicks = 1;
  entrances.leftInBatch = 0;
}

export function openEntrance(left: i32, top: i32, width: i32, height: i32): void {
  const entrance = entrances.count++;
  entrances.cellCount += width * height;
  entrances.left[entrance] = left;
  entrances.top[entrance] = top;
  entrances.width[entrance] = width;
  entrances.endCell[entrance] = entrances.cellCount;
  entrances.cursor = clock.randomBelow(entrances.cellCount);
  entrances.stride = mulDiv(entrances.cellCount, 618, 1000) + 1;
  while (greatestDivisor(entrances.stride, entrances.cellCount) != 1) entrances.stride++;
}

function greatestDivisor(a: i32, b: i32): i32 {
  return b == 0 ? a : greatestDivisor(b, a % b);
}

export function admitQueued(): void {
  if (clock.tick % entrances.batchTicks == 0) entrances.leftInBatch = entrances.bodiesPerBatch;
  let wanted = min(min(entrances.leftInBatch, entrances.queued), pool.capacity - pool.count);
  let tries = min(wanted * TRIES_PER_BODY + SPARE_TRIES, entrances.cellCount);
  while (wanted > 0 && tries-- > 0) {
    entrances.cursor = (entrances.cursor + entrances.stride) % entrances.cellCount;
    if (admitAt(entrances.cursor)) wanted--;
  }
}

function admitAt(cell: i32): bool {
  let entrance = 0;
  while (cell >= entrances.endCell[entrance]) entrance++;
  const fromEnd = entrances.endCell[entrance] - 1 - cell;
  const column = entrances.left[entrance] + (fromEnd % entrances.width[entrance]);
  const row = entrances.top[entrance] + div(fromEnd, entrances.width[entrance]);
  const node = nodeAt(column, row);
  if (isSolid(node)) return false;

  // The bins do not know this tick's other newcomers, but those are in other cells and clear of their edges.
  const x = somewhereIn(column);
  const y = somewhereIn(row);
  goblinsNear.gather(x, y, PUSH_RANGE);
  if (goblinsNear.count > 0) return false;

  const archetype = drawQueued();
  const definition = archetypes.all[archetype];
  const hasRoute = routing.fields[policyOf(definition.state)].search.next[node] != NONE;
  if (!hasRoute && !isFlying(definition.state)) return false;
  definition.queued--;
  entrances.queued--;
  entrances.leftInBatch--;
  addBody(archetype, x, y);
  return true;
}

function somewhereIn(cell: i32): i32 {
  return (cell << METER_SHIFT) + BODY_RADIUS + clock.randomBelow(METER - 2 * BODY_RADIUS);
}

/** Every queued body is equally likely, so the mix is even throughout and exact at the end. */
function drawQueued(): i32 {
  let ticket = clock.randomBelow(entrances.queued);
  let archetype = 0;
  while (ticket >= archetypes.all[archetype].queued) ticket -= archetypes.all[archetype++].queued;
  return archetype;
}
