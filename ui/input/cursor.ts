// The keyboard's stand-in for a pointer.
import type { Point } from "../../server/protocol/index.ts";
import { cellAt, centerOf, clamp } from "../map/geometry.ts";
import { camera } from "../state/camera.svelte.ts";
import { hand } from "../state/hand.svelte.ts";
import { link } from "../state/link.svelte.ts";
import type { Spot } from "./aim.ts";

const STRIDE_METERS = 8;

export const focusMap = (): void =>
  document.querySelector<HTMLElement>("#map")?.focus({ preventScroll: true });

export function putCursor({ x, y }: Point): Spot {
  const { width, height } = link.game.map;
  hand.device = "keyboard";
  hand.spot = {
    ...centerOf(cellAt({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) })),
    slackMeters: 0,
  };
  return hand.spot;
}

/** It appears in the middle of the view, and comes back there if the camera has left it behind. */
export const cursor = (): Spot => putCursor(hand.spot && camera.sees(hand.spot) ? hand.spot : camera.view);

/** One cell at a time, or a stride; while buying land, one zone. */
export function moveCursor(right: number, down: number, striding: boolean): void {
  const zoneMeters = hand.tool.mode === "zone_buy" ? link.game.zones[0]?.width : undefined;
  const meters = zoneMeters ?? (striding ? STRIDE_METERS : 1);
  const { x, y } = hand.device === "keyboard" && hand.spot && camera.gliding ? hand.spot : cursor();
  camera.keepInSight(putCursor({ x: x + right * meters, y: y + down * meters }));
  focusMap();
}
