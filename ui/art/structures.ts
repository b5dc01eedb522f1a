import type { StructureKindView, StructureLook } from "../../server/protocol/index.ts";
import { buildingPainting } from "./buildings.ts";
import type { Painting } from "./pen.ts";
import { FIRST_RANK, type Rank } from "./rank.ts";
import { isTowerShape, towerPainting } from "./towers.ts";

/** A tower's picture is this wide, whatever its footprint. */
const TOWER_METERS = 3;

export function rankOf(
  { tiers }: StructureKindView,
  { tier, fork }: { tier: number; fork: string | null },
): Rank {
  const index = tiers[tier - 1]?.forks.findIndex(({ id }) => id === fork) ?? -1;
  return { tier, fork: index < 0 ? null : index };
}

/** Content may give any shape to any footprint, so the picture comes with the size to draw it at. */
export function structurePainting(
  { shape, color }: StructureLook,
  { width, height }: { width: number; height: number },
  rank = FIRST_RANK,
): Painting {
  const across = Math.max(TOWER_METERS, Math.min(width, height));
  if (isTowerShape(shape)) return enlarged(towerPainting(shape, color, rank), across / TOWER_METERS);
  const cramped = across < 4;
  return cramped
    ? enlarged(buildingPainting(shape, color, 6, 6, rank), across / 6)
    : buildingPainting(shape, color, width, height, rank);
}

function enlarged(painting: Painting, factor: number): Painting {
  return { ...painting, metersPerUnit: painting.metersPerUnit * factor };
}
