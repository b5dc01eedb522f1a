// The one texture that the horde is drawn from: a grid of square tiles.
import type { GoblinTemplateView } from "../../../server/protocol/index.ts";
import { FLAMES, FLICKER_FRAMES, FUMES } from "../../art/fire.ts";
import { SILHOUETTE_FRAMES, silhouettePainting } from "../../art/goblin-silhouettes.ts";
import { GOBLIN_PIXELS, goblinPainting, STRIDE_FRAMES } from "../../art/goblins.ts";
import { blankCanvas, type Painting, paintOn } from "../../art/pen.ts";

export const SHEET_COLUMNS = 16;
/** Flames and fumes come first. */
export const FIRST_GOBLIN_TILE = 2 * FLICKER_FRAMES;
/** Each archetype's run from the front, from behind, and from afar. */
export const TILES_PER_ARCHETYPE = 2 * STRIDE_FRAMES + SILHOUETTE_FRAMES;

function tilesOf({ look, flies: airborne }: GoblinTemplateView): Painting[] {
  const run = (away: boolean): Painting[] =>
    Array.from({ length: STRIDE_FRAMES }, (_, frame) => goblinPainting(look, { frame, away, airborne }));
  const fromAfar = Array.from({ length: SILHOUETTE_FRAMES }, (_, frame) =>
    silhouettePainting(look, { frame, airborne }),
  );
  return [...run(false), ...run(true), ...fromAfar];
}

export function paintHordeSheet(templates: readonly GoblinTemplateView[]): HTMLCanvasElement {
  const tiles = [...FLAMES, ...FUMES, ...templates.flatMap(tilesOf)];
  const rows = Math.ceil(tiles.length / SHEET_COLUMNS);
  const context = blankCanvas(SHEET_COLUMNS * GOBLIN_PIXELS, rows * GOBLIN_PIXELS);
  tiles.forEach((painting, tile) => {
    const [left, , right] = painting.bounds;
    paintOn(
      context,
      { ...painting, pixelsPerUnit: GOBLIN_PIXELS / (right - left) },
      (tile % SHEET_COLUMNS) * GOBLIN_PIXELS,
      Math.floor(tile / SHEET_COLUMNS) * GOBLIN_PIXELS,
    );
  });
  return context.canvas;
}
