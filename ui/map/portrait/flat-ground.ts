// The land in flat colours, on a 2D canvas whose units are metres.
import type { Point, Rect, TerrainKind, TerrainView } from "../../../server/protocol/index.ts";
import { oval, randomAt } from "../../art/pen.ts";
import { inflate } from "../../common/geometry.ts";
import { OBSTACLES, plantCell, UNDERGROWTH } from "../ground/scenery.ts";
import { terrainKindAt } from "../ground/terrain-masks.ts";
import { CanvasSprites } from "./canvas-sprites.ts";

const GRASS = "#659649";
const ROAD = "#b5a068";
const ROAD_METERS = 4.5;

/** From the bottom up. Each is a disc on every cell of its kind, of this radius in cells. */
const COATS: [kind: TerrainKind, color: string, radius: number][] = [
  ["brush", "#588844", 1],
  ["marsh", "#5f7a4c", 1],
  ["rock", "#7f7d6c", 0.9],
  ["forest", "#2f5a3c", 1],
  ["water", "#bfb27c", 1.2],
  ["water", "#459aa4", 0.85],
];

function cellsIn({ columns, rows, cellMeters }: TerrainView, { x, y, width, height }: Rect): Point[] {
  const cells: Point[] = [];
  for (let row = Math.max(0, Math.floor(y / cellMeters)); row < rows && row * cellMeters < y + height; row++)
    for (
      let column = Math.max(0, Math.floor(x / cellMeters));
      column < columns && column * cellMeters < x + width;
      column++
    )
      cells.push({ x: column, y: row });
  return cells;
}

export function paintFlatGround(
  context: CanvasRenderingContext2D,
  terrain: TerrainView,
  sight: Rect,
  zoom: number,
): void {
  const { cellMeters, seed } = terrain;
  const cells = cellsIn(terrain, inflate(sight, 3 * cellMeters));
  const fillDiscs = (on: readonly Point[], color: string, radius: number): void => {
    const discs = on.map(({ x, y }) =>
      oval((x + 0.5) * cellMeters, (y + 0.5) * cellMeters, radius * cellMeters, 0.85 * radius * cellMeters),
    );
    context.fillStyle = color;
    context.fill(new Path2D(discs.join("")));
  };
  context.fillStyle = GRASS;
  context.fillRect(sight.x, sight.y, sight.width, sight.height);
  fillDiscs(
    cells.filter(({ x, y }) => randomAt(x, y, seed + 9) < 0.035),
    "#c8d86a0c",
    3,
  );

  context.lineJoin = context.lineCap = "round";
  context.lineWidth = ROAD_METERS;
  context.strokeStyle = ROAD;
  for (const road of terrain.roads)
    context.stroke(new Path2D(`M${road.map(({ x, y }) => `${x} ${y}`).join("L")}`));
  for (const [kind, color, radius] of COATS)
    fillDiscs(
      cells.filter(({ x, y }) => terrainKindAt(terrain, x, y) === kind),
      color,
      radius,
    );

  const sprites = new CanvasSprites(context, zoom);
  for (const kinds of [UNDERGROWTH, OBSTACLES])
    for (const { x, y } of cells) plantCell(sprites, kinds, terrain, x, y);
}
