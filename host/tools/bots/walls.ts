/** The rings that a bot builds: a keep round the Endgate, and wards round its land. */
import { at } from "../../../content/lookup.ts";
import { cellsOf, contains, EDGE_STEPS, widen } from "../../common/geometry.ts";
import type { Point, Rect } from "../../engine/specs.ts";
import { cellKey } from "../../map/dimensions.ts";
import type { Snapshot } from "../../views/snapshot-types.ts";
import type { WallPieceView, ZoneView } from "../../views/village-types.ts";
import { type Order, order } from "./bot.ts";
import type { Doctrine } from "./strategies.ts";
import { sumOf } from "./snapshot-queries.ts";

/** Orders that belong together, and what they cost in all. */
export interface Works {
  orders: Order[];
  price: number;
}

/** A straight wall, one cell thick. */
type Stretch = Rect;

/** The land that each ward encloses, in zones: the starting land, then one more strip at a time. */
const WARDS: readonly Rect[] = [
  { x: -1, y: -1, width: 3, height: 3 },
  { x: -1, y: -1, width: 4, height: 3 },
  { x: -2, y: -1, width: 5, height: 3 },
  { x: -2, y: -1, width: 5, height: 4 },
  { x: -2, y: -2, width: 5, height: 5 },
];

export function keepRect({ objective }: Snapshot, { keepMeters }: Doctrine): Rect {
  return widen({ ...objective, width: 0, height: 0 }, keepMeters);
}

export function isOwned({ state }: ZoneView): boolean {
  return state === "owned_buildable" || state === "owned_reserved";
}

export function zoneBeside(zones: readonly ZoneView[], from: ZoneView, step: Point): ZoneView | undefined {
  return zones.find(({ zoneX, zoneY }) => zoneX === from.zoneX + step.x && zoneY === from.zoneY + step.y);
}

/** The zones of each ward that the doctrine allows, less those that are blocked or cut off. */
export function wardsOf({ zones }: Snapshot, doctrine: Doctrine): ZoneView[][] {
  return WARDS.slice(0, doctrine.wards).map((bounds) => {
    const usable = zones.filter(
      (it) => it.state !== "blocked" && contains(bounds, { x: it.zoneX, y: it.zoneY }),
    );
    const joined = new Set(usable.filter(({ state }) => state === "owned_reserved"));
    for (const zone of joined) {
      for (const step of EDGE_STEPS) joined.add(zoneBeside(usable, zone, step) ?? zone);
    }
    return [...joined];
  });
}

/** The largest ward whose wall has been built; no zones if there is none. */
export function walledWard(view: Snapshot, doctrine: Doctrine): ZoneView[] {
  const built = wallKeys(view);
  const isWalled = (ward: ZoneView[]): boolean =>
    ward.every(isOwned) && outline(ward).every((it) => cellsOf(it).every((cell) => built.has(cellKey(cell))));
  return wardsOf(view, doctrine).findLast(isWalled) ?? [];
}

/** The standing or fallen cells of a ward's outer wall. */
export function outerWall({ wallPieces }: Snapshot, ward: readonly ZoneView[]): WallPieceView[] {
  const keys = new Set(outline(ward).flatMap(cellsOf).map(cellKey));
  return wallPieces.filter((piece) => keys.has(cellKey(piece)));
}

export function keepWall(view: Snapshot, doctrine: Doctrine): WallPieceView[] {
  const keep = keepRect(view, doctrine);
  return view.wallPieces.filter((piece) => contains(keep, piece));
}

export function keepWorks(view: Snapshot, doctrine: Doctrine): Works {
  const keep = keepRect(view, doctrine);
  const sides = EDGE_STEPS.map((side) => edgeOf(keep, side));
  if (!doctrine.gap) return works(view, sides, true);
  // The gap is the south side's middle cell. Heroes use it too, so there are no gates.
  const south = at(sides, 2);
  const width = doctrine.keepMeters;
  const halves = [
    { ...south, width },
    { ...south, x: south.x + width + 1, width: width - 1 },
  ];
  return works(view, sides.toSpliced(2, 1, ...halves), false);
}

export function wardWorks(view: Snapshot, ward: readonly ZoneView[]): Works {
  return works(view, outline(ward), true);
}

function wallKeys({ wallPieces }: Snapshot): Set<number> {
  return new Set(wallPieces.map(cellKey));
}

function edgeOf({ x, y, width, height }: Rect, side: Point): Stretch {
  return side.x === 0
    ? { x, y: side.y < 0 ? y : y + height - 1, width, height: 1 }
    : { x: side.x < 0 ? x : x + width - 1, y, width: 1, height };
}

/** A stretch for each open edge of each zone. It runs a cell on into a neighbour, to join up at inner corners. */
function outline(ward: readonly ZoneView[]): Stretch[] {
  return ward.flatMap((zone) =>
    EDGE_STEPS.filter((side) => !zoneBeside(ward, zone, side)).map((side) => {
      const { x, y, width, height } = edgeOf(zone, side);
      const along = { x: Math.abs(side.y), y: Math.abs(side.x) };
      const before = zoneBeside(ward, zone, { x: -along.x, y: -along.y }) ? 1 : 0;
      const added = before + (zoneBeside(ward, zone, along) ? 1 : 0);
      return {
        x: x - before * along.x,
        y: y - before * along.y,
        width: width + added * along.x,
        height: height + added * along.y,
      };
    }),
  );
}

/** Builds whichever stretches are missing, each with a gate in its middle if wanted. */
function works(view: Snapshot, stretches: readonly Stretch[], gated: boolean): Works {
  const { wallTiers, gatePrice } = view.catalog;
  const built = wallKeys(view);
  const missing = stretches.map(cellsOf).filter((cells) => cells.some((it) => !built.has(cellKey(it))));
  const newKeys = new Set(
    missing
      .flat()
      .map(cellKey)
      .filter((key) => !built.has(key)),
  );
  const chains = missing.map((cells) =>
    order("building.wall_chain.place", { points: [at(cells, 0), at(cells, cells.length - 1)] }),
  );
  const gates = missing
    .map((cells) => at(cells, cells.length >> 1))
    .filter((cell) => gated && newKeys.has(cellKey(cell)))
    .map((cell) => order("building.wall_gate.toggle", cell));
  return {
    orders: [...chains, ...gates],
    price: newKeys.size * at(wallTiers, 0).price + gates.length * gatePrice,
  };
}

/** Raises the lowest cells of a connected wall; `worth` is what the wall has cost so far. */
export function raising(
  { catalog }: Snapshot,
  wall: readonly WallPieceView[],
): (Works & { worth: number }) | null {
  const lowest = Math.min(...wall.map(({ tier }) => tier));
  const next = catalog.wallTiers[lowest];
  if (!next) return null;
  const { x, y } = at(wall, 0);
  return {
    orders: [order("building.wall_run.upgrade", { x, y })],
    price: next.price * wall.filter(({ tier }) => tier === lowest).length,
    worth: sumOf(wall, ({ tier }) => sumOf(catalog.wallTiers.slice(0, tier), ({ price }) => price)),
  };
}
