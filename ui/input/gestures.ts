// Mouse, pen and fingers on the map.
import type { Point } from "../../server/protocol/index.ts";
import { boundsOf, distance, lerpPoint } from "../common/geometry.ts";
import { camera } from "../state/camera.svelte.ts";
import { isLineTool } from "../state/map-ui-state.ts";
import { selection } from "../state/selection.svelte.ts";
import type { MapPointer } from "../state/tool-command.ts";
import { clickMap } from "./click-map.ts";
import { isRepeatPress } from "./double-press-guard.ts";
import { IS_APPLE } from "./key-labels.svelte.ts";

const [LEFT, RIGHT] = [0, 2];
/** In `buttons`, which lists all that are held. */
const RIGHT_BIT = 2;
/** How far a press may wander and still be a click, which is also how far it may miss a small thing. */
const TOLERANCE_PIXELS = { mouse: 8, touch: 14 };
const WHEEL_PIXELS_TO_DOUBLE = 420;
const WHEEL_LINE_PIXELS = 30;

interface Press {
  start: Point;
  button: number;
  /** What it has turned out to be; a click until it has moved. */
  kind: "click" | "pan" | "line" | "box" | "cancelled";
}

const pixelOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
/** On a Mac, Ctrl+click is a right click. */
const buttonOf = ({ button, ctrlKey }: MouseEvent): number =>
  IS_APPLE && ctrlKey && button === LEFT ? RIGHT : button;
const tolerancePixels = (): number => TOLERANCE_PIXELS[selection.device === "touch" ? "touch" : "mouse"];
const pointerAt = (pixel: Point): MapPointer => ({
  ...camera.toMeters(pixel),
  toleranceMeters: tolerancePixels() / camera.view.zoom,
});

function dragKind({ button }: Press): Press["kind"] {
  if (button !== LEFT) return "pan";
  if (isLineTool(selection.tool)) return "line";
  return selection.tool.mode === "select" && selection.device === "mouse" ? "box" : "pan";
}

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private press: Press | null = null;

  down = (event: PointerEvent): void => {
    selection.device = event.pointerType === "mouse" ? "mouse" : "touch";
    (event.target as Element).setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, pixelOf(event));
    // A second finger makes it a pinch for good, and a pinch sends nothing.
    if (this.press?.kind === "line") selection.lineStart = selection.pointer = null;
    this.press = {
      start: pixelOf(event),
      button: buttonOf(event),
      kind: this.pointers.size > 1 ? "pan" : "click",
    };
  };

  move = (event: PointerEvent): void => {
    const { press } = this;
    const pixel = pixelOf(event);
    const last = this.pointers.get(event.pointerId);
    if (event.pointerType === "mouse") {
      selection.device = "mouse";
      selection.pointer = pointerAt(pixel);
    }
    if (!press || !last) return;
    // A button that is pressed while another is held comes as a move, not as a press.
    if (press.button === LEFT && event.buttons & RIGHT_BIT) this.cancelDrag();
    if (press.kind === "cancelled") return;
    if (press.kind === "click") {
      if (distance(press.start, pixel) <= tolerancePixels()) return;
      press.kind = dragKind(press);
      if (press.kind === "line") selection.lineStart = camera.toMeters(press.start);
    }
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, pixel);
    if (press.kind === "line") selection.pointer = pointerAt(pixel);
    else if (press.kind === "box")
      selection.box = boundsOf([camera.toMeters(press.start), camera.toMeters(pixel)]);
    else if (!other) camera.drag(last, pixel);
    else {
      const spread = Math.max(1, distance(pixel, other)) / Math.max(1, distance(last, other));
      camera.drag(lerpPoint(last, other, 0.5), lerpPoint(pixel, other, 0.5), spread);
    }
  };

  up = (event: PointerEvent): void => {
    const { press } = this;
    if (!this.pointers.delete(event.pointerId) || this.pointers.size > 0 || !press) return;
    this.press = null;
    const pointer = pointerAt(pixelOf(event));
    if (press.kind === "box") selection.finishBox(event.shiftKey);
    else if (press.kind === "line" && selection.device === "mouse" && selection.lineStart)
      void selection.commit();
    else if (press.kind === "click" && press.button === LEFT) {
      // A double click builds once. Its second half would undo a gate, or snap to the next free slot.
      const commits = selection.device === "mouse" && (selection.isBuilding || selection.aimingHero);
      if (!(isRepeatPress() && commits)) clickMap(pointer, event.shiftKey);
    } else if (press.kind === "click" && press.button === RIGHT) {
      if (selection.tool.mode === "select" || selection.tool.mode === "assign") selection.moveHeroes(pointer);
      else selection.back();
    }
  };

  cancel = (event: PointerEvent): void => {
    this.pointers.delete(event.pointerId);
    this.cancelDrag();
    this.press = null;
  };

  /** Escape ends a drag, and keeps the tool. */
  key = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || (this.press?.kind !== "line" && this.press?.kind !== "box")) return;
    event.preventDefault();
    this.cancelDrag();
  };

  leave = (event: PointerEvent): void => {
    if (event.pointerType === "mouse" && selection.device === "mouse") selection.pointer = null;
  };

  wheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A touchpad's pinch comes as a wheel with Ctrl held, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE_PIXELS) * (event.ctrlKey ? 4 : 1);
    camera.drag(pixelOf(event), pixelOf(event), 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE));
  };

  /** The button may still be held, and letting it go does nothing. */
  private cancelDrag(): void {
    if (!this.press) return;
    if (this.press.kind === "line") selection.lineStart = null;
    selection.box = null;
    this.press.kind = "cancelled";
  }
}
