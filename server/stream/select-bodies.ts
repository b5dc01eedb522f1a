/** Picks the bodies that one view gets, out of a horde of any size. */
import type { Bodies } from "../../host/index.ts";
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

// A bit and an index for every possible id: reading the bits in order sorts the chosen bodies in linear time.
const chosenIds = new Int32Array(ID_LIMIT / 32);
const indexOfId = new Int32Array(ID_LIMIT);
const foundIndices = new Int32Array(ID_LIMIT);

/** The indices of the bodies in a view of whole metres. */
export function findInView({ count, x, y }: Bodies, view: View): Int32Array {
  const [left, top] = [view.x | 0, view.y | 0];
  const [lastColumn, lastRow] = [(view.width - 1) | 0, (view.height - 1) | 0];
  let found = 0;
  for (let index = 0; index < Math.min(count, ID_LIMIT); index++) {
    const column = ((x[index] ?? 0) | 0) - left;
    const row = ((y[index] ?? 0) | 0) - top;
    // Bodies come in no order, so a branch here would often be guessed wrong. Sign bits decide instead.
    const isOutside = (column | row | (lastColumn - column) | (lastRow - row)) >>> 31;
    foundIndices[found] = index;
    found += 1 - isOutside;
  }
  return foundIndices.slice(0, found);
}

/** The power of two to thin this many bodies by, given the one in use. */
export function chooseSampling(inView: number, current: number): number {
  let sampling = current;
  while (inView / sampling > MAX_BODIES_IN_VIEW) sampling *= 2;
  while (sampling > 1 && inView / (sampling / 2) <= REFINE_BELOW) sampling /= 2;
  return sampling;
}

function choose({ count, id }: Bodies, among: Int32Array | null, sampling: number): number {
  const candidates = among ? among.length : count;
  let chosen = 0;
  for (let candidate = 0; candidate < candidates && chosen < MAX_LISTED; candidate++) {
    const index = among ? (among[candidate] ?? 0) : candidate;
    const bodyId = (id[index] ?? 0) & (ID_LIMIT - 1);
    if (bodyId & (sampling - 1)) continue;
    const word = chosenIds[bodyId >> 5] ?? 0;
    const bit = 1 << (bodyId & 31);
    if (word & bit) continue;
    chosenIds[bodyId >> 5] = word | bit;
    indexOfId[bodyId] = index;
    chosen++;
  }
  return chosen;
}

/** The bodies at these indices, or at any if null, whose id is a multiple of `sampling`. */
export function selectBodies(bodies: Bodies, among: Int32Array | null, sampling: number): BodyList {
  const list = bodyList(choose(bodies, among, sampling));
  for (let wordIndex = 0, place = 0; place < list.count; wordIndex++) {
    for (let word = chosenIds[wordIndex] ?? 0; word !== 0; word &= word - 1) {
      const bodyId = wordIndex * 32 + 31 - Math.clz32(word & -word);
      const index = indexOfId[bodyId] ?? 0;
      list.tag[place] = (bodyId << ARCHETYPE_BITS) | (bodies.archetype[index] ?? 0);
      // Rounding down keeps a body in its own cell, so none is drawn inside the wall that it leans on.
      list.x[place] = (bodies.x[index] ?? 0) * STEPS_PER_METER;
      list.y[place] = (bodies.y[index] ?? 0) * STEPS_PER_METER;
      place++;
    }
    chosenIds[wordIndex] = 0;
  }
  return list;
}
