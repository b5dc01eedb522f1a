// Camera moves that keep their subject clear of the open sheet.
import type { HeatTile, Point, Rect, WaveReport } from "../../server/protocol/index.ts";
import { around, centerOf, distance, enclosing, grown } from "../map/geometry.ts";
import { isOwned } from "../map/zones.ts";
import { camera } from "../state/camera.svelte.ts";
import { link } from "../state/link.svelte.ts";

/** The part of the window that panels leave free, in shares of it. */
const CLEARING = {
  portrait: { x: 0.02, y: 0.1, width: 0.96, height: 0.34 },
  landscape: { x: 0.18, y: 0.07, width: 0.6, height: 0.84 },
};
const BATTLE_MARGIN_METERS = 12;
const CLOSE_UP_METERS = 28;
/** This share of the slain, the farthest from the Endgate, may lie outside the picture. */
const STRAGGLERS_SHARE = 0.15;

function reveal(subject: Rect): void {
  const { width, height } = camera.view;
  const clearing = width < height ? CLEARING.portrait : CLEARING.landscape;
  const zoom = Math.min(
    (clearing.width * width) / subject.width,
    (clearing.height * height) / subject.height,
  );
  const [middle, free] = [centerOf(subject), centerOf(clearing)];
  const [across, down] = [width / zoom, height / zoom];
  camera.frame({ x: middle.x - free.x * across, y: middle.y - free.y * down, width: across, height: down });
}

export function revealPlace(place: Point): void {
  reveal(grown(around([place]), CLOSE_UP_METERS));
}

export function revealBattle({ killed, heat: { deaths, damage, tileMeters } }: WaveReport): void {
  const { objective, zones } = link.game;
  const middleOf = ({ x, y }: HeatTile): Point => ({ x: x + tileMeters / 2, y: y + tileMeters / 2 });
  let passed = 0;
  const thickest = deaths
    .toSorted((a, b) => distance(b, objective) - distance(a, objective))
    .filter(({ value }) => (passed += value) > killed * STRAGGLERS_SHARE);
  const places = [objective, ...[...thickest, ...damage].map(middleOf)];
  const battle = grown(around(places), BATTLE_MARGIN_METERS + tileMeters);
  reveal(enclosing([battle, ...zones.filter(isOwned)]));
}

/** Once the sheet has closed, puts what it left in sight in the middle, where no other panel hides it. */
export function recenter(): void {
  const { width, height } = camera.view;
  if (width >= height) return;
  const free = centerOf(CLEARING.portrait);
  camera.lookAt(camera.toMeters({ x: free.x * width, y: free.y * height }));
}
