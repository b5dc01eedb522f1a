/** Picks the bodies that one view gets, out of a horde of any size. */
import { GAIT_ARCHETYPE_MASK, type HordeInPlace, METER_SHIFT } from "../../host/index.ts";
import { ARCHETYPE_BITS, type BodyList, bodyList } from "../protocol/frames/body-list.ts";
import { STEPS_PER_METER } from "../protocol/frames/layout.ts";
import type { View } from "../protocol/view.ts";

/** A view that holds more gets a sample. Twenty deltas of this many fit a client's bytes a second. */
export const MAX_BODIES_IN_VIEW = 24_000;
/** A sample gets finer only with this much room, so that it does not flicker at the limit. */
const REFINE_BELOW = 0.8 * MAX_BODIES_IN_VIEW;
/** What a delta can index, however unevenly the ids fall. */
const MAX_LISTED = 0xffff;
const ID_LIMIT = 2 ** 20;
const STEP_SHIFT = METER_SHIFT - Math.log2(STEPS_PER_METER);
const EVERYWHERE: View = { x: 0, y: 0, width: 2 ** 16, height: 2 ** 16 };

// A bit and an index for every possible id: reading the bits in order sorts the chosen bodies in linear time.
const chosenIds = new Int32Array(ID_LIMIT / 32);
const indexOfId = new Int32Array(ID_LIMIT);
const foundIndices = new Int32Array(ID_LIMIT + 1);

export interface Sample {
  /** How many bodies are in the view, sampled or not. */
  inView: number;
  indices: Int32Array;
}

/** The bodies in a view of whole metres, or anywhere if null, whose id is a multiple of `sampling`. */
export function takeSample(horde: HordeInPlace, view: View | null, sampling: number): Sample {
  const { count, x, y, slot, idOfSlot } = horde;
  const area = view ?? EVERYWHERE;
  const [left, top] = [area.x | 0, area.y | 0];
  const [lastColumn, lastRow] = [(area.width - 1) | 0, (area.height - 1) | 0];
  const [found, meterShift, idMask] = [foundIndices, METER_SHIFT, sampling - 1];
  let outside = 0;
  let taken = 0;
  for (let index = 0; index < count; index++) {
    const column = ((x[index] ?? 0) >> meterShift) - left;
    const row = ((y[index] ?? 0) >> meterShift) - top;
    // Bodies come in no order, so a branch here would often be guessed wrong. Sign bits decide instead.
    const edges = column | row | (lastColumn - column) | (lastRow - row);
    const remainder = (idOfSlot[slot[index] ?? 0] ?? 0) & idMask;
    outside += edges >>> 31;
    found[taken] = index;
    taken += (~edges & (remainder - 1)) >>> 31;
  }
  return { inView: count - outside, indices: found.slice(0, Math.min(taken, MAX_LISTED)) };
}

/** The power of two to thin this many bodies by, given the one in use. */
export function chooseSampling(inView: number, current: number): number {
  let sampling = current;
  while (inView / sampling > MAX_BODIES_IN_VIEW) sampling *= 2;
  while (sampling > 1 && inView / (sampling / 2) <= REFINE_BELOW) sampling /= 2;
  return sampling;
}

/** Marks the ids of these bodies, and returns how many differ: two bodies may share the wire's 20 bits. */
function markIds({ slot, idOfSlot }: HordeInPlace, indices: Int32Array): number {
  let marked = 0;
  for (let place = 0; place < indices.length; place++) {
    const index = indices[place] ?? 0;
    const bodyId = (idOfSlot[slot[index] ?? 0] ?? 0) & (ID_LIMIT - 1);
    const word = chosenIds[bodyId >> 5] ?? 0;
    const bit = 1 << (bodyId & 31);
    if (word & bit) continue;
    chosenIds[bodyId >> 5] = word | bit;
    indexOfId[bodyId] = index;
    marked++;
  }
  return marked;
}

/** The bodies at these indices, in order of id. */
export function listBodies(horde: HordeInPlace, indices: Int32Array): BodyList {
  const list = bodyList(markIds(horde, indices));
  const { count, tag, x, y } = list;
  const { gait, x: unitsX, y: unitsY } = horde;
  const [archetypeBits, archetypeMask] = [ARCHETYPE_BITS, GAIT_ARCHETYPE_MASK];
  for (let wordIndex = 0, place = 0; place < count; wordIndex++) {
    for (let word = chosenIds[wordIndex] ?? 0; word !== 0; word &= word - 1) {
      const bodyId = wordIndex * 32 + 31 - Math.clz32(word & -word);
      const index = indexOfId[bodyId] ?? 0;
      tag[place] = (bodyId << archetypeBits) | ((gait[index] ?? 0) & archetypeMask);
      // Rounding down keeps a body in its own cell, so none is drawn inside the wall that it leans on.
      x[place] = (unitsX[index] ?? 0) >> STEP_SHIFT;
      y[place] = (unitsY[index] ?? 0) >> STEP_SHIFT;
      place++;
    }
    chosenIds[wordIndex] = 0;
  }
  return list;
}
