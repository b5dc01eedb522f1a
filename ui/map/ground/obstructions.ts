import type { Point, Rect, TerrainView } from "../../../server/protocol/index.ts";
import { cellAt, distance, inflate, lerpPoint } from "../../common/geometry.ts";
import type { SettledGame } from "./settlement.ts";
import { terrainKindAt } from "./terrain-masks.ts";

/** Scenery keeps this far from each, in metres, so that the defences stand clear. */
const MARGINS = { wall: 1, trap: 0, building: 0, tower: 1, endgate: 4, road: 1 };

const keyOf = (x: number, y: number): number => Math.floor(y) * 4096 + Math.floor(x);

function* cellsOf({ x, y, width, height }: Rect): Generator<Point> {
  for (let row = Math.floor(y); row < y + height; row++)
    for (let column = Math.floor(x); column < x + width; column++) yield { x: column, y: row };
}

function mark(cells: Set<number>, rect: Rect, margin: number): void {
  for (const { x, y } of cellsOf(inflate(rect, margin))) cells.add(keyOf(x, y));
}

const roadCellsByMap = new WeakMap<TerrainView, Set<number>>();

function roadCellsOf(terrain: TerrainView): Set<number> {
  const known = roadCellsByMap.get(terrain);
  if (known) return known;
  const cells = new Set<number>();
  for (const road of terrain.roads) {
    road.forEach((to, at) => {
      const from = road[at - 1] ?? to;
      const meters = distance(from, to);
      for (let along = 0; along < meters; along++)
        mark(cells, cellAt(lerpPoint(from, to, along / meters)), MARGINS.road);
    });
  }
  roadCellsByMap.set(terrain, cells);
  return cells;
}

/** The ground that houses, fields and villagers keep off. */
export class Obstructions {
  private readonly built = new Set<number>();
  private readonly roads: Set<number>;

  constructor(
    { wallPieces, traps, buildings, objective }: SettledGame,
    private readonly terrain: TerrainView,
  ) {
    for (const piece of wallPieces) mark(this.built, cellAt(piece), MARGINS.wall);
    for (const trap of traps) mark(this.built, cellAt(trap), MARGINS.trap);
    for (const building of buildings)
      mark(this.built, building, building.domain === "wall_tower" ? MARGINS.tower : MARGINS.building);
    mark(this.built, objective.footprint, MARGINS.endgate);
    this.roads = roadCellsOf(terrain);
  }

  isWalkable({ x, y }: Point): boolean {
    const { terrain } = this;
    const kind = terrainKindAt(
      terrain,
      Math.floor(x / terrain.cellMeters),
      Math.floor(y / terrain.cellMeters),
    );
    return (kind === "meadow" || kind === "brush") && !this.built.has(keyOf(x, y));
  }

  /** Whether any of the rectangle is built on, on a road, or wet or wild. */
  touch(rect: Rect): boolean {
    for (const cell of cellsOf(rect))
      if (!this.isWalkable(cell) || this.roads.has(keyOf(cell.x, cell.y))) return true;
    return false;
  }
}
