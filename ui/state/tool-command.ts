// Turns a place on the map into the current tool's command. Whether it is allowed is the server's to say.
import type { Point, Rect, Snapshot, WallPieceView } from "../../server/protocol/index.ts";
import { structureKindOf } from "../common/catalog-lookup.ts";
import { cellAt, contains, distance, distanceToRect, nearest } from "../common/geometry.ts";
import { isOwned } from "../common/zones.ts";
import { type Command, command } from "./connection.svelte.ts";
import type { Tool } from "./map-ui-state.ts";

/** A place on the map, and by how far the mouse or finger may have missed. */
export interface MapPointer extends Point {
  toleranceMeters: number;
}

export interface ToolCommand {
  command: Command;
  target: Rect;
  /** The gate tool is on a gate, which it would turn back into wall. */
  removesGate?: boolean;
}

const SLOT_SNAP_METERS = 5;

export const wallAt = (
  game: Snapshot,
  pointer: MapPointer,
  tolerance = pointer.toleranceMeters,
): WallPieceView | undefined =>
  nearest(game.wallPieces, (piece) => distanceToRect(piece.geometry, pointer), tolerance);

/** A line that is nearly level or upright is taken to be meant so. */
function straightened(from: Point, to: Point, toleranceMeters: number): Point {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (down <= toleranceMeters && across > 4 * down) return { x: to.x, y: from.y };
  return across <= toleranceMeters && down > 4 * across ? { x: from.x, y: to.y } : to;
}

function linePoints(shape: "line" | "ring", start: Point, end: MapPointer): Point[] {
  const [from, to] = [start, end].map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) })) as [
    Point,
    Point,
  ];
  if (distance(from, to) === 0) return [from];
  if (shape === "line" || from.x === to.x || from.y === to.y)
    return [from, straightened(from, to, end.toleranceMeters)];
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
}

/** What the tool would ask for at the pointer. `lineStart` is where a drag began. */
export function toolCommand(
  game: Snapshot,
  tool: Tool,
  pointer: MapPointer,
  lineStart: Point | null,
): ToolCommand | null {
  switch (tool.mode) {
    case "select":
    case "assign":
      return null;
    case "wall": {
      const points = linePoints(tool.shape, lineStart ?? pointer, pointer);
      return { command: command("building.wall_chain.place", { points }), target: cellAt(pointer) };
    }
    case "trap": {
      const points = linePoints(tool.shape, lineStart ?? pointer, pointer);
      return {
        command: command("building.trap_chain.place", { kind: tool.kind, points }),
        target: cellAt(pointer),
      };
    }
    case "power": {
      const { x, y } = pointer;
      return {
        command: command("character.power", { characterId: tool.characterId, x, y }),
        target: cellAt(pointer),
      };
    }
    case "gate": {
      const piece = wallAt(game, pointer);
      const target = cellAt(piece ?? pointer);
      return {
        command: command("building.wall_gate.toggle", { x: target.x, y: target.y }),
        target,
        removesGate: piece?.kind === "gate",
      };
    }
    case "tower": {
      // Close up, a tower can be put beside a wall as well as on it.
      const target = cellAt(
        wallAt(game, pointer, pointer.toleranceMeters < 0.8 ? 0 : pointer.toleranceMeters) ?? pointer,
      );
      return {
        command: command("building.wall_tower.place", { x: target.x, y: target.y, kind: tool.kind }),
        target,
      };
    }
    case "build": {
      const { kind, rotation, movingId } = tool;
      const slotClass = structureKindOf(game.catalog, kind)?.slotClass;
      const fitting = game.slots.filter((slot) => slot.state === "free" && slot.slotClass === slotClass);
      const target =
        game.slots.find((slot) => contains(slot, pointer)) ??
        nearest(fitting, (slot) => distanceToRect(slot, pointer), SLOT_SNAP_METERS);
      if (!target) return null;
      const { slotId } = target;
      return movingId === undefined
        ? { command: command("building.place", { kind, slotId, rotation }), target }
        : { command: command("building.relocate", { buildingId: movingId, slotId }), target };
    }
    case "zone_buy": {
      const target = game.zones.find((zone) => contains(zone, pointer) && !isOwned(zone));
      return target
        ? { command: command("village.zone.purchase", { zoneX: target.zoneX, zoneY: target.zoneY }), target }
        : null;
    }
  }
}
