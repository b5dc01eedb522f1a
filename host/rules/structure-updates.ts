/** Changes that apply alike to walls, towers, buildings and traps. */
import { entryAt } from "../../content/lookup.ts";
import { applySplices, indicesOf } from "../common/list-changes.ts";
import type { Point } from "../engine/specs.ts";
import { type Run, withVillage } from "../state/run.ts";
import type { StructureState } from "../state/village-schema.ts";
import type { Structure } from "./structure-index.ts";

/** Lists that are known to be in reading order. One from a save need not be. */
const ordered = new WeakSet<readonly object[]>();

/** The run with these structures changed; one whose change is null is removed. What stays is shared. */
export function updateStructures<Some extends Structure>(
  run: Run,
  structures: readonly Some[],
  change: (structure: Some) => Partial<Some["state"]> | null,
): Run {
  const nextStates = new Map<StructureState, StructureState | null>();
  for (const structure of structures) {
    const [{ state }, fields] = [structure, change(structure)];
    const isSame = fields && Object.entries(fields).every(([key, value]) => state[key as never] === value);
    if (!isSame) nextStates.set(state, fields && { ...state, ...fields });
  }
  const revise = <Held extends StructureState>(list: readonly Held[]): readonly Held[] => {
    const splices = indicesOf<StructureState>(list, nextStates.keys()).map((at) => {
      const state = entryAt(list, at);
      const next = nextStates.get(state) as Held | null;
      return { at, removed: [state], added: next ? [next] : [] };
    });
    const revised = applySplices(list, splices, (state) => state);
    // No change moves a wall or a trap.
    if (ordered.has(list)) ordered.add(revised);
    return revised;
  };
  const { walls, towers, buildings, traps } = run.village;
  return withVillage(run, {
    walls: revise(walls),
    towers: revise(towers),
    buildings: revise(buildings),
    traps: revise(traps),
  });
}

export function raiseTier(run: Run, structures: readonly Structure[], fork?: string): Run {
  return updateStructures(run, structures, ({ state: { tier, paid }, tiers }) => ({
    ...(fork !== undefined && { fork }),
    tier: tier + 1,
    paid: paid + entryAt(tiers, tier).price,
  }));
}

export function repairStructures(run: Run, structures: readonly Structure[]): Run {
  return updateStructures(run, structures, () => ({ damage: 0 }));
}

export function removeStructures(run: Run, structures: readonly Structure[]): Run {
  return updateStructures(run, structures, () => null);
}

export function newStructureState(paid: number): StructureState {
  return { tier: 1, damage: 0, paid };
}

export function nextBuildingId(run: Run): string {
  return `building:${run.nextBuildingNumber}`;
}

const readingOrder = (a: Point, b: Point): number => a.y - b.y || a.x - b.x;

/** Both lists as one, so that the order of building decides nothing in a wave. */
export function inReadingOrder<Placed extends Point>(
  placed: readonly Placed[],
  added: readonly Placed[],
): readonly Placed[] {
  const old = ordered.has(placed) ? placed : placed.toSorted(readingOrder);
  const splices = added
    .toSorted(readingOrder)
    .map((it) => ({ at: placeFor(old, it), removed: [], added: [it] }));
  const merged = applySplices(old, splices, (it) => it);
  ordered.add(merged);
  return merged;
}

/** By binary search. */
function placeFor(list: readonly Point[], point: Point): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (readingOrder(entryAt(list, middle), point) <= 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
