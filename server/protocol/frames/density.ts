/** A density frame counts the bodies in each square of the whole map. A deaths frame is laid out the same. */
import { inflateSync } from "fflate";
import { type FrameHeader, HEADER_BYTES, startFrame, viewOf } from "./layout.ts";

const COUNTS_AT = HEADER_BYTES + 6;

export interface DensityGrid {
  cellMeters: number;
  columns: number;
  rows: number;
  /** Bodies a cell, row by row, up to 255. */
  counts: Uint8Array;
}

/** `deflate` makes a raw DEFLATE stream; the server passes its native one. */
export function encodeDensity(
  header: Pick<FrameHeader, "tick" | "total">,
  grid: DensityGrid,
  deflate: (counts: Uint8Array) => Uint8Array,
  kind: "density" | "deaths" = "density",
): Uint8Array {
  const packed = deflate(grid.counts);
  const bytes = startFrame({ ...header, kind, sampling: 1 }, COUNTS_AT - HEADER_BYTES + packed.length);
  const view = viewOf(bytes);
  view.setUint16(HEADER_BYTES, grid.cellMeters, true);
  view.setUint16(HEADER_BYTES + 2, grid.columns, true);
  view.setUint16(HEADER_BYTES + 4, grid.rows, true);
  bytes.set(packed, COUNTS_AT);
  return bytes;
}

export function decodeDensity(bytes: Uint8Array): DensityGrid {
  const view = viewOf(bytes);
  const columns = view.getUint16(HEADER_BYTES + 2, true);
  const rows = view.getUint16(HEADER_BYTES + 4, true);
  const counts = inflateSync(bytes.subarray(COUNTS_AT), { out: new Uint8Array(columns * rows) });
  return { cellMeters: view.getUint16(HEADER_BYTES, true), columns, rows, counts };
}
