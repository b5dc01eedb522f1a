/** Picks the bodies that one view gets, out of a horde of any size. */
import {
  GAIT_ARCHETYPE_MASK,
  GAIT_BURNING,
  GAIT_POISONED,
  type HordeInPlace,
  METER_SHIFT,
} from "../../host/index.ts";
import { ARCHETYPE_BITS, type BodyList, allocateBodyList } from "../protocol/frames/body-list.ts";
import { STEPS_PER_METER } from "../protocol/frames/layout.ts";
import { BODY_STATUS } from "../protocol/frames/status.ts";
import type { View } from "../protocol/view-rectangle.ts";

/** A view that holds more gets a sample. Twenty deltas of this many fit a client's bytes a second. */
export const MAX_BODIES_IN_VIEW = 24_000;
/** A sample gets finer only with this much room, so that it does not flicker at the limit. */
const REFINE_BELOW = 0.8 * MAX_BODIES_IN_VIEW;
/** What a delta can index, however unevenly the slots fall. */
const MAX_LISTED = 0xffff;
const ID_LIMIT = 2 ** 20;
const STEP_SHIFT = METER_SHIFT - Math.log2(STEPS_PER_METER);

// A bit for every possible id: reading the bits in order sorts the chosen bodies in linear time.
const chosenIds = new Int32Array(ID_LIMIT / 32);
/** Two words an id: its position, as two 16-bit halves, and its archetype and status. */
const rowOfId = new Int32Array(2 * ID_LIMIT);
const foundIndices = new Int32Array(ID_LIMIT);

/** The indices of the bodies in a view of whole metres, or anywhere if null, in every `sampling`th pool slot. */
export function sampleBodies(
  { count, x, y, slot }: HordeInPlace,
  view: View | null,
  sampling: number,
): Int32Array {
  // Bodies come in no order, so a branch in these loops would often be guessed wrong. Sign bits decide instead.
  const [found, meterShift, slotMask] = [foundIndices, METER_SHIFT, sampling - 1];
  let sampled = 0;
  for (let index = 0; index < count; index++) {
    found[sampled] = index;
    sampled += (((slot[index] ?? 0) & slotMask) - 1) >>> 31;
  }
  if (!view) return found.slice(0, sampled);

  const [left, top] = [view.x | 0, view.y | 0];
  const [lastColumn, lastRow] = [(view.width - 1) | 0, (view.height - 1) | 0];
  let inView = 0;
  for (let place = 0; place < sampled; place++) {
    const index = found[place] ?? 0;
    const column = ((x[index] ?? 0) >> meterShift) - left;
    const row = ((y[index] ?? 0) >> meterShift) - top;
    found[inView] = index;
    inView += ~(column | row | (lastColumn - column) | (lastRow - row)) >>> 31;
  }
  return found.slice(0, inView);
}

/** The power of two to thin this many bodies by, given the one in use. */
export function chooseSampling(inView: number, current: number): number {
  let sampling = current;
  while (inView / sampling > MAX_BODIES_IN_VIEW) sampling *= 2;
  while (sampling > 1 && inView / (sampling / 2) <= REFINE_BELOW) sampling /= 2;
  return sampling;
}

/** Marks the ids of these bodies, and returns how many differ: two bodies may share the wire's 20 bits. */
function markIds(horde: HordeInPlace, indices: Int32Array): number {
  const { x, y, gait, slot, idOfSlot } = horde;
  const [chosen, rows, gaitMask] = [chosenIds, rowOfId, GAIT_ARCHETYPE_MASK | GAIT_BURNING | GAIT_POISONED];
  let marked = 0;
  for (let place = 0, count = indices.length; place < count && marked < MAX_LISTED; place++) {
    const index = indices[place] ?? 0;
    const bodyId = (idOfSlot[slot[index] ?? 0] ?? 0) & (ID_LIMIT - 1);
    const word = chosen[bodyId >> 5] ?? 0;
    const bit = 1 << (bodyId & 31);
    if (word & bit) continue;
    chosen[bodyId >> 5] = word | bit;
    // Rounding down keeps a body in its own cell, so none is drawn inside the wall that it leans on.
    rows[2 * bodyId] = ((x[index] ?? 0) >> STEP_SHIFT) | (((y[index] ?? 0) >> STEP_SHIFT) << 16);
    rows[2 * bodyId + 1] = (gait[index] ?? 0) & gaitMask;
    marked++;
  }
  return marked;
}

const statusOf = (gait: number): number =>
  (gait & GAIT_BURNING ? BODY_STATUS.burning : 0) | (gait & GAIT_POISONED ? BODY_STATUS.poisoned : 0);

/** The bodies at these indices, in order of id. */
export function listBodies(horde: HordeInPlace, indices: Int32Array): BodyList {
  const list = allocateBodyList(markIds(horde, indices));
  const { count, tag, x, y } = list;
  const [chosen, rows, archetypeBits, archetypeMask] = [
    chosenIds,
    rowOfId,
    ARCHETYPE_BITS,
    GAIT_ARCHETYPE_MASK,
  ];
  for (let wordIndex = 0, place = 0; place < count; wordIndex++) {
    for (let word = chosen[wordIndex] ?? 0; word !== 0; word &= word - 1) {
      const bodyId = wordIndex * 32 + 31 - Math.clz32(word & -word);
      const position = rows[2 * bodyId] ?? 0;
      const gait = rows[2 * bodyId + 1] ?? 0;
      tag[place] = (bodyId << archetypeBits) | (gait & archetypeMask);
      if (gait > archetypeMask) (list.status ??= new Uint8Array(count))[place] = statusOf(gait);
      x[place] = position;
      y[place] = position >>> 16;
      place++;
    }
    chosen[wordIndex] = 0;
  }
  return list;
}
