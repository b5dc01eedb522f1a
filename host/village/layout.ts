/** The village worked out from its plain data: what each structure is, and what stands where. */
import type { CompiledAbility } from "../../content/compile.ts";
import { at, byId } from "../../content/files.ts";
import type { Tier, TowerKind } from "../../content/schemas/structures.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { cellKey, cellRect, cellsOf, contains, ENDGATE, zoneAt, zoneId } from "../map/geometry.ts";
import { type Refusal, refuse } from "../router/refusal.ts";
import type { Building, Holding, Realm, Tower, Village, Wall } from "../run/run.ts";
import { abilityAt, wallHp } from "./bonuses.ts";
import { footprintIn, type Slot, slotsOf } from "./slots.ts";

interface SiteOf<Role, Held> {
  role: Role;
  holding: Held;
  /** A `buildingId` or `cellId`. */
  id: string;
  name: string;
  footprint: Rect;
  tiers: readonly Tier[];
  maxHp: number;
  ability?: CompiledAbility;
}

export type WallSite = SiteOf<"wall" | "gate", Wall>;
export type RoofedSite = SiteOf<"tower", Tower> | SiteOf<"building", Building>;
export type Site = WallSite | RoofedSite;

export interface Layout {
  /** Zone ids. */
  owned: ReadonlySet<string>;
  slots: ReadonlyMap<string, Slot>;
  walls: readonly WallSite[];
  roofed: readonly RoofedSite[];
  byId: ReadonlyMap<string, Site>;
  /** By `cellKey`. */
  wallAt: ReadonlyMap<number, WallSite>;
  roofAt: ReadonlyMap<number, RoofedSite>;
}

/** One for each map, so that the villages in the undo history do not each keep theirs alive. */
const latestLayouts = new WeakMap<Realm["map"], { village: Village; layout: Layout }>();

export function layoutOf(realm: Realm): Layout {
  const known = latestLayouts.get(realm.map);
  if (known?.village === realm.run.village) return known.layout;
  const layout = survey(realm);
  latestLayouts.set(realm.map, { village: realm.run.village, layout });
  return layout;
}

function survey(realm: Realm): Layout {
  const { content, run } = realm;
  const slots = slotsOf(content, run.village.zones);
  const walls = run.village.walls.map((wall) => wallSite(realm, wall));
  const towers = run.village.towers.map((holding): RoofedSite => {
    const kind = byId(content.structures.towers, holding.kind);
    return { role: "tower", holding, ...roofedFacts(realm, kind, holding, cellRect(holding)) };
  });
  const buildings = run.village.buildings.map((holding): RoofedSite => {
    const kind = byId(content.structures.buildings, holding.kind);
    const slot = slots.get(holding.slotId);
    if (!slot) throw new Error(`There is no slot "${holding.slotId}".`);
    const footprint = footprintIn(slot, kind, holding.rotation);
    return { role: "building", holding, ...roofedFacts(realm, kind, holding, footprint) };
  });
  const roofed = [...towers, ...buildings];
  return {
    owned: new Set(run.village.zones.map(zoneId)),
    slots,
    walls,
    roofed,
    byId: new Map([...walls, ...roofed].map((site) => [site.id, site])),
    wallAt: new Map(walls.map((site) => [cellKey(site.holding), site])),
    roofAt: new Map(roofed.flatMap((site) => cellsOf(site.footprint).map((cell) => [cellKey(cell), site]))),
  };
}

function wallSite(realm: Realm, holding: Wall): WallSite {
  const tiers = realm.content.structures.wallTiers;
  const { name, maxHp } = at(tiers, holding.tier - 1);
  const role = holding.gate ? "gate" : "wall";
  return {
    role,
    holding,
    id: `wall:${holding.x}:${holding.y}`,
    name: `${name} ${role}`,
    footprint: cellRect(holding),
    tiers,
    maxHp: wallHp(realm, maxHp, holding),
  };
}

function roofedFacts(
  realm: Realm,
  { name, tiers }: TowerKind,
  holding: Tower | Building,
  footprint: Rect,
): Omit<Site, "role" | "holding"> {
  const tier = at(tiers, holding.tier - 1);
  return {
    id: holding.id,
    name,
    footprint,
    tiers,
    maxHp: tier.maxHp,
    ability: abilityAt(realm, tier, footprint),
  };
}

export function isWall(site: Site): site is WallSite {
  return site.role === "wall" || site.role === "gate";
}

export function isRuin({ damage }: Holding): boolean {
  return damage === 1;
}

export function hpOf({ maxHp, holding }: Site): number {
  return maxHp * (1 - holding.damage);
}

/** Why nothing can be built on this cell, walls aside; null if something can. */
export function cellRefusal(layout: Layout, cell: Point, ignoring?: Site): Refusal | null {
  if (!layout.owned.has(zoneId(zoneAt(cell)))) return refuse("not_owned", "You do not own that land.");
  if (contains(ENDGATE, cell)) return refuse("occupied", "The Endgate stands there.");
  const roof = layout.roofAt.get(cellKey(cell));
  return roof && roof !== ignoring ? refuse("occupied", `${roof.name} is in the way.`) : null;
}

/** Whether a wall, tower or building other than this one has a cell in the rectangle. */
export function isBuiltOn({ wallAt, roofAt }: Layout, rect: Rect, ignoring?: Site): boolean {
  return cellsOf(rect)
    .map(cellKey)
    .some((key) => wallAt.has(key) || (roofAt.get(key) ?? ignoring) !== ignoring);
}
