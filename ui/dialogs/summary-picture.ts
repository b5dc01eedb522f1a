// The picture that a player saves of a run: the village, beside its score and relics.
import type { RelicView, Snapshot, TerrainView } from "../../server/protocol/index.ts";
import { ICON_PATHS, type IconName } from "../art/icons.ts";
import { PALETTE } from "../art/palette.ts";
import { blankCanvas } from "../art/pen.ts";
import { schoolOf } from "../art/schools.ts";
import { formatNumber } from "../common/format.ts";
import { VillagePortrait } from "../map/portrait/village-portrait.ts";
import { settingOf, totalsOf } from "./summary-text.ts";

const [WIDTH, HEIGHT] = [1920, 1080];
const PANEL = { width: 640, left: 64, column: 272 };
const RELICS = { top: 700, rowHeight: 50, most: 12 };
const FAINT = "#bdb5a2";

const display = (pixels: number): string => `700 ${pixels}px Cinzel, Georgia, serif`;
const plain = (pixels: number, weight = 500): string => `${weight} ${pixels}px "Alegreya Sans", sans-serif`;

function write(
  context: CanvasRenderingContext2D,
  text: string,
  [x, y, room]: [number, number, number],
  font: string,
  color: string,
): void {
  Object.assign(context, { font, fillStyle: color }).fillText(text, x, y, room);
}

function drawIcon(
  context: CanvasRenderingContext2D,
  name: IconName,
  [x, y, size]: [number, number, number],
  color: string,
): void {
  const icon = new Path2D();
  icon.addPath(new Path2D(ICON_PATHS[name]), new DOMMatrix().translate(x, y).scale(size / 512));
  Object.assign(context, { fillStyle: color }).fill(icon);
}

/** The left end of a cell's text in a table of two columns. */
const cell = (at: number, top: number, rowHeight: number): [x: number, y: number] => [
  PANEL.left + (at % 2) * PANEL.column,
  top + Math.floor(at / 2) * rowHeight,
];

function writeRelics(context: CanvasRenderingContext2D, relics: readonly RelicView[]): void {
  const named = relics.length > RELICS.most ? relics.slice(0, RELICS.most - 1) : relics;
  const entries = named.map(({ name, school }) => ({ name, ...schoolOf(school) }));
  if (named.length < relics.length)
    entries.push({ name: `and ${relics.length - named.length} more`, icon: "relic", color: FAINT });
  entries.forEach(({ name, icon, color }, at) => {
    const [x, y] = cell(at, RELICS.top, RELICS.rowHeight);
    drawIcon(context, icon, [x, y - 26, 34], color);
    write(context, name, [x + 44, y, PANEL.column - 56], plain(28), PALETTE.chalk);
  });
}

function writePanel(context: CanvasRenderingContext2D, game: Snapshot): void {
  const { summary, run } = game;
  const { left, width, column } = PANEL;
  const room = width - 2 * left;
  const shade = context.createLinearGradient(0, 0, width + 160, 0);
  for (const [stop, alpha] of [
    [0, "f5"],
    [0.72, "e6"],
    [1, "00"],
  ] as const)
    shade.addColorStop(stop, PALETTE.night + alpha);
  Object.assign(context, { fillStyle: shade }).fillRect(0, 0, WIDTH, HEIGHT);

  drawIcon(context, "endgate", [left, 64, 72], PALETTE.rune);
  write(context, "Endgate", [left + 88, 126, room], display(72), PALETTE.gold);
  const verdict = summary.won ? "The Endgate has held" : `Wave ${run.currentWave} of ${run.finalWave}`;
  write(context, verdict, [left, 240, room], display(40), PALETTE.chalk);
  drawIcon(context, summary.won ? "laurels" : "score", [left, 280, 92], PALETTE.gold);
  write(context, formatNumber(summary.score), [left + 108, 364, room - 108], display(112), PALETTE.gold);
  totalsOf(game).forEach(([figure, meaning], at) => {
    const [x, y] = cell(at, 470, 104);
    write(context, figure, [x, y, column], plain(50, 700), PALETTE.chalk);
    write(context, meaning, [x, y + 34, column], plain(28), FAINT);
  });
  writeRelics(context, game.relics);
  write(context, settingOf(game), [left, HEIGHT - 52, room + left], plain(26), FAINT);
}

/** A PNG. */
export async function summaryPicture(game: Snapshot, terrain: TerrainView): Promise<Blob> {
  // Without the game's fonts, it is written in the browser's.
  await Promise.allSettled([display(1), plain(1), plain(1, 700)].map((font) => document.fonts.load(font)));
  const context = blankCanvas(WIDTH, HEIGHT);
  new VillagePortrait(context, game, terrain, {
    x: PANEL.width,
    y: 0,
    width: WIDTH - PANEL.width,
    height: HEIGHT,
  }).paint(1);
  writePanel(context, game);
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the picture.")),
    ),
  );
}
