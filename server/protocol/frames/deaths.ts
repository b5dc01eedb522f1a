/** A deaths frame tells how high this wave's dead lie on each square of the whole map. */
import { decodeDensity, type DensityGrid, encodeDensity } from "./density.ts";
import type { FrameHeader } from "./layout.ts";

type Squares = Omit<DensityGrid, "counts">;

export interface DeathsGrid extends Squares {
  /** Row by row: the square root of a square's dead, rounded up, and at most 255. One byte tells 1 from 2, and 1,000 from 10,000. */
  heights: Uint8Array;
}

/** The header's `total` is the wave's dead. */
export function encodeDeaths(
  header: Pick<FrameHeader, "tick" | "total">,
  { counts, ...squares }: Squares & { counts: Float64Array },
  deflate: (heights: Uint8Array) => Uint8Array,
): Uint8Array {
  const heights = new Uint8Array(counts.length);
  for (let square = 0; square < counts.length; square++) {
    const dead = counts[square] ?? 0;
    if (dead > 0) heights[square] = Math.min(255, Math.ceil(Math.sqrt(dead)));
  }
  return encodeDensity(header, { ...squares, counts: heights }, deflate, "deaths");
}

export function decodeDeaths(bytes: Uint8Array): DeathsGrid {
  const { counts: heights, ...squares } = decodeDensity(bytes);
  return { ...squares, heights };
}
