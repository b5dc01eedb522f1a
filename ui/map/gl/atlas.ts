import { CanvasTexture, LinearMipmapNearestFilter, type Texture } from "three";
import { blankCanvas, type Painting, paintOn } from "../../art/pen.ts";

const WIDTH = 2048;
/** Keeps neighbours apart in the smaller mipmaps. */
const GUTTER = 8;

export interface Tile {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function paintedTexture(canvas: HTMLCanvasElement): Texture {
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  texture.premultiplyAlpha = true;
  texture.minFilter = LinearMipmapNearestFilter;
  return texture;
}

/** One texture for all sprites. Each is painted when it is first drawn, and the texture grows to hold them. */
export class Atlas {
  private context = blankCanvas(WIDTH, 1024);
  readonly uniform = { value: paintedTexture(this.context.canvas) };
  private readonly tiles = new Map<string, Tile>();
  private shelf = { x: GUTTER, y: GUTTER, height: 0 };

  tileOf(painting: Painting): Tile {
    return this.tiles.get(painting.key) ?? this.add(painting);
  }

  private add(painting: Painting): Tile {
    const [left, top, right, bottom] = painting.bounds;
    const width = (right - left) * painting.pixelsPerUnit;
    const height = (bottom - top) * painting.pixelsPerUnit;
    if (this.shelf.x + width + GUTTER > WIDTH) {
      this.shelf = { x: GUTTER, y: this.shelf.y + this.shelf.height + GUTTER, height: 0 };
    }
    const tile = { x: this.shelf.x, y: this.shelf.y, width, height };
    this.shelf.x += Math.ceil(width) + GUTTER;
    this.shelf.height = Math.max(this.shelf.height, Math.ceil(height));
    if (tile.y + height > this.context.canvas.height) this.grow();
    paintOn(this.context, painting, tile.x, tile.y);
    this.uniform.value.needsUpdate = true;
    this.tiles.set(painting.key, tile);
    return tile;
  }

  private grow(): void {
    const taller = blankCanvas(WIDTH, this.context.canvas.height + 1024);
    taller.drawImage(this.context.canvas, 0, 0);
    this.context = taller;
    this.uniform.value.dispose();
    this.uniform.value = paintedTexture(taller.canvas);
  }
}
