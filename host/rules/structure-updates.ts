/** Changes that apply alike to walls, towers, buildings and traps. */
import { entryAt } from "../../content/lookup.ts";
import type { Point } from "../engine/specs.ts";
import { type Run, withVillage } from "../state/run.ts";
import type { StructureState } from "../state/village-schema.ts";
import type { Structure } from "./structure-index.ts";

/** The run with these structures changed; one whose change is null is removed. */
export function updateStructures<Some extends Structure>(
  run: Run,
  structures: readonly Some[],
  change: (structure: Some) => Partial<Some["state"]> | null,
): Run {
  const changes = new Map<StructureState, object | null>(
    structures.map((structure) => [structure.state, change(structure)]),
  );
  const revise = <Held extends StructureState>(list: readonly Held[]): Held[] =>
    list
      .filter((state) => changes.get(state) !== null)
      .map((state) => (changes.has(state) ? { ...state, ...changes.get(state) } : state));
  const { walls, towers, buildings, traps } = run.village;
  return withVillage(run, {
    walls: revise(walls),
    towers: revise(towers),
    buildings: revise(buildings),
    traps: revise(traps),
  });
}

export function raiseTier(run: Run, structures: readonly Structure[]): Run {
  return updateStructures(run, structures, ({ state: { tier, paid }, tiers }) => ({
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

/** So that the order of building decides nothing in a wave. */
export function inReadingOrder<Placed extends Point>(placed: Placed[]): Placed[] {
  return placed.sort((a, b) => a.y - b.y || a.x - b.x);
}
