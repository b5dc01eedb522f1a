import { blankCanvas, type Painting, paintOn } from "../../art/pen.ts";
import { exaggeration } from "../gl/material.ts";
import type { SpritePose } from "../gl/sprites.ts";
import type { SpriteSink } from "../ground/sprite-sink.ts";

/** Bitmaps are painted this much finer than they are drawn, so that they stay sharp between pixels. */
const OVERSAMPLING = 2;

/** Draws the map's paintings on a 2D canvas whose units are metres. Of a tint, only the opacity is used. */
export class CanvasSprites implements SpriteSink {
  private readonly bitmaps = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly zoom: number,
  ) {}

  add(painting: Painting, x: number, y: number, pose: SpritePose = {}): void {
    const { scale = 1, stretch = 1, turn = 0, lift = 0, tint, trueFromZoom = 0 } = pose;
    const { context } = this;
    const [left, top, right, bottom] = painting.bounds;
    const larger = exaggeration(trueFromZoom, this.zoom);
    const meters = painting.metersPerUnit * scale * larger;
    context.save();
    context.translate(x, y - lift * larger);
    context.rotate(turn);
    context.scale(meters * stretch, meters);
    context.globalAlpha = tint?.[3] ?? 1;
    context.drawImage(this.bitmapOf(painting, larger), left, top, right - left, bottom - top);
    context.restore();
  }

  private bitmapOf(painting: Painting, larger: number): HTMLCanvasElement {
    const known = this.bitmaps.get(painting.key);
    if (known) return known;
    const [left, top, right, bottom] = painting.bounds;
    const pixelsPerUnit = OVERSAMPLING * this.zoom * painting.metersPerUnit * larger;
    const context = blankCanvas(
      Math.ceil((right - left) * pixelsPerUnit),
      Math.ceil((bottom - top) * pixelsPerUnit),
    );
    paintOn(context, { ...painting, pixelsPerUnit });
    this.bitmaps.set(painting.key, context.canvas);
    return context.canvas;
  }
}
