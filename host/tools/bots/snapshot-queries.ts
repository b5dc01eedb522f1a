/** What a player reads off the map and the panels. */
import type { Action } from "../../commands/receipt-types.ts";
import { centerOf, clamp } from "../../common/geometry.ts";
import type { Point, Rect } from "../../engine/specs.ts";
import type { Side } from "../../state/wave.ts";
import type { StructureKindView } from "../../views/catalog-types.ts";
import type { Snapshot } from "../../views/snapshot-types.ts";
import type { BuildingView } from "../../views/village-types.ts";

const OUTWARD: Record<Side, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export function metersBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The point this far from `from` on the line to `to`. */
export function toward(from: Point, to: Point, meters: number): Point {
  const share = meters / Math.max(1, metersBetween(from, to));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** The first of those with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Where the horde will come from: the middle of each known arc, or else of each side under pressure. */
export function fronts({ waveIntel, map, objective }: Snapshot): Point[] {
  const arcs: Rect[] = [...map.edgeSpawnArcs, ...waveIntel.knownSpawnArcs];
  if (arcs.length > 0) return arcs.map(centerOf);
  return Object.entries(OUTWARD)
    .filter(([side]) => waveIntel.pressure[side as Side] !== "none")
    .map(([, { x, y }]) => ({
      x: objective.x + (x * map.perimeter.width) / 2,
      y: objective.y + (y * map.perimeter.height) / 2,
    }));
}

/** From 1 on the straight march from some front to the Endgate, falling to 0 at `reachMeters` from them all. */
export function exposure(endgate: Point, from: readonly Point[], spot: Point, reachMeters: number): number {
  const metersOut = metersBetween(endgate, spot);
  const miss = Math.min(...from.map((front) => metersBetween(spot, toward(endgate, front, metersOut))));
  return clamp(1 - miss / reachMeters, 0, 1);
}

export function kindOf({ catalog }: Snapshot, id: string): StructureKindView | undefined {
  return [...catalog.towers, ...catalog.buildings].find(({ kind }) => kind === id);
}

/** The energy that has gone into it. */
export function worthOf(view: Snapshot, { kind, tier }: BuildingView): number {
  return sumOf(kindOf(view, kind)?.tiers.slice(0, tier) ?? [], ({ price }) => price);
}

export function actionOn({ actions }: BuildingView, method: string): Action | undefined {
  return actions.find((action) => action.method === method);
}

/** The energy a wave that a label promises, as in "Pays 20 energy for each cleared wave". */
export function yieldIn(label = ""): number {
  return Number(/(\d+) energy/.exec(label)?.[1] ?? 0);
}
