import type { StructureLook } from "../../server/protocol/index.ts";
import { buildingPainting } from "./buildings.ts";
import type { Painting } from "./pen.ts";
import { isTowerShape, towerPainting } from "./towers.ts";

/** A tower's picture is this wide, whatever its footprint. */
const TOWER_METERS = 3;

/** Content may give any shape to any footprint, so the picture comes with the size to draw it at. */
export function structurePainting(
  { shape, color }: StructureLook,
  { width, height }: { width: number; height: number },
): Painting {
  const across = Math.max(TOWER_METERS, Math.min(width, height));
  if (isTowerShape(shape)) return enlarged(towerPainting(shape, color), across / TOWER_METERS);
  const cramped = across < 4;
  return cramped
    ? enlarged(buildingPainting(shape, color, 6, 6), across / 6)
    : buildingPainting(shape, color, width, height);
}

function enlarged(painting: Painting, factor: number): Painting {
  return { ...painting, metersPerUnit: painting.metersPerUnit * factor };
}
