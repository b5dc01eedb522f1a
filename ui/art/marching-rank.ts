import type { GoblinLook } from "../../server/protocol/index.ts";
import { goblinPainting, STRIDE_FRAMES } from "./goblins.ts";
import { blankCanvas, paintOn } from "./pen.ts";

const FIGURES_IN_RANK = 18;
const FIGURE_PIXELS = 144;
const RANK_PIXELS = { width: 1152, height: 176 };

/** Spreads whole numbers evenly from 0 to 1, with no pattern that the eye finds. */
const scatter = (index: number): number => (index * 0.618034) % 1;

/**
 * A rank of goblins against the light, which repeats from side to side. Its strides lie one under another.
 * `shade` is laid over the figures, and `variant` reorders them.
 */
export function paintMarchingRank(
  looks: readonly GoblinLook[],
  shade: string,
  variant: number,
): HTMLCanvasElement {
  const { width, height } = RANK_PIXELS;
  const context = blankCanvas(width, height * STRIDE_FRAMES);
  for (let stride = 0; stride < STRIDE_FRAMES; stride++) {
    for (let place = 0; place < FIGURES_IN_RANK; place++) {
      const index = place + variant * FIGURES_IN_RANK;
      const look = looks[Math.floor(scatter(index) * looks.length)];
      if (!look) continue;
      const painting = goblinPainting(look, { frame: (stride + index) % STRIDE_FRAMES });
      const [left, top, right, bottom] = painting.bounds;
      const pixelsPerUnit = (FIGURE_PIXELS * (0.8 + 0.4 * scatter(index * index))) / (right - left);
      const x = ((place + 0.7 * scatter(7 * index)) * width) / FIGURES_IN_RANK;
      const y = (stride + 1) * height - (bottom - top) * pixelsPerUnit;
      for (const wrapped of [x, x - width]) paintOn(context, { ...painting, pixelsPerUnit }, wrapped, y);
    }
  }
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = shade;
  context.fillRect(0, 0, width, height * STRIDE_FRAMES);
  return context.canvas;
}
