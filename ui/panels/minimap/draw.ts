// The minimap's picture, drawn in metres on a 2D canvas.
import type {
  DensityFrame,
  Point,
  Rect,
  Snapshot,
  TerrainKind,
  TerrainView,
} from "../../../server/protocol/index.ts";
import { PALETTE } from "../../art/palette.ts";
import { blankCanvas } from "../../art/pen.ts";
import { inflate } from "../../common/geometry.ts";
import { BUCKLING_STRAIN, strainedOf } from "../../common/strain.ts";
import { isOwned } from "../../common/zones.ts";
import { terrainKindAt } from "../../map/ground/terrain-masks.ts";
import { campfiresOf, spawnWarningsOf } from "../../map/layers/spawn-warnings.ts";

const TERRAIN_COLORS: Record<TerrainKind, [number, number, number]> = {
  meadow: [58, 76, 52],
  brush: [54, 72, 50],
  marsh: [52, 72, 57],
  rock: [74, 82, 76],
  water: [33, 68, 76],
  forest: [38, 58, 44],
};

const asRect = ({ x, y }: Point): Rect => ({ x, y, width: 0, height: 0 });

/** A horde that covers this share of the map is at its faintest. */
const VAST_SHARE = 0.08;

export function drawTerrain(terrain: TerrainView): HTMLCanvasElement {
  const { columns, rows } = terrain;
  const context = blankCanvas(columns, rows);
  const image = context.createImageData(columns, rows);
  image.data.fill(255);
  for (let cell = 0; cell < columns * rows; cell++) {
    image.data.set(
      TERRAIN_COLORS[terrainKindAt(terrain, cell % columns, Math.floor(cell / columns)) ?? "meadow"],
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

/** The cells that hold at least so many bodies. Each run of them in a row is one rectangle. */
function crowdOf({ counts, columns, cellMeters }: DensityFrame, least: number, size: number): Path2D {
  const path = new Path2D();
  const holds = (cell: number): boolean => (counts[cell] ?? 0) >= least;
  for (let cell = 0; cell < counts.length; cell++) {
    if (!holds(cell)) continue;
    const first = cell;
    while ((cell + 1) % columns > 0 && holds(cell + 1)) cell++;
    const [x, y] = [((first % columns) + 0.5) * cellMeters, (Math.floor(first / columns) + 0.5) * cellMeters];
    path.rect(x - size / 2, y - size / 2, (cell - first) * cellMeters + size, size);
  }
  return path;
}

/** A small horde is solid. The more of the map it covers, the more it fades to a wash in which its crowds stand out. */
function drawHorde(context: CanvasRenderingContext2D, density: DensityFrame, dot: number): void {
  const { counts, cellMeters, total } = density;
  const occupied = counts.reduce((cells, count) => cells + Math.sign(count), 0);
  const spread = Math.min(1, occupied / counts.length / VAST_SHARE);
  context.fillStyle = PALETTE.horde;
  context.globalAlpha = 1 - 0.7 * spread;
  context.fill(crowdOf(density, 1, Math.max(cellMeters, dot * 2)));
  context.globalAlpha = 0.35;
  for (const times of [1, 2]) context.fill(crowdOf(density, (times * total) / occupied, cellMeters));
  context.globalAlpha = 1;
}

/** The village is drawn over the horde, and then those who have got into it. */
function drawIntruders(
  context: CanvasRenderingContext2D,
  density: DensityFrame,
  owned: readonly Rect[],
): void {
  context.save();
  context.beginPath();
  for (const { x, y, width, height } of owned) context.rect(x, y, width, height);
  context.clip();
  context.fillStyle = PALETTE.horde;
  context.fill(crowdOf(density, 1, density.cellMeters));
  context.restore();
}

/** `density` is null for an empty field. `dot` is one CSS pixel in metres: nothing is drawn smaller. */
export function drawGame(
  context: CanvasRenderingContext2D,
  game: Snapshot,
  density: DensityFrame | null,
  dot: number,
): void {
  const mark = (color: string, rects: readonly Rect[], margin: number): void => {
    context.fillStyle = color;
    for (const rect of rects) {
      const { x, y, width, height } = inflate(rect, margin);
      context.fillRect(x, y, width, height);
    }
  };
  const owned = game.zones.filter(isOwned);
  if (density) drawHorde(context, density, dot);
  mark(PALETTE.night, owned, dot * 1.6);
  mark(PALETTE.gold, owned, dot * 0.6);
  mark("#6b7340", owned, 0.4);
  const looted = new Set(game.looting.flatMap(({ zoneId, share }) => (share === 1 ? zoneId : [])));
  mark(
    "#3d1512",
    owned.filter(({ zoneId }) => looted.has(zoneId)),
    0,
  );
  if (density) drawIntruders(context, density, owned);
  context.strokeStyle = "#ffb08a";
  context.lineWidth = dot;
  for (const warning of spawnWarningsOf(game)) {
    if (warning.weight === "known") context.strokeRect(warning.x, warning.y, warning.width, warning.height);
    else mark("#ff5a26a0", [warning], dot * (warning.weight === "heavy" ? 2.5 : 1));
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
  mark(PALETTE.fire, game.fires.map(asRect), dot);
  const campfires = campfiresOf(game).map(asRect);
  mark(PALETTE.horde, campfires, dot * 1.5);
  mark(PALETTE.fire, campfires, dot * 0.7);
  const heroes = game.characters.filter((hero) => hero.unlocked);
  mark("#ffffff", heroes.map(asRect), dot);
  mark(PALETTE.night, [game.objective.footprint], dot * 2.2);
  // The greater the strain, the thicker its mark. What is about to go has a white heart.
  const strained = strainedOf(game);
  for (const [color, dots] of [
    [PALETTE.night, 1.5],
    [PALETTE.strain, 0.5],
  ] as const) {
    for (const { rect, strain } of strained) mark(color, [rect], dot * (dots + 3 * strain));
  }
  mark(
    "#ffffff",
    strained.filter(({ strain }) => strain >= BUCKLING_STRAIN).map(({ rect }) => rect),
    dot * 0.5,
  );
  mark(PALETTE.rune, [game.objective.footprint], dot * 1.4);
  mark(PALETTE.night, game.chiefs.map(asRect), dot * 1.3);
  mark(PALETTE.gold, game.chiefs.map(asRect), dot * 0.6);
  // A boss is the one round mark.
  for (const { x, y } of game.bosses) {
    context.beginPath();
    context.arc(x, y, dot * 3.5, 0, 2 * Math.PI);
    [context.fillStyle, context.strokeStyle, context.lineWidth] = [PALETTE.night, "#ffffff", dot * 1.5];
    context.fill();
    context.stroke();
  }
}
