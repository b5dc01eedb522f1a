import type { Point } from "../../../server/protocol/index.ts";

export type Side = "above" | "on" | "below";

const GAP_PIXELS = 8;
/** How far the Endgate's stones reach from its middle, and the least that its light takes on the screen. */
const ENDGATE_REACH = { meters: 6, pixels: 16 };

/** The middle of a label on one side of a place, moved up or down if it would cover the Endgate. All in pixels. */
export function labelCenter(
  place: Point,
  { width, height }: { width: number; height: number },
  side: Side,
  endgate: Point & { zoom: number },
): Point {
  const { x } = place;
  const y = place.y + { above: -1, on: 0, below: 1 }[side] * (height / 2 + GAP_PIXELS);
  const reach = Math.max(ENDGATE_REACH.pixels, ENDGATE_REACH.meters * endgate.zoom);
  const [across, down] = [reach + width / 2, reach + height / 2];
  if (Math.abs(x - endgate.x) >= across || Math.abs(y - endgate.y) >= down) return { x, y };
  return { x, y: endgate.y + (y < endgate.y ? -down : down) };
}
