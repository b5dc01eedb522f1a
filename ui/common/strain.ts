import type { Rect, Snapshot } from "../../server/protocol/index.ts";

/** From here on, the page warns that a structure is about to give way. */
export const BUCKLING_STRAIN = 0.8;

export interface Strained {
  rect: Rect;
  strain: number;
}

/** All that a pile bears on, the worst last. */
export function strainedOf({ wallPieces, buildings, objective }: Snapshot): Strained[] {
  return [
    ...wallPieces.filter(isStrained).map(({ geometry, strain }) => ({ rect: geometry, strain })),
    ...buildings.filter(isStrained).map((building) => ({ rect: building, strain: building.strain })),
    ...(isStrained(objective) ? [{ rect: objective.footprint, strain: objective.strain }] : []),
  ].sort((a, b) => a.strain - b.strain);
}

const isStrained = ({ strain, hp }: { strain: number; hp: number }): boolean => strain > 0 && hp > 0;
