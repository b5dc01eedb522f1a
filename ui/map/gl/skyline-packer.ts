/** Tiles lie on a grid of this size and a step apart, which keeps them apart in the smaller mipmaps. */
const STEP = 8;
/** The longest side of a texture on many phones. */
const SAFE_SIDE = 4096;
const GROWTH = 1024;

export interface Tile {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Puts each tile as high as it will go. Its area grows downward, and then sideways to stay within the safe side. */
export class SkylinePacker {
  width = SAFE_SIDE / 2;
  height = GROWTH;
  /** For each column of the grid, where its free space begins. */
  private readonly skyline = new Int32Array(SAFE_SIDE / STEP).fill(STEP);

  place(width: number, height: number): Tile {
    const [columns, rows] = [Math.ceil(width / STEP) + 1, Math.ceil(height / STEP) + 1];
    let [column, y] = [1, Infinity];
    for (let first = 1; (first + columns) * STEP <= this.width; first++) {
      let top = 0;
      for (let at = first; at < first + columns && top < y; at++) top = Math.max(top, this.skyline[at] ?? 0);
      if (top < y) [column, y] = [first, top];
    }
    const bottom = y + rows * STEP;
    if (bottom > SAFE_SIDE && this.width < SAFE_SIDE) {
      this.width = SAFE_SIDE;
      return this.place(width, height);
    }
    this.skyline.fill(bottom, column, column + columns);
    this.height = Math.max(this.height, Math.ceil(bottom / GROWTH) * GROWTH);
    return { x: column * STEP, y, width, height };
  }
}
