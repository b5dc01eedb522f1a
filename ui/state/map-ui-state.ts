// What the player has picked up, pointed at or ordered: the interface's own state, as the map draws it.
import type { BuildingView, Point, Preview } from "../../server/protocol/index.ts";
import type { Rect, RoutesView, WallPieceView, WaveReport } from "../../server/protocol/index.ts";

export type Rotation = 0 | 90 | 180 | 270;

export type Tool =
  | { mode: "select" | "assign" | "gate" | "zone_buy" }
  | { mode: "wall"; shape: "line" | "ring" }
  | { mode: "tower"; kind: string }
  /** With `movingId` it relocates that building. */
  | { mode: "build"; kind: string; rotation: Rotation; movingId?: string };

/** The server's answer to what a tool would do at its target. */
export interface ToolPreview {
  tool: Tool;
  target: Rect;
  preview: Preview;
  /** The command that was previewed, as JSON. The pointer may have moved on since. */
  commandJson: string;
  removesGate?: boolean;
}

export interface MoveOrder extends Point {
  id: number;
  state: "pending" | "accepted" | "partial" | "rejected";
  /** Who was refused, and why. */
  message?: string;
}

export type ReportOverlay = "deaths" | "damage" | "leaks";

export interface ReportOnMap {
  report: WaveReport;
  overlay: ReportOverlay;
  pointed: Point | null;
}

export interface MapUiState {
  tool: Tool;
  heroIds: readonly string[];
  selected: BuildingView | WallPieceView | null;
  box: Rect | null;
  cursor: Point | null;
  orders: readonly MoveOrder[];
  toolPreview: ToolPreview | null;
  /** The server's preview of what the guide suggests. */
  guidePreview: Preview | null;
  routes: RoutesView | null;
  report: ReportOnMap | null;
}
