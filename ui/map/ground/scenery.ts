import type { Rect, TerrainKind, TerrainView } from "../../../server/protocol/index.ts";
import { type Painting, randomAt } from "../../art/pen.ts";
import { flowerPainting, reedPainting, rockPainting } from "../../art/scenery.ts";
import { SCENERY_VARIANTS, shrubPainting, treePainting } from "../../art/scenery.ts";
import { clamp } from "../../common/geometry.ts";
import type { Atlas } from "../gl/atlas.ts";
import { Sprites } from "../gl/sprites.ts";
import type { SpriteSink } from "./sprite-sink.ts";
import { terrainKindAt } from "./terrain-masks.ts";

interface SceneryKind {
  variants: Painting[];
  /** The share of cells that bear one. */
  share: number;
  /** How far it may stand from its cell's middle, in cells. What blocks stays close to what it shows. */
  stray: number;
}

const scenery = (painting: (variant: number) => Painting, share: number, stray: number): SceneryKind => ({
  variants: Array.from({ length: SCENERY_VARIANTS }, (_, variant) => painting(variant)),
  share,
  stray,
});

type SceneryKinds = Partial<Record<TerrainKind, SceneryKind>>;

export const OBSTACLES: SceneryKinds = {
  forest: scenery(treePainting, 1, 0.3),
  rock: scenery(rockPainting, 1, 0.22),
};

export const UNDERGROWTH: SceneryKinds = {
  meadow: scenery(flowerPainting, 0.12, 0.5),
  brush: scenery(shrubPainting, 0.4, 0.5),
  marsh: scenery(reedPainting, 0.35, 0.5),
};

export function plantCell(
  sprites: SpriteSink,
  kinds: SceneryKinds,
  terrain: TerrainView,
  column: number,
  row: number,
): void {
  const kind = terrainKindAt(terrain, column, row);
  const scenery = kind && kinds[kind];
  if (!scenery || randomAt(column, row, terrain.seed) >= scenery.share) return;
  const chance = (salt: number): number => randomAt(column, row, terrain.seed + salt);
  const alike = (east: number, south: number): boolean =>
    terrainKindAt(terrain, column + east, row + south) === kind;
  // The heart of an outcrop or a wood has fewer and larger pieces than its edge.
  const inHeart = scenery.share === 1 && alike(-1, 0) && alike(1, 0) && alike(0, -1) && alike(0, 1);
  const painting = scenery.variants[Math.floor(chance(1) * SCENERY_VARIANTS)];
  if (!painting || (inHeart && (column + row) % 2 === 0 && chance(2) < 0.6)) return;

  const x = (column + 0.5 + (chance(3) * 2 - 1) * scenery.stray) * terrain.cellMeters;
  const y = (row + 0.5 + (chance(4) * 2 - 1) * scenery.stray) * terrain.cellMeters;
  const brightness = 0.82 + 0.18 * chance(5);
  sprites.add(painting, x, y, {
    scale: inHeart ? 1.25 + 0.8 * chance(6) ** 2 : 0.8 + 0.4 * chance(6),
    stretch: 0.9 + 0.35 * chance(7),
    tint: [brightness, brightness, brightness, 1],
  });
}

/** No piece reaches farther than this from its cell. */
const OVERHANG_METERS = 14;

/** Pieces set on the cells of their kind, from north to south so that nearer ones overlap farther ones. */
export class Scenery extends Sprites {
  /** How many pieces lie north of each row of cells. */
  private rowStarts = [0];
  private cellMeters = 1;

  constructor(
    atlas: Atlas,
    private readonly kinds: SceneryKinds,
  ) {
    super(atlas);
  }

  plant(terrain: TerrainView): void {
    this.cellMeters = terrain.cellMeters;
    this.rowStarts = [0];
    this.refill(() => {
      for (let row = 0; row < terrain.rows; row++) {
        for (let column = 0; column < terrain.columns; column++)
          plantCell(this, this.kinds, terrain, column, row);
        this.rowStarts.push(this.count);
      }
    });
  }

  /** Leaves out the rows that the rectangle does not see. */
  cull({ y, height }: Rect): void {
    const startAt = (meters: number): number =>
      this.rowStarts[clamp(Math.floor(meters / this.cellMeters), 0, this.rowStarts.length - 1)] ?? 0;
    this.drawOnly(startAt(y - OVERHANG_METERS), startAt(y + height + OVERHANG_METERS));
  }
}
