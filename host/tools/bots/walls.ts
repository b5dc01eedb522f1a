/** The walls that a bot builds: an inner one round the Endgate, middle ones round that, and outer ones that enclose its land. */
import { entryAt } from "../../../content/lookup.ts";
import { cellsOf, contains, EDGE_STEPS, expandRect } from "../../common/geometry.ts";
import { memoFor } from "../../common/memo.ts";
import { maxBy, sumBy } from "../../common/statistics.ts";
import type { Point, Rect, Snapshot, WallPieceView, ZoneView } from "../../index.ts";
import { type BotCommand, command } from "./bot.ts";
import { cellKey } from "./snapshot-queries.ts";
import type { Strategy } from "./strategies.ts";

/** Commands that belong together, and what they cost in all. */
export interface Purchase {
  commands: BotCommand[];
  price: number;
}

/** A straight wall, one cell thick. */
type WallSegment = Rect;

/** The land that each outer wall encloses, in zones: the starting land, then one more strip at a time. */
const ENCLOSURES: readonly Rect[] = [
  { x: -1, y: -1, width: 3, height: 3 },
  { x: -1, y: -1, width: 4, height: 3 },
  { x: -2, y: -1, width: 5, height: 3 },
  { x: -2, y: -1, width: 5, height: 4 },
  { x: -2, y: -2, width: 5, height: 5 },
];

/** The square whose edge is this far from the Endgate's centre. */
export function squareAround({ objective: { x, y } }: Snapshot, meters: number): Rect {
  return expandRect({ x, y, width: 0, height: 0 }, meters);
}

/** The inner wall at its thickest, and all inside it. */
export function innerWallRect(snapshot: Snapshot, { innerWallMeters, innerWallRings }: Strategy): Rect {
  return squareAround(snapshot, innerWallMeters + innerWallRings - 1);
}

/** The inner and middle walls, and all inside them. */
export function keepRect(snapshot: Snapshot, strategy: Strategy): Rect {
  const outermost = maxBy(strategy.middleWalls, ({ meters }) => meters);
  return outermost ? squareAround(snapshot, outermost.meters) : innerWallRect(snapshot, strategy);
}

export function isOwned({ state }: ZoneView): boolean {
  return state === "owned_buildable" || state === "owned_reserved";
}

export function zoneBeside(zones: readonly ZoneView[], from: ZoneView, step: Point): ZoneView | undefined {
  return zones.find(({ zoneX, zoneY }) => zoneX === from.zoneX + step.x && zoneY === from.zoneY + step.y);
}

