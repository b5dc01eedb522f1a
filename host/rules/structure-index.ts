/** The village worked out from its plain data: what each structure is, and what stands where. */
import type { Content } from "../../content/files.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import type { Ability } from "../../content/schemas/abilities.ts";
import type { Tier, TowerKind, TrapKind } from "../../content/schemas/structures.ts";
import { cellRect, cellsOf, contains, neighborsOf } from "../common/geometry.ts";
import { applySplices, type Changes, changesIn, splicesBetween } from "../common/list-changes.ts";
import { type Refusal, refuse } from "../common/result.ts";
import { ShardedMap } from "../common/sharded-map.ts";
import type { Point, Rect } from "../engine/specs.ts";
import type { Battlefield } from "../map/battlefield.ts";
import { cellKey, ENDGATE, zoneAt, zoneId } from "../map/dimensions.ts";
import type { RunContext } from "../state/run.ts";
import type { Building, StructureState, Tower, Trap, Village, Wall } from "../state/village-schema.ts";
import { abilityWithLocalBonuses, wallHp } from "./bonuses.ts";
import { forkedTier, forkOf } from "./forks.ts";
import { strengthsOf, tierAtStrength } from "./diminishing-returns.ts";
import { contentInForce } from "./modifiers.ts";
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
  ability?: Ability;
  /** On a tier that forks. */
  fork?: string;
  /** A slot building's, after diminishing returns. Its `tiers` are at that strength. */
  strengthPercent?: number;
}

export type WallStructure = StructureOf<"wall" | "gate", Wall>;
export type BuildingStructure = StructureOf<"tower", Tower> | StructureOf<"building", Building>;
export type TrapStructure = StructureOf<"trap", Trap> & { kind: TrapKind };
export type Structure = WallStructure | BuildingStructure | TrapStructure;

/** By `cellKey`. */
export type CellIndex<Some> = ShardedMap<number, Some>;

interface Land {
  /** Zone ids. */
  owned: ReadonlySet<string>;
  slots: ReadonlyMap<string, Slot>;
  slotList: readonly Slot[];
  slotsByZone: ReadonlyMap<string, readonly Slot[]>;
}

/** It never changes. A structure that a command leaves alone is the same object in the next layout. */
export interface Layout extends Land {
  walls: readonly WallStructure[];
  /** Towers too, which come first. */
  buildings: readonly BuildingStructure[];
  traps: readonly TrapStructure[];
  /** `values` gives the walls, then the buildings, then the traps. */
  byId: { get(id: string): Structure | undefined; values(): Iterable<Structure> };
  wallAt: CellIndex<WallStructure>;
  buildingAt: CellIndex<BuildingStructure>;
  trapAt: CellIndex<TrapStructure>;
  buildingInSlot: ShardedMap<string, BuildingStructure>;
  /** In the order of `byId`. */
  damaged: readonly Structure[];
}

/** With what the next one is derived from. */
interface DerivedLayout extends Layout {
  map: Battlefield | null;
  inForce: object | null;
  village: Pick<Village, "zones" | "walls" | "towers" | "buildings" | "traps" | "upgrades">;
  ids: ShardedMap<string, Structure>;
}

const EMPTY_LAYOUT: DerivedLayout = {
  map: null,
  inForce: null,
  village: { zones: [], walls: [], towers: [], buildings: [], traps: [], upgrades: [] },
  owned: new Set(),
  slots: new Map(),
  slotList: [],
  slotsByZone: new Map(),
  walls: [],
  buildings: [],
  traps: [],
  byId: new Map(),
  ids: new ShardedMap(),
  wallAt: new ShardedMap(),
  buildingAt: new ShardedMap(),
  trapAt: new ShardedMap(),
  buildingInSlot: new ShardedMap(),
  damaged: [],
};

/** A change to any other part of a village, such as its upgrades, may change every structure. */
const PIECEMEAL_PARTS = ["zones", "walls", "towers", "buildings", "traps"];

/**
 * Only the latest, so that the villages in the undo history do not each keep theirs alive. It goes by content, of
 * which each game has its own copy, whereas games share maps.
 */
const latestLayouts = new WeakMap<Content, DerivedLayout>();

/** It costs as much as the village differs from the one that was last asked for. */
export function layoutOf(context: RunContext): Layout {
  const latest = latestLayouts.get(context.content) ?? EMPTY_LAYOUT;
  const hasSameRules = latest.map === context.map && latest.inForce === contentInForce(context);
  if (hasSameRules && latest.village === context.run.village) return latest;
  const layout = deriveLayout(
    context,
    hasSameRules && canDeriveFrom(latest, context.run.village) ? latest : EMPTY_LAYOUT,
  );
  latestLayouts.set(context.content, layout);
  return layout;
}

/** The structures of each that the other lacks. One that has been altered is in both lists. */
export function changesBetween(before: Layout, after: Layout): Changes<Structure> {
  return changesIn([
    ...splicesBetween<Structure>(before.walls, after.walls),
    ...splicesBetween<Structure>(before.buildings, after.buildings),
    ...splicesBetween<Structure>(before.traps, after.traps),
  ]);
}

/** A village that was checked and refused may have had two structures in one place, and its indices lost one. */
function canDeriveFrom(layout: DerivedLayout, village: Village): boolean {
  const { ids, wallAt, buildingAt, trapAt, buildingInSlot } = layout;
  const known = layout.village;
  const isKept = ([key, part]: [string, unknown]): boolean =>
    PIECEMEAL_PARTS.includes(key) || part === known[key as keyof typeof known];
  return (
    Object.entries(village).every(isKept) &&
    [ids, wallAt, buildingAt, trapAt, buildingInSlot].every((index) => !index.hasOverwritten)
  );
}

