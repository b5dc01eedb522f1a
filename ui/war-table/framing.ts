// Camera moves that keep their subject clear of the open sheet.
import type { Point, Rect, WaveReport } from "../../server/protocol/index.ts";
import { around, centerOf, grown } from "../map/geometry.ts";
import { camera } from "../state/camera.svelte.ts";
import { link } from "../state/link.svelte.ts";

/** The part of the window that panels leave free, in shares of it. */
const CLEARING = {
  portrait: { x: 0.02, y: 0.1, width: 0.96, height: 0.34 },
  landscape: { x: 0.18, y: 0.07, width: 0.6, height: 0.84 },
};
const BATTLE_MARGIN_METERS = 14;
const CLOSE_UP_METERS = 18;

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

export function revealBattle({ heat: { deaths, damage, tileMeters } }: WaveReport): void {
  const tiles = [...deaths, ...damage].map(({ x, y }) => ({ x: x + tileMeters / 2, y: y + tileMeters / 2 }));
  reveal(grown(around([link.game.objective, ...tiles]), BATTLE_MARGIN_METERS + tileMeters));
}
