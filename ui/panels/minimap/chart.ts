// The minimap's picture, drawn in metres on a 2D canvas.
import type {
  DensityFrame,
  Rect,
  Snapshot,
  TerrainKind,
  TerrainView,
} from "../../../server/protocol/index.ts";
import { blankCanvas } from "../../art/brush.ts";
import { grown } from "../../map/geometry.ts";
import { kindAt } from "../../map/ground/fields.ts";
import { threatsIn } from "../../map/layers/threat.ts";
import { PALETTE } from "../../map/palette.ts";
import { isOwned } from "../../map/zones.ts";

const TERRAIN_COLORS: Record<TerrainKind, [number, number, number]> = {
  meadow: [58, 76, 52],
  brush: [54, 72, 50],
  marsh: [52, 72, 57],
  rock: [74, 82, 76],
  water: [33, 68, 76],
  forest: [38, 58, 44],
};

export function chartTerrain(terrain: TerrainView): HTMLCanvasElement {
  const { columns, rows } = terrain;
  const context = blankCanvas(columns, rows);
  const image = context.createImageData(columns, rows);
  image.data.fill(255);
  for (let cell = 0; cell < columns * rows; cell++) {
    image.data.set(
      TERRAIN_COLORS[kindAt(terrain, cell % columns, Math.floor(cell / columns)) ?? "meadow"],
      4 * cell,
    );
  }
  context.putImageData(image, 0, 0);
  context.strokeStyle = "#75653f";
  for (const road of terrain.roads) {
    context.beginPath();
    for (const { x, y } of road) context.lineTo(x / terrain.cellMeters, y / terrain.cellMeters);
    context.stroke();
  }
  return context.canvas;
}

function chartHorde(
  context: CanvasRenderingContext2D,
  { counts, columns, cellMeters }: DensityFrame,
  dot: number,
): void {
  const size = Math.max(cellMeters, dot * 2);
  context.fillStyle = PALETTE.horde;
  // Each run of occupied cells in a row is one rectangle.
  for (let cell = 0; cell < counts.length; cell++) {
    if (counts[cell] === 0) continue;
    const first = cell;
    while ((cell + 1) % columns > 0 && counts[cell + 1]) cell++;
    const [x, y] = [((first % columns) + 0.5) * cellMeters, (Math.floor(first / columns) + 0.5) * cellMeters];
    context.fillRect(x - size / 2, y - size / 2, (cell - first) * cellMeters + size, size);
  }
}

/** `dot` is one CSS pixel in metres: nothing is drawn smaller. */
export function chartGame(
  context: CanvasRenderingContext2D,
  game: Snapshot,
  density: DensityFrame | null,
  dot: number,
): void {
  const mark = (color: string, rects: readonly Rect[], margin: number): void => {
    context.fillStyle = color;
    for (const rect of rects) {
      const { x, y, width, height } = grown(rect, margin);
      context.fillRect(x, y, width, height);
    }
  };
  const owned = game.zones.filter(isOwned);
  mark(PALETTE.gold, owned, dot * 0.6);
  mark("#6b7340", owned, 0.4);
  context.strokeStyle = "#ffb08a";
  context.lineWidth = dot;
  for (const threat of threatsIn(game)) {
    if (threat.weight === "known") context.strokeRect(threat.x, threat.y, threat.width, threat.height);
    else mark("#ff5a26a0", [threat], dot * (threat.weight === "heavy" ? 2.5 : 1));
  }
  mark(
    "#e8e2d0",
    game.wallPieces.filter((piece) => !piece.breached).map((piece) => piece.geometry),
    dot * 0.35,
  );
  mark(
    "#ffe9a8",
    game.buildings.filter((building) => !building.ruined),
    dot * 0.6,
  );
  if (density && density.total > 0) chartHorde(context, density, dot);
  const heroes = game.characters.filter((hero) => hero.unlocked);
  mark(
    "#ffffff",
    heroes.map(({ x, y }) => ({ x, y, width: 0, height: 0 })),
    dot,
  );
  mark(PALETTE.night, [game.objective.footprint], dot * 2.2);
  mark(PALETTE.rune, [game.objective.footprint], dot * 1.4);
}