function deriveLayout(context: RunContext, old: DerivedLayout): DerivedLayout {
  const [{ content, map }, { village }] = [context, context.run];
  const land = village.zones === old.village.zones ? old : deriveLand(content, village.zones, old);
  const walls = follow(old.walls, old.village.walls, village.walls, (it) => wallStructure(context, it));
  const traps = follow(old.traps, old.village.traps, village.traps, (it) => trapStructure(context, it));
  const buildings = followBuildings(context, land, old);
  const { removed, added } = changesIn<Structure>([walls, buildings, traps]);
  const ids = old.ids.with(removed, added, ({ id }) => [id]);
  const values = (): Structure[] => ([] as Structure[]).concat(walls.list, buildings.list, traps.list);
  const isDamaged = ({ state }: Structure): boolean => state.damage > 0;
  return {
    map,
    inForce: contentInForce(context),
    village,
    owned: land.owned,
    slots: land.slots,
    slotList: land.slotList,
    slotsByZone: land.slotsByZone,
    walls: walls.list,
    buildings: buildings.list,
    traps: traps.list,
    ids,
    byId: { get: ids.get.bind(ids), values },
    wallAt: old.wallAt.with(walls.removed, walls.added, cellKeysOf),
    buildingAt: old.buildingAt.with(buildings.removed, buildings.added, cellKeysOf),
    trapAt: old.trapAt.with(traps.removed, traps.added, cellKeysOf),
    buildingInSlot: old.buildingInSlot.with(buildings.removed, buildings.added, ({ state }) =>
      "slotId" in state ? [state.slotId] : [],
    ),
    damaged: removed.some(isDamaged) || added.some(isDamaged) ? values().filter(isDamaged) : old.damaged,
  };
}

/** The structures of a list of states, from those of an earlier list. */
function follow<State, Some>(
  known: readonly Some[],
  before: readonly State[],
  after: readonly State[],
  structureOf: (state: State) => Some,
): Changes<Some> & { list: readonly Some[] } {
  const splices = splicesBetween(before, after).map(({ at, removed, added }) => ({
    at,
    removed: known.slice(at, at + removed.length),
    added: added.map(structureOf),
  }));
  return { list: applySplices(known, splices, (structure) => structure), ...changesIn(splices) };
}

function followBuildings(
  context: RunContext,
  land: Land,
  old: DerivedLayout,
): Changes<BuildingStructure> & { list: readonly BuildingStructure[] } {
  const { village } = context.run;
  if (village.buildings === old.village.buildings && village.towers === old.village.towers)
    return { list: old.buildings, removed: [], added: [] };
  const strengths = strengthsOf(context.content, village.buildings);
  // A building whose strength has changed is given as a copy, so that it counts as altered.
  const buildings = old.village.buildings.map((it) =>
    old.ids.get(it.id)?.strengthPercent === strengths.get(it.id) ? it : { ...it },
  );
  return follow(
    old.buildings,
    buildingStates({ ...old.village, buildings }),
    buildingStates(village),
    (state) => buildingStructure(context, land, state, strengths.get(state.id)),
  );
}

function buildingStates({ towers, buildings }: DerivedLayout["village"]): (Tower | Building)[] {
  return ([] as (Tower | Building)[]).concat(towers, buildings);
}

function cellKeysOf({ footprint }: Structure): number[] {
  return cellsOf(footprint).map(cellKey);
}

function deriveLand(content: Content, zones: Village["zones"], old: Land): Land {
  const slotsByZone = new Map(
    zones.map((zone) => {
      const id = zoneId(zone);
      return [id, old.slotsByZone.get(id) ?? [...slotsOf(content, [zone]).values()]];
    }),
  );
  const slotList = [...slotsByZone.values()].flat();
  const slots = new Map(slotList.map((slot) => [slot.slotId, slot]));
  return { owned: new Set(slotsByZone.keys()), slots, slotList, slotsByZone };
}

function buildingStructure(
  context: RunContext,
  { slots }: Land,
  state: Tower | Building,
  strengthPercent = 100,
): BuildingStructure {
  const { towers, buildings } = contentInForce(context).structures;
  if (!("slotId" in state)) {
    const facts = buildingFacts(context, byId(towers, state.kind), state, cellRect(state));
    return { role: "tower", state, ...facts };
  }
  const [kind, slot] = [byId(buildings, state.kind), slots.get(state.slotId)];
  if (!slot) throw new Error(`There is no slot "${state.slotId}".`);
  const footprint = footprintIn(slot, kind, state.rotation);
  const tiers = kind.tiers.map((tier) => tierAtStrength(tier, strengthPercent));
  return {
    role: "building",
    state,
    strengthPercent,
    ...buildingFacts(context, { ...kind, tiers }, state, footprint),
  };
}

function trapStructure(context: RunContext, state: Trap): TrapStructure {
  const kind = byId(contentInForce(context).structures.traps ?? [], state.kind);
  const [id, tiers] = [`trap:${kind.id}:${state.x}:${state.y}`, [{ price: kind.price, maxHp: 0 }]];
  return { role: "trap", state, kind, id, name: kind.name, footprint: cellRect(state), tiers, maxHp: 0 };
}

function wallStructure(context: RunContext, state: Wall): WallStructure {
  const tiers = contentInForce(context).structures.wallTiers;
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
  const forkId = "fork" in state ? state.fork : undefined;
  const tier = forkedTier(entryAt(tiers, state.tier - 1), forkId);
  const fork = forkOf(tier, forkId);
  return {
    id: state.id,
    name: fork?.name ?? name,
    fork: fork?.id,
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
  byCell: CellIndex<Some>,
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
