/** What a player reads off the map and the panels. */
import { centerOf } from "../../common/geometry.ts";
import { sumBy } from "../../common/statistics.ts";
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

export function buildingsOf({ buildings }: Snapshot, kind: string): BuildingView[] {
  return buildings.filter((it) => it.kind === kind);
}

export function findKind({ catalog }: Snapshot, id: string): StructureKindView | undefined {
  return [...catalog.towers, ...catalog.buildings].find(({ kind }) => kind === id);
}

/** The energy that has gone into it. */
export function spentOn(snapshot: Snapshot, { kind, tier }: BuildingView): number {
  return sumBy(findKind(snapshot, kind)?.tiers.slice(0, tier) ?? [], ({ price }) => price);
}

export function findAction({ actions }: BuildingView, method: string): Action | undefined {
  return actions.find((action) => action.method === method);
}

/** The energy a wave that a label promises, as in "Pays 20 energy for each cleared wave". */
export function parseIncome(label = ""): number {
  return Number(/(\d+) energy/.exec(label)?.[1] ?? 0);
}

/** Where each recent blow, dealt or taken, came from. */
export const blowsIn = ({ combatEvents }: Snapshot): Point[] =>
  combatEvents.filter(({ kind }) => kind.endsWith("Damage")).map(({ from }) => from);
