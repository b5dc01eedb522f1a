/** What a player reads off the map and the panels. */
import { centerOf, clamp } from "../../common/geometry.ts";
import type { Action, BuildingView, Point, Rect, Side, Snapshot, StructureKindView } from "../../index.ts";

const OUTWARD: Record<Side, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** The same number for every point in one cell, on any map up to 65,536 m wide. */
export const cellKey = ({ x, y }: Point): number => Math.floor(y) * 2 ** 16 + Math.floor(x);

export function metersBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The point this far from `from` on the line to `to`. */
export function pointToward(from: Point, to: Point, meters: number): Point {
  const share = meters / Math.max(1, metersBetween(from, to));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function sumBy<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** The first of those with the highest score. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Where the horde will come from: the middle of each known arc, or else of each side under pressure. */
export function attackOrigins({ waveIntel, map, objective }: Snapshot): Point[] {
  const arcs: Rect[] = [...map.edgeSpawnArcs, ...waveIntel.knownSpawnArcs];
  if (arcs.length > 0) return arcs.map(centerOf);
  return Object.entries(OUTWARD)
    .filter(([side]) => waveIntel.pressure[side as Side] !== "none")
    .map(([, { x, y }]) => ({
      x: objective.x + (x * map.perimeter.width) / 2,
      y: objective.y + (y * map.perimeter.height) / 2,
    }));
}

/** From 1 on the straight march from some origin to the Endgate, falling to 0 at `reachMeters` from them all. */
export function pathExposure(
  endgate: Point,
  from: readonly Point[],
  spot: Point,
  reachMeters: number,
): number {
  const metersOut = metersBetween(endgate, spot);
  const miss = Math.min(
    ...from.map((origin) => metersBetween(spot, pointToward(endgate, origin, metersOut))),
  );
  return clamp(1 - miss / reachMeters, 0, 1);
}

export function findStructureKind({ catalog }: Snapshot, id: string): StructureKindView | undefined {
  return [...catalog.towers, ...catalog.buildings].find(({ kind }) => kind === id);
}

/** The energy that has gone into it. */
export function energySpentOn(snapshot: Snapshot, { kind, tier }: BuildingView): number {
  return sumBy(findStructureKind(snapshot, kind)?.tiers.slice(0, tier) ?? [], ({ price }) => price);
}

export function findAction({ actions }: BuildingView, method: string): Action | undefined {
  return actions.find((action) => action.method === method);
}

/** The energy a wave that a label promises, as in "Pays 20 energy for each cleared wave". */
export function energyPerWaveIn(label = ""): number {
  return Number(/(\d+) energy/.exec(label)?.[1] ?? 0);
}
