/** Changes that apply alike to walls, towers and buildings. */
import { at } from "../../content/files.ts";
import { type Holding, type Run, withVillage } from "../run/run.ts";
import type { Site } from "./layout.ts";

/** The run with these structures changed; one whose change is null is removed. */
export function rework<Some extends Site>(
  run: Run,
  sites: readonly Some[],
  change: (site: Some) => Partial<Some["holding"]> | null,
): Run {
  const changes = new Map<Holding, object | null>(sites.map((site) => [site.holding, change(site)]));
  const revise = <Held extends Holding>(list: readonly Held[]): Held[] =>
    list
      .filter((holding) => changes.get(holding) !== null)
      .map((holding) => (changes.has(holding) ? { ...holding, ...changes.get(holding) } : holding));
  const { walls, towers, buildings } = run.village;
  return withVillage(run, { walls: revise(walls), towers: revise(towers), buildings: revise(buildings) });
}

export function raiseTier(run: Run, sites: readonly Site[]): Run {
  return rework(run, sites, ({ holding: { tier, paid }, tiers }) => ({
    tier: tier + 1,
    paid: paid + at(tiers, tier).price,
  }));
}

export function mend(run: Run, sites: readonly Site[]): Run {
  return rework(run, sites, () => ({ damage: 0 }));
}

export function tearDown(run: Run, sites: readonly Site[]): Run {
  return rework(run, sites, () => null);
}

export function newHolding(paid: number): Holding {
  return { tier: 1, damage: 0, paid };
}

export function nextBuildingId(run: Run): string {
  return `building:${run.nextBuildingNumber}`;
}
