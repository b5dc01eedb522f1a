// The index that sorting the horde leaves behind. The world is cut into bins half a metre wide, and as
// tall as a body's push reaches, so that three short stretches hold all its neighbours.
// Rows of bins are laid one after another, each unbroken, round and round a table that is sized from the live count.
// So any stretch of a row is one run of bodies. Far rows may overlap in the table; distance tells their bodies apart.
// Fliers' rows lie half the table away from walkers', so that neither pushes the other.
import { GAIT_FLYING, METER, METER_SHIFT } from "../abi";
import { Ints, div, ints, lowestBit, max, mul, truncate } from "../platform";
import { grid } from "../world/grid";

export const BIN_WIDTH_SHIFT = METER_SHIFT - 1;
/** Room for a stretch to hang over either end of a row. */
export const ROW_MARGIN = 4;
export const ROW_HEIGHT = (METER * 3) >> 2;
/** Dividing by that is a multiplication between two shifts. */
export const ROW_PRESHIFT = 13;
export const ROW_FACTOR = 21846;
export const ROW_POSTSHIFT = 16;
const LEAST_SIZE_SHIFT = 10;
const BINS_PER_BODY = 2;
/** Each lap of rows round the table is shifted by this much of a row, which spreads them evenly. */
const GOLDEN_FRACTION: f64 = 0.618;

class Bins {
  /** The first body in each bin; its last is the one before the next bin's first. @live this.deadBin + 2 * ROW_MARGIN */
  start: Ints = ints(0);
  rowStride: i32 = 0;
  rowMask: i32 = 0;
  /** Takes `GAIT_FLYING` to half the table. */
  layerShift: i32 = 0;
  /** One past the bins in use. The dead are sorted here, and so drop off the end of the pool. */
  deadBin: i32 = 0;
}

export const bins = new Bins();

export function createBins(capacity: i32): void {
  sizeBins(capacity, true);
  bins.start = ints(bins.deadBin + 2 * ROW_MARGIN);
}

/** The table shrinks later than it grows, so that a count that hovers does not reorder the horde again and again. */
export function sizeBins(count: i32, mayShrink: bool): void {
  const wanted = max(BINS_PER_BODY * count, 1 << LEAST_SIZE_SHIFT);
  let size = bins.rowMask + 1;
  while (size < wanted) size <<= 1;
  while (mayShrink && size >> 1 >= wanted + (count >> 2)) size >>= 1;
  const rowLength = 2 * grid.width + 2 * ROW_MARGIN;
  bins.rowMask = size - 1;
  bins.layerShift = lowestBit(size) - 1 - lowestBit(GAIT_FLYING);
  bins.rowStride = truncate((size as f64) / ((max(div(size, rowLength), 1) as f64) + GOLDEN_FRACTION)) | 1;
  bins.deadBin = size + rowLength;
}

/** How many of the pool's rows the last sort placed. Those after them have been spawned since. */
export function binnedRows(): i32 {
  return bins.start[bins.deadBin];
}

export function rowOf(y: i32): i32 {
  return ((y >> ROW_PRESHIFT) * ROW_FACTOR) >> ROW_POSTSHIFT;
}

/** The bin of a row that holds x = 0. The layer is `GAIT_FLYING`, or 0 for the ground. */
export function rowOrigin(row: i32, layer: i32): i32 {
  return ((mul(row, bins.rowStride) + (layer << bins.layerShift)) & bins.rowMask) + ROW_MARGIN;
}
