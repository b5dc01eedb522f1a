/** The village worked out from its plain data: what each structure is, and what stands where. */
import type { CompiledAbility } from "../../content/compile.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import type { Tier, TowerKind, TrapKind } from "../../content/schemas/structures.ts";
import { cellRect, cellsOf, contains, neighborsOf } from "../common/geometry.ts";
import { memoFor } from "../common/memo.ts";
import { type Refusal, refuse } from "../common/result.ts";
import type { Point, Rect } from "../engine/specs.ts";
import { cellKey, ENDGATE, zoneAt, zoneId } from "../map/dimensions.ts";
import type { RunContext } from "../state/run.ts";
import type { Building, StructureState, Tower, Trap, Wall } from "../state/village-schema.ts";
import { abilityWithLocalBonuses, wallHp } from "./bonuses.ts";
import { footprintIn, type Slot, slotsOf } from "./slots.ts";

interface StructureOf<Role, Held> {
  role: Role;
  state: Held;
  /** A `buildingId`, `cellId` or `trapId`. */
  id: string;
  name: string;
  footprint: Rect;
  tiers: readonly Tier[];
  maxHp: number;
  ability?: CompiledAbility;
}

export type WallStructure = StructureOf<"wall" | "gate", Wall>;
export type BuildingStructure = StructureOf<"tower", Tower> | StructureOf<"building", Building>;
export type TrapStructure = StructureOf<"trap", Trap> & { kind: TrapKind };
export type Structure = WallStructure | BuildingStructure | TrapStructure;

export interface Layout {
  /** Zone ids. */
  owned: ReadonlySet<string>;
  slots: ReadonlyMap<string, Slot>;
  walls: readonly WallStructure[];
  /** Towers too. */
  buildings: readonly BuildingStructure[];
  traps: readonly TrapStructure[];
  byId: ReadonlyMap<string, Structure>;
  /** By `cellKey`. */
  wallAt: ReadonlyMap<number, WallStructure>;
  buildingAt: ReadonlyMap<number, BuildingStructure>;
  trapAt: ReadonlyMap<number, TrapStructure>;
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
  const traps = run.village.traps.map((trap) => trapStructure(context, trap));
  return {
    owned: new Set(run.village.zones.map(zoneId)),
    slots,
    walls,
    buildings,
    traps,
    byId: new Map([...walls, ...buildings, ...traps].map((structure) => [structure.id, structure])),
    wallAt: new Map(walls.map((structure) => [cellKey(structure.state), structure])),
    buildingAt: new Map(
      buildings.flatMap((structure) =>
        cellsOf(structure.footprint).map((cell) => [cellKey(cell), structure]),
      ),
    ),
    trapAt: new Map(traps.map((structure) => [cellKey(structure.state), structure])),
  };
}

function trapStructure({ content }: RunContext, state: Trap): TrapStructure {
  const kind = byId(content.structures.traps ?? [], state.kind);
  const [id, tiers] = [`trap:${kind.id}:${state.x}:${state.y}`, [{ price: kind.price, maxHp: 0 }]];
  return { role: "trap", state, kind, id, name: kind.name, footprint: cellRect(state), tiers, maxHp: 0 };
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
    ability: abilityWithLocalBonuses(context, tier, footprint),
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
export function whyCellIsUnbuildable(layout: Layout, cell: Point, ignoring?: Structure): Refusal | null {
  if (!layout.owned.has(zoneId(zoneAt(cell)))) return refuse("not_owned", "You do not own that land.");
  if (contains(ENDGATE, cell)) return refuse("occupied", "The Endgate stands there.");
  const inTheWay = [layout.buildingAt, layout.trapAt]
    .map((at) => at.get(cellKey(cell)))
    .find((it) => it && it !== ignoring);
  return inTheWay ? refuse("occupied", `${inTheWay.name} is in the way.`) : null;
}

/** The one-cell structures that are joined to this one by their edges, itself included. */
export function joinedTo<Some extends WallStructure | TrapStructure>(
  first: Some,
  byCell: ReadonlyMap<number, Some>,
  belongs: (other: Some) => boolean = () => true,
): Some[] {
  const found = new Set([first]);
  // A set's iterator also visits what is added on the way.
  for (const { state } of found) {
    for (const near of neighborsOf(state)) {
      const neighbor = byCell.get(cellKey(near));
      if (neighbor && belongs(neighbor)) found.add(neighbor);
    }
  }
  return [...found];
}

/** Whether a structure other than this one has a cell in the rectangle. */
export function isBuiltOn({ wallAt, buildingAt, trapAt }: Layout, rect: Rect, ignoring?: Structure): boolean {
  return cellsOf(rect)
    .map(cellKey)
    .some((key) => wallAt.has(key) || trapAt.has(key) || (buildingAt.get(key) ?? ignoring) !== ignoring);
}
