// The keyboard's stand-in for a pointer.
import type { Point } from "../../server/protocol/index.ts";
import { cellAt, centerOf, clamp } from "../common/geometry.ts";
import { camera } from "../state/camera.svelte.ts";
import { connection } from "../state/connection.svelte.ts";
import { selection } from "../state/selection.svelte.ts";
import type { MapPointer } from "../state/tool-command.ts";

const STRIDE_METERS = 8;

export const focusMap = (): void =>
  document.querySelector<HTMLElement>("#map")?.focus({ preventScroll: true });

/** Closes the side panel, and gives the keys back to the map. */
export function returnToMap(): void {
  selection.enterMode("select");
  focusMap();
}

export function putCursor({ x, y }: Point): MapPointer {
  const { width, height } = connection.game.map;
  selection.device = "keyboard";
  selection.pointer = {
    ...centerOf(cellAt({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) })),
    toleranceMeters: 0,
  };
  return selection.pointer;
}

/** It appears in the middle of the view, and comes back there if the camera has left it behind. */
export const cursor = (): MapPointer =>
  putCursor(selection.pointer && camera.sees(selection.pointer) ? selection.pointer : camera.view);

/** One cell at a time, or a stride; while buying land, one zone. */
export function moveCursor(right: number, down: number, striding: boolean): void {
  const zoneMeters = selection.tool.mode === "zone_buy" ? connection.game.zones[0]?.width : undefined;
  const meters = zoneMeters ?? (striding ? STRIDE_METERS : 1);
  const { x, y } =
    selection.device === "keyboard" && selection.pointer && camera.gliding ? selection.pointer : cursor();
  camera.keepInSight(putCursor({ x: x + right * meters, y: y + down * meters }));
  focusMap();
}
