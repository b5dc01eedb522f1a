// Turns a place on the map into the thing there, or into a command. Whether it is allowed is the server's to say.
import type {
  BuildingView,
  CharacterView,
  Point,
  Rect,
  Snapshot,
  WallPieceView,
} from "../../server/protocol/index.ts";
import { cellAt, clamp, contains, distance } from "../map/geometry.ts";
import { heroScale } from "../map/layers/heroes.ts";
import { kindOf } from "../map/layers/structures.ts";
import type { Tool } from "../map/marks.ts";
import { isOwned } from "../map/zones.ts";
import { type Command, command } from "../state/link.svelte.ts";

/** A place on the map, and how far off the hand that chose it may be. */
export interface Spot extends Point {
  slackMeters: number;
}

export interface Aim {
  command: Command;
  target: Rect;
  /** The gate tool is on a gate, which it would turn back into wall. */
  removesGate?: boolean;
}

const SLOT_SNAP_METERS = 5;

function nearest<Thing>(
  things: readonly Thing[],
  gapTo: (thing: Thing) => number,
  reach: number,
): Thing | undefined {
  let best: Thing | undefined;
  for (const thing of things) {
    const gap = gapTo(thing);
    if (gap <= reach) [best, reach] = [thing, gap];
  }
  return best;
}

const gapTo = ({ x, y, width, height }: Rect, spot: Point): number =>
  distance(spot, { x: clamp(spot.x, x, x + width), y: clamp(spot.y, y, y + height) });

const wallAt = (game: Snapshot, spot: Spot, slack = spot.slackMeters): WallPieceView | undefined =>
  nearest(game.wallPieces, (piece) => gapTo(piece.geometry, spot), slack);

function heroAt(game: Snapshot, spot: Spot, zoom: number): CharacterView | undefined {
  const reach = 1.6 * heroScale(zoom);
  const heroes = game.characters.filter((hero) => hero.unlocked);
  return nearest(
    heroes,
    ({ x, y }) => distance({ x, y: y - reach * 0.8 }, spot),
    reach + spot.slackMeters / 2,
  );
}

function structureAt(game: Snapshot, spot: Spot): BuildingView | WallPieceView | undefined {
  // A tower's picture rises well above its cell, and hides the wall that it stands on.
  const body = (building: BuildingView): Rect =>
    building.domain === "wall_tower" && spot.slackMeters > 0
      ? { ...building, y: building.y - 3, height: 4 }
      : building;
  return (
    nearest(game.buildings, (building) => gapTo(body(building), spot), spot.slackMeters) ?? wallAt(game, spot)
  );
}

/** A hero is drawn far larger than life, so a structure that is hit squarely wins over one. */
export function thingAt(
  game: Snapshot,
  spot: Spot,
  zoom: number,
): CharacterView | BuildingView | WallPieceView | undefined {
  const hero = heroAt(game, spot, zoom);
  return hero ? (structureAt(game, { ...spot, slackMeters: 0 }) ?? hero) : structureAt(game, spot);
}

/** A wall that is nearly level or upright is taken to be meant so. */
function straightened(from: Point, to: Point, slackMeters: number): Point {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (down <= slackMeters && across > 4 * down) return { x: to.x, y: from.y };
  return across <= slackMeters && down > 4 * across ? { x: from.x, y: to.y } : to;
}

function wallPoints(shape: "line" | "ring", start: Point, end: Spot): Point[] {
  const [from, to] = [start, end].map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) })) as [
    Point,
    Point,
  ];
  if (distance(from, to) === 0) return [from];
  if (shape === "line" || from.x === to.x || from.y === to.y)
    return [from, straightened(from, to, end.slackMeters)];
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
}

/** What the tool would ask for at the spot. `anchor` is where a wall's drag began. */
export function aim(game: Snapshot, tool: Tool, spot: Spot, anchor: Point | null): Aim | null {
  switch (tool.mode) {
    case "select":
    case "assign":
      return null;
    case "wall": {
      const points = wallPoints(tool.shape, anchor ?? spot, spot);
      return { command: command("building.wall_chain.place", { points }), target: cellAt(spot) };
    }
    case "gate": {
      const piece = wallAt(game, spot);
      const target = cellAt(piece ?? spot);
      return {
        command: command("building.wall_gate.toggle", { x: target.x, y: target.y }),
        target,
        removesGate: piece?.kind === "gate",
      };
    }
    case "tower": {
      // Close up, a tower can be put beside a wall as well as on it.
      const target = cellAt(wallAt(game, spot, spot.slackMeters < 0.8 ? 0 : spot.slackMeters) ?? spot);
      return {
        command: command("building.wall_tower.place", { x: target.x, y: target.y, kind: tool.kind }),
        target,
      };
    }
    case "build": {
      const { kind, rotation, movingId } = tool;
      const slotClass = kindOf(game.catalog, kind)?.slotClass;
      const fitting = game.slots.filter((slot) => slot.state === "free" && slot.slotClass === slotClass);
      const target =
        game.slots.find((slot) => contains(slot, spot)) ??
        nearest(fitting, (slot) => gapTo(slot, spot), SLOT_SNAP_METERS);
      if (!target) return null;
      const { slotId } = target;
      return movingId === undefined
        ? { command: command("building.place", { kind, slotId, rotation }), target }
        : { command: command("building.relocate", { buildingId: movingId, slotId }), target };
    }
    case "zone_buy": {
      const target = game.zones.find((zone) => contains(zone, spot) && !isOwned(zone));
      return target
        ? { command: command("village.zone.purchase", { zoneX: target.zoneX, zoneY: target.zoneY }), target }
        : null;
    }
  }
}
