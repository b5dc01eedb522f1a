/** What a client is looking at, in metres; `x` and `y` are the top left corner. */
export interface View {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface ViewRequest extends View {
  /** Whether body frames should say who burns or is poisoned. */
  statuses?: boolean;
  /** Whether to send deaths frames. */
  deaths?: boolean;
}

const TILE_METERS = 8;

/** The view grown to whole tiles. Small moves of a camera leave it the same, and like views share frames. */
export function snapToTiles(view: View): View {
  const down = (meters: number): number => Math.floor(meters / TILE_METERS) * TILE_METERS;
  const up = (meters: number): number => Math.ceil(meters / TILE_METERS) * TILE_METERS;
  const [x, y] = [down(view.x), down(view.y)];
  return { x, y, width: up(view.x + view.width) - x, height: up(view.y + view.height) - y };
}

export const viewKey = ({ x, y, width, height }: View): string => `${x},${y},${width},${height}`;