/** The zones of each enclosure that the strategy allows, less those that are blocked or cut off. */
export function enclosuresOf({ zones }: Snapshot, strategy: Strategy): ZoneView[][] {
  return ENCLOSURES.slice(0, strategy.maxOuterWalls).map((bounds) => {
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

/** The largest enclosure whose wall has been built; no zones if there is none. */
export function walledZones(snapshot: Snapshot, strategy: Strategy): ZoneView[] {
  const built = wallKeys(snapshot);
  const isWalled = (enclosure: ZoneView[]): boolean =>
    enclosure.every(isOwned) &&
    outline(enclosure).every((it) => cellsOf(it).every((cell) => built.has(cellKey(cell))));
  return enclosuresOf(snapshot, strategy).findLast(isWalled) ?? [];
}

/** The standing or fallen cells of an enclosure's outer wall. */
export function outerWall(snapshot: Snapshot, enclosure: readonly ZoneView[]): WallPieceView[] {
  return piecesOn(snapshot, outline(enclosure));
}

/** The same for each middle wall. */
export function middleWalls(snapshot: Snapshot, strategy: Strategy): WallPieceView[][] {
  return strategy.middleWalls.map(({ meters }) => piecesOn(snapshot, sidesOf(snapshot, meters)));
}

function piecesOn({ wallPieces }: Snapshot, segments: readonly WallSegment[]): WallPieceView[] {
  const keys = new Set(segments.flatMap(cellsOf).map(cellKey));
  return wallPieces.filter((piece) => keys.has(cellKey(piece)));
}

export function innerWallPurchase(snapshot: Snapshot, strategy: Strategy): Purchase {
  const sides = sidesOf(snapshot, strategy.innerWallMeters);
  if (strategy.opening !== "gap") return purchaseOf(snapshot, sides, strategy.opening === "gates");
  // The gap is the south side's middle cell. Heroes use it too, so there are no gates.
  const south = entryAt(sides, 2);
  const width = strategy.innerWallMeters;
  const halves = [
    { ...south, width },
    { ...south, x: south.x + width + 1, width: width - 1 },
  ];
  return purchaseOf(snapshot, sides.toSpliced(2, 1, ...halves), false);
}

/** The next ring that the inner wall lacks. */
export function ringPurchase(snapshot: Snapshot, strategy: Strategy): Purchase | undefined {
  const built = wallKeys(snapshot);
  for (let ring = 1; ring < strategy.innerWallRings; ring++) {
    const meters = strategy.innerWallMeters + ring;
    if (!built.has(cellKey(squareAround(snapshot, meters))))
      return purchaseOf(snapshot, sidesOf(snapshot, meters), false);
  }
  return undefined;
}

/** Each middle wall that is due. */
export function middleWallPurchases(snapshot: Snapshot, strategy: Strategy): Purchase[] {
  return strategy.middleWalls
    .filter(({ fromWave }) => snapshot.run.currentWave >= fromWave)
    .map(({ meters }) => purchaseOf(snapshot, sidesOf(snapshot, meters), true));
}

export function outerWallPurchase(snapshot: Snapshot, enclosure: readonly ZoneView[]): Purchase {
  return purchaseOf(snapshot, outline(enclosure), true);
}

function wallKeys({ wallPieces }: Snapshot): Set<number> {
  return memoFor(wallPieces)("keys", [], () => new Set(wallPieces.map(cellKey)));
}

function sidesOf(snapshot: Snapshot, meters: number): WallSegment[] {
  return EDGE_STEPS.map((side) => edgeOf(squareAround(snapshot, meters), side));
}

function edgeOf({ x, y, width, height }: Rect, side: Point): WallSegment {
  return side.x === 0
    ? { x, y: side.y < 0 ? y : y + height - 1, width, height: 1 }
    : { x: side.x < 0 ? x : x + width - 1, y, width: 1, height };
}

/** A segment for each open edge of each zone. It runs a cell on into a neighbour, to join up at inner corners. */
function outline(enclosure: readonly ZoneView[]): WallSegment[] {
  return enclosure.flatMap((zone) =>
    EDGE_STEPS.filter((side) => !zoneBeside(enclosure, zone, side)).map((side) => {
      const { x, y, width, height } = edgeOf(zone, side);
      const along = { x: Math.abs(side.y), y: Math.abs(side.x) };
      const before = zoneBeside(enclosure, zone, { x: -along.x, y: -along.y }) ? 1 : 0;
      const added = before + (zoneBeside(enclosure, zone, along) ? 1 : 0);
      return {
        x: x - before * along.x,
        y: y - before * along.y,
        width: width + added * along.x,
        height: height + added * along.y,
      };
    }),
  );
}

/** Builds whichever segments are missing, each with a gate in its middle if wanted. */
function purchaseOf(snapshot: Snapshot, segments: readonly WallSegment[], gated: boolean): Purchase {
  const { wallTiers, gatePrice } = snapshot.catalog;
  const built = wallKeys(snapshot);
  const missing = segments.map(cellsOf).filter((cells) => cells.some((it) => !built.has(cellKey(it))));
  const keys = missing.flat().map(cellKey);
  const newKeys = new Set(keys.filter((key) => !built.has(key)));
  const chains = missing.map((cells) =>
    command("building.wall_chain.place", { points: [entryAt(cells, 0), entryAt(cells, cells.length - 1)] }),
  );
  const gates = missing
    .map((cells) => entryAt(cells, cells.length >> 1))
    .filter((cell) => gated && newKeys.has(cellKey(cell)))
    .map((cell) => command("building.wall_gate.toggle", cell));
  return {
    commands: [...chains, ...gates],
    price: newKeys.size * entryAt(wallTiers, 0).price + gates.length * gatePrice,
  };
}

/** Raises the lowest cells of a connected wall; `spent` is what the wall has cost so far. */
export function wallUpgrade(
  { catalog }: Snapshot,
  wall: readonly WallPieceView[],
): (Purchase & { spent: number }) | null {
  const lowest = Math.min(...wall.map(({ tier }) => tier));
  const next = catalog.wallTiers[lowest];
  if (!next) return null;
  const { x, y } = entryAt(wall, 0);
  return {
    commands: [command("building.wall_run.upgrade", { x, y })],
    price: next.price * wall.filter(({ tier }) => tier === lowest).length,
    spent: sumBy(wall, ({ tier }) => sumBy(catalog.wallTiers.slice(0, tier), ({ price }) => price)),
  };
}
