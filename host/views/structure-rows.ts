/** The snapshot's long lists. A row is made again only when something that it shows may have changed. */
import { neighborsOf } from "../common/geometry.ts";
import { cellKey, zoneAt, zoneId } from "../map/dimensions.ts";
import type { Slot } from "../rules/slots.ts";
import {
  type BuildingStructure,
  changesBetween,
  isWall,
  type Layout,
  layoutOf,
  type Structure,
  type TrapStructure,
  type WallStructure,
} from "../rules/structure-index.ts";
import type { GameState } from "../session/game-state.ts";
import { slotView } from "./land.ts";
import { RowCache } from "./row-cache.ts";
import type { Snapshot } from "./snapshot-types.ts";
import { buildingView, wallPieceView } from "./structures.ts";
import { trapView } from "./traps.ts";
import type { BuildingView, SlotView, TrapView, WallPieceView } from "./village-types.ts";

/**
 * What the rows rest on, apart from what `StructureRows` follows by itself; when one changes, it must be replaced.
 * That is every field of the run but those named here, so a new field is safe without a thought.
 */
export function rowInputs({ map, battle, playback, run }: GameState): unknown[] {
  const followedOrUnused = { village: 0, energy: 0, roster: 0, milestones: 0, nextBuildingNumber: 0 };
  return [map, battle, playback, ...Object.values({ ...run, ...followedOrUnused })];
}

export class StructureRows {
  readonly #slots = new RowCache<Slot, SlotView>();
  readonly #buildings = new RowCache<BuildingStructure, BuildingView>();
  readonly #walls = new RowCache<WallStructure, WallPieceView>();
  readonly #traps = new RowCache<TrapStructure, TrapView>();
  readonly #changedInBattle: (() => Structure[]) | undefined;
  #layout: Layout;
  #energy: number;

  constructor(game: GameState) {
    this.#layout = layoutOf(game);
    this.#energy = game.run.energy;
    this.#changedInBattle = game.battle?.watchStructures(this.#layout);
  }

  read(game: GameState): Pick<Snapshot, "slots" | "buildings" | "wallPieces" | "traps"> {
    const layout = layoutOf(game);
    const { removed, added } = changesBetween(this.#layout, layout);
    const changed = [...removed, ...added];
    const hit = this.#changedInBattle?.() ?? [];
    const slots = slotsBeside(layout, changed);
    const buildings = [...hit, ...buildingsIn(layout, slots), ...this.#repriced(game.run.energy)];
    const walls = [...hit, ...changed.filter(isWall).flatMap((wall) => wallsBeside(layout, wall))];
    this.#layout = layout;
    this.#energy = game.run.energy;
    return {
      slots: this.#slots.read(layout.slotList, slots, (slot) => slotView(layout, slot)),
      buildings: this.#buildings.read(layout.buildings, buildings, (it) => buildingView(game, it)),
      wallPieces: this.#walls.read(layout.walls, walls, (it) => wallPieceView(game, it)),
      traps: this.#traps.read(layout.traps, hit, (it) => trapView(game, it)),
    };
  }

  /** An action that cannot be afforded says how much energy there is. */
  #repriced(energy: number): BuildingStructure[] {
    if (energy === this.#energy) return [];
    const least = Math.min(energy, this.#energy);
    return this.#buildings.itemsWhere(({ actions }) => actions.some(({ price }) => (price ?? 0) > least));
  }
}

/** A wall's shape follows its neighbours. */
function wallsBeside({ wallAt }: Layout, { state }: WallStructure): WallStructure[] {
  return neighborsOf(state).flatMap((near) => wallAt.get(cellKey(near)) ?? []);
}

/** Those in the same zones. A building may overhang its slot, but never its zone. */
function slotsBeside({ slotsByZone }: Layout, structures: Structure[]): Slot[] {
  const zones = new Set(structures.map(({ footprint }) => zoneId(zoneAt(footprint))));
  return [...zones].flatMap((zone) => slotsByZone.get(zone) ?? []);
}

/** Whether one can be turned depends on what stands round it. */
function buildingsIn({ buildingInSlot }: Layout, slots: Slot[]): BuildingStructure[] {
  return slots.flatMap(({ slotId }) => buildingInSlot.get(slotId) ?? []);
}
