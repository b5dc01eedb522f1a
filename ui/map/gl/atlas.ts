import { CanvasTexture, LinearMipmapNearestFilter, type Texture } from "three";
import { blankCanvas, type Painting, paintOn } from "../../art/pen.ts";
import { SkylinePacker, type Tile } from "./skyline-packer.ts";

export function paintedTexture(canvas: HTMLCanvasElement): Texture {
  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  texture.premultiplyAlpha = true;
  texture.minFilter = LinearMipmapNearestFilter;
  return texture;
}

/** One texture for all sprites. Each is painted when it is first drawn, and the texture grows to hold them. */
export class Atlas {
  private readonly packer = new SkylinePacker();
  private context = blankCanvas(this.packer.width, this.packer.height);
  readonly uniform = { value: paintedTexture(this.context.canvas) };
  private readonly tiles = new Map<string, Tile>();

  tileOf(painting: Painting): Tile {
    return this.tiles.get(painting.key) ?? this.add(painting);
  }

  private add(painting: Painting): Tile {
    const [left, top, right, bottom] = painting.bounds;
    const width = (right - left) * painting.pixelsPerUnit;
    const height = (bottom - top) * painting.pixelsPerUnit;
    const tile = this.packer.place(width, height);
    const { canvas } = this.context;
    if (this.packer.width > canvas.width || this.packer.height > canvas.height) this.grow();
    paintOn(this.context, painting, tile.x, tile.y);
    this.uniform.value.needsUpdate = true;
    this.tiles.set(painting.key, tile);
    return tile;
  }

  private grow(): void {
    const larger = blankCanvas(this.packer.width, this.packer.height);
    larger.drawImage(this.context.canvas, 0, 0);
    this.context = larger;
    this.uniform.value.dispose();
    this.uniform.value = paintedTexture(larger.canvas);
  }
}
