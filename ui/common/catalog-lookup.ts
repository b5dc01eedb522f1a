import type { CatalogView, StructureKindView, TrapKindView } from "../../server/protocol/index.ts";

export const structureKindOf = (catalog: CatalogView, kind: string): StructureKindView | undefined =>
  catalog.towers.find((tower) => tower.kind === kind) ??
  catalog.buildings.find((building) => building.kind === kind);

export const trapKindOf = (catalog: CatalogView, kind: string): TrapKindView | undefined =>
  catalog.traps.find((trap) => trap.kind === kind);

/** What the tool of a mode chooses among. */
export function kindsFor(catalog: CatalogView, mode: string): (StructureKindView | TrapKindView)[] {
  return { tower: catalog.towers, build: catalog.buildings, trap: catalog.traps }[mode] ?? [];
}
