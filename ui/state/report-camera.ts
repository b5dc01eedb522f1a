// Camera moves that keep their subject clear of the open side panel.
import type { HeatTile, Point, Rect, WaveReport } from "../../server/protocol/index.ts";
import { boundsOf, centerOf, distance, inflate, unionOf } from "../common/geometry.ts";
import { isOwned } from "../common/zones.ts";
import { camera } from "./camera.svelte.ts";
import { connection } from "./connection.svelte.ts";

/** The part of the window that panels leave free, in shares of it. */
const FREE_AREA = {
  portrait: { x: 0.02, y: 0.1, width: 0.96, height: 0.34 },
  landscape: { x: 0.18, y: 0.07, width: 0.6, height: 0.84 },
};
const BATTLE_MARGIN_METERS = 12;
const CLOSE_UP_METERS = 28;
/** This share of the slain, the farthest from the Endgate, may lie outside the picture. */
const STRAGGLERS_SHARE = 0.15;

const frameInFreeArea = (subject: Rect): void => camera.frameWithin(subject, FREE_AREA);

export const frameWithVillage = (places: readonly Point[]): void => camera.showWithOwnLand(places, FREE_AREA);

export function framePoint(place: Point): void {
  frameInFreeArea(inflate(boundsOf([place]), CLOSE_UP_METERS));
}

export function frameBattle({ killed, heat: { deaths, damage, tileMeters } }: WaveReport): void {
  const { objective, zones } = connection.game;
  const middleOf = ({ x, y }: HeatTile): Point => ({ x: x + tileMeters / 2, y: y + tileMeters / 2 });
  let passed = 0;
  const thickest = deaths
    .toSorted((a, b) => distance(b, objective) - distance(a, objective))
    .filter(({ value }) => (passed += value) > killed * STRAGGLERS_SHARE);
  const places = [objective, ...[...thickest, ...damage].map(middleOf)];
  const battle = inflate(boundsOf(places), BATTLE_MARGIN_METERS + tileMeters);
  frameInFreeArea(unionOf([battle, ...zones.filter(isOwned)]));
}

/** Once the side panel has closed, puts what it left in sight in the middle, where no other panel hides it. */
export function recenter(): void {
  const { width, height } = camera.view;
  if (width >= height) return;
  const free = centerOf(FREE_AREA.portrait);
  camera.lookAt(camera.toMeters({ x: free.x * width, y: free.y * height }));
}
