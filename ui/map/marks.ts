// What the player has picked up, pointed at or ordered: the interface's own state, as the map draws it.
import type { BuildingView, Point, Preview, Rect, WallPieceView } from "../../server/protocol/index.ts";
import type { WarTableMarks } from "../war-table/marks.ts";

export type Rotation = 0 | 90 | 180 | 270;

export type Tool =
  | { mode: "select" | "assign" | "gate" | "zone_buy" }
  | { mode: "wall"; shape: "line" | "ring" }
  | { mode: "tower"; kind: string }
  /** With `movingId` it relocates that building. */
  | { mode: "build"; kind: string; rotation: Rotation; movingId?: string };

/** The server's answer to what a tool would do at its target. */
export interface Draft {
  tool: Tool;
  target: Rect;
  preview: Preview;
  /** The command that was previewed, as JSON. The hand may have moved on since. */
  asked: string;
  removesGate?: boolean;
}

export interface Order extends Point {
  id: number;
  state: "pending" | "accepted" | "partial" | "rejected";
  /** Who was refused, and why. */
  message?: string;
}

export interface Marks extends WarTableMarks {
  tool: Tool;
  heroIds: readonly string[];
  selected: BuildingView | WallPieceView | null;
  box: Rect | null;
  cursor: Point | null;
  orders: readonly Order[];
  draft: Draft | null;
  /** The server's preview of what the guide suggests. */
  suggestion: Preview | null;
}
