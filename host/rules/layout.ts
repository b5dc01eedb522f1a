/** The village worked out from its plain data: what each structure is, and what stands where. */
import type { CompiledAbility } from "../../content/compile.ts";
import { entryAt, byId } from "../../content/lookup.ts";
import type { Tier, TowerKind } from "../../content/schemas/structures.ts";
import { cellRect, cellsOf, contains } from "../common/geometry.ts";
import { memoFor } from "../common/memo.ts";
import { type Refusal, refuse } from "../common/result.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { cellKey, ENDGATE, zoneAt, zoneId } from "../map/dimensions.ts";
import type { RunContext } from "../state/run.ts";
import type { Building, StructureState, Tower, Wall } from "../state/village.ts";
import { abilityAt, wallHp } from "./bonuses.ts";
import { footprintIn, type Slot, slotsOf } from "./slots.ts";

interface StructureOf<Role, Held> {
  role: Role;
  state: Held;
  /** A `buildingId` or `cellId`. */
  id: string;
  name: string;
  footprint: Rect;
  tiers: readonly Tier[];
  maxHp: number;
  ability?: CompiledAbility;
}

export type WallStructure = StructureOf<"wall" | "gate", Wall>;
export type BuildingStructure = StructureOf<"tower", Tower> | StructureOf<"building", Building>;
export type Structure = WallStructure | BuildingStructure;

export interface Layout {
  /** Zone ids. */
  owned: ReadonlySet<string>;
  slots: ReadonlyMap<string, Slot>;
  walls: readonly WallStructure[];
  /** Towers too. */
  buildings: readonly BuildingStructure[];
  byId: ReadonlyMap<string, Structure>;
  /** By `cellKey`. */
  wallAt: ReadonlyMap<number, WallStructure>;
  buildingAt: ReadonlyMap<number, BuildingStructure>;
}

/** One is kept for each map, so that the villages in the undo history do not each keep theirs alive. */
export function layoutOf(context: RunContext): Layout {
  return memoFor(context.map)("layout", [context.content, context.run.village], () => buildLayout(context));
}

function buildLayout(context: RunContext): Layout {
  const { content, run } = context;
  const slots = slotsOf(content, run.village.zones);
  const walls = run.village.walls.map((wall) => wallStructure(context, wall));
  const towers = run.village.towers.map((state): BuildingStructure => {
    const kind = byId(content.structures.towers, state.kind);
    return { role: "tower", state, ...buildingFacts(context, kind, state, cellRect(state)) };
  });
  const inSlots = run.village.buildings.map((state): BuildingStructure => {
    const kind = byId(content.structures.buildings, state.kind);
    const slot = slots.get(state.slotId);
    if (!slot) throw new Error(`There is no slot "${state.slotId}".`);
    const footprint = footprintIn(slot, kind, state.rotation);
    return { role: "building", state, ...buildingFacts(context, kind, state, footprint) };
  });
  const buildings = [...towers, ...inSlots];
  return {
    owned: new Set(run.village.zones.map(zoneId)),
    slots,
    walls,
    buildings,
    byId: new Map([...walls, ...buildings].map((structure) => [structure.id, structure])),
    wallAt: new Map(walls.map((structure) => [cellKey(structure.state), structure])),
    buildingAt: new Map(
      buildings.flatMap((structure) =>
        cellsOf(structure.footprint).map((cell) => [cellKey(cell), structure]),
      ),
    ),
  };
}

function wallStructure(context: RunContext, state: Wall): WallStructure {
  const tiers = context.content.structures.wallTiers;
  const { name, maxHp } = entryAt(tiers, state.tier - 1);
  const role = state.gate ? "gate" : "wall";
  return {
    role,
    state,
    id: `wall:${state.x}:${state.y}`,
    name: `${name} ${role}`,
    footprint: cellRect(state),
    tiers,
    maxHp: wallHp(context, maxHp, state),
  };
}

function buildingFacts(
  context: RunContext,
  { name, tiers }: TowerKind,
  state: Tower | Building,
  footprint: Rect,
): Omit<Structure, "role" | "state"> {
  const tier = entryAt(tiers, state.tier - 1);
  return {
    id: state.id,
    name,
    footprint,
    tiers,
    maxHp: tier.maxHp,
    ability: abilityAt(context, tier, footprint),
  };
}

export function isWall(structure: Structure): structure is WallStructure {
  return structure.role === "wall" || structure.role === "gate";
}

export function isRuin({ damage }: StructureState): boolean {
  return damage === 1;
}

export function hpOf({ maxHp, state }: Structure): number {
  return maxHp * (1 - state.damage);
}

/** Why nothing can be built on this cell, walls aside; null if something can. */
export function cellRefusal(layout: Layout, cell: Point, ignoring?: Structure): Refusal | null {
  if (!layout.owned.has(zoneId(zoneAt(cell)))) return refuse("not_owned", "You do not own that land.");
  if (contains(ENDGATE, cell)) return refuse("occupied", "The Endgate stands there.");
  const building = layout.buildingAt.get(cellKey(cell));
  return building && building !== ignoring ? refuse("occupied", `${building.name} is in the way.`) : null;
}

/** Whether a wall, tower or building other than this one has a cell in the rectangle. */
export function isBuiltOn({ wallAt, buildingAt }: Layout, rect: Rect, ignoring?: Structure): boolean {
  return cellsOf(rect)
    .map(cellKey)
    .some((key) => wallAt.has(key) || (buildingAt.get(key) ?? ignoring) !== ignoring);
}
