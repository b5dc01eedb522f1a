// Makes a double click, a double tap or a held Enter one press, on every control of the page.
// A control that is meant to be pressed over and over has `data-repeats`. Even then a repeat reaches only the
// control that took the first press, never one that has moved under the pointer since.
import type { Point } from "../../server/protocol/index.ts";
import { distance } from "../common/geometry.ts";

/** The usual longest gap within a double click. */
const REPEAT_MS = 500;
const REPEAT_PIXELS = { mouse: 5, touch: 24 };
const CONTROLS = "button, a, summary, [data-repeats]";

interface Press extends Point {
  atMs: number;
  button: number;
  /** What the first press of the series landed on. */
  control: Element | null;
  isRepeat: boolean;
  isIgnored: boolean;
}

let last: Press | null = null;
/** A mouse that has gone away and come back has been aimed again. */
let hasLeft = false;

const controlOf = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest(CONTROLS) : null;

const isNear = (press: Press, { clientX: x, clientY: y, pointerType }: PointerEvent): boolean =>
  distance(press, { x, y }) <= REPEAT_PIXELS[pointerType === "mouse" ? "mouse" : "touch"];

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onPointerDown(event: PointerEvent): void {
  const { clientX: x, clientY: y, timeStamp: atMs, button, isPrimary } = event;
  const isSoon = last !== null && atMs - last.atMs <= REPEAT_MS;
  const series =
    last && isSoon && isPrimary && !hasLeft && last.button === button && isNear(last, event) ? last : null;
  const control = controlOf(event);
  const mayRepeat = control === series?.control && (control?.hasAttribute("data-repeats") ?? true);
  const isRepeat = series !== null;
  last = {
    x,
    y,
    atMs,
    button,
    control: series ? series.control : control,
    isRepeat,
    isIgnored: isRepeat && !mayRepeat,
  };
  hasLeft = false;
  if (last.isIgnored) ignore(event);
}

function onPointerMove(event: PointerEvent): void {
  if (last && !isNear(last, event)) hasLeft = true;
}

function onClick(event: MouseEvent): void {
  if (event.detail === 0 || !last) return;
  const control = controlOf(event);
  // A tap's click comes after the finger lifts, by when the tap may have opened a panel there.
  const hasMoved = control !== null && last.control !== null && control !== last.control;
  // The system may be set to allow a slower double click.
  const isDouble = event.detail > 1 && control?.hasAttribute("data-repeats") === false;
  if (last.isIgnored || hasMoved || isDouble) ignore(event);
}

/** A press outside a dialog closes it. */
function onCancel(event: Event): void {
  if (last?.isIgnored) event.preventDefault();
}

function onKeyDown(event: KeyboardEvent): void {
  if (!event.repeat) last = null;
  else if (event.key === "Enter" && controlOf(event)?.hasAttribute("data-repeats") === false) ignore(event);
}

/** Whether the latest press of a pointer only repeats the one before it. */
export const isRepeatPress = (): boolean => last?.isRepeat ?? false;

/** Returns the function that stops it. */
export function guardAgainstDoublePresses(): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("pointermove", onPointerMove, options);
  addEventListener("click", onClick, options);
  addEventListener("cancel", onCancel, options);
  addEventListener("keydown", onKeyDown, options);
  return () => stop.abort();
}
