import type { CatalogView, StructureKindView } from "../../server/protocol/index.ts";

export const structureKindOf = (catalog: CatalogView, kind: string): StructureKindView | undefined =>
  catalog.towers.find((tower) => tower.kind === kind) ??
  catalog.buildings.find((building) => building.kind === kind);
