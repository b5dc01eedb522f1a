import type { TerrainKind, TerrainView } from "../../../server/protocol/index.ts";
import { type Painting, scatter } from "../../art/brush.ts";
import { flowerPainting, reedPainting, rockPainting, SCENERY_VARIANTS } from "../../art/scenery.ts";
import { shrubPainting, treePainting } from "../../art/scenery.ts";
import type { Sprites } from "../gl/sprites.ts";
import { kindAt } from "./fields.ts";

interface Growth {
  variants: Painting[];
  /** The share of cells that bear one. */
  share: number;
  /** How far it may stand from its cell's middle, in cells. What blocks stays close to what it shows. */
  stray: number;
}

const growth = (painting: (variant: number) => Painting, share: number, stray: number): Growth => ({
  variants: Array.from({ length: SCENERY_VARIANTS }, (_, variant) => painting(variant)),
  share,
  stray,
});

export type Growths = Partial<Record<TerrainKind, Growth>>;

export const OBSTACLES: Growths = {
  forest: growth(treePainting, 1, 0.3),
  rock: growth(rockPainting, 1, 0.22),
};

export const UNDERGROWTH: Growths = {
  meadow: growth(flowerPainting, 0.07, 0.5),
  brush: growth(shrubPainting, 0.4, 0.5),
  marsh: growth(reedPainting, 0.35, 0.5),
};

/** Sets scenery on the cells of its kind, from north to south so that nearer pieces overlap farther ones. */
export function scatterScenery(sprites: Sprites, terrain: TerrainView, growths: Growths): void {
  const { cellMeters, seed } = terrain;
  for (let row = 0; row < terrain.rows; row++) {
    for (let column = 0; column < terrain.columns; column++) {
      const kind = kindAt(terrain, column, row);
      const { variants = [], share = 0, stray = 0 } = (kind && growths[kind]) ?? {};
      const chance = (salt: number): number => scatter(column, row, seed + salt);
      const painting = chance(0) < share && variants[Math.floor(chance(1) * variants.length)];
      if (!painting) continue;
      const surrounded = [-1, 1].every(
        (step) =>
          kindAt(terrain, column + step, row) === kind && kindAt(terrain, column, row + step) === kind,
      );
      // The heart of an outcrop or a wood has fewer and larger pieces than its edge.
      if (surrounded && share === 1 && chance(6) < 0.35) continue;
      const brightness = 0.82 + 0.18 * chance(5);
      const x = (column + 0.5 + (chance(2) * 2 - 1) * stray) * cellMeters;
      const y = (row + 0.5 + (chance(3) * 2 - 1) * stray) * cellMeters;
      sprites.add(painting, x, y, {
        scale: surrounded && share === 1 ? 1.15 + 0.85 * chance(4) ** 2 : 0.8 + 0.4 * chance(4),
        stretch: 0.9 + 0.35 * chance(7),
        tint: [brightness, brightness, brightness, 1],
      });
    }
  }
}
