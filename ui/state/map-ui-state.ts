// What the player has picked up, pointed at or ordered: the interface's own state, as the map draws it.
import type { BuildingView, CharacterView, Point, Preview, TrapView } from "../../server/protocol/index.ts";
import type {
  LootingView,
  Rect,
  RoutesView,
  WallPieceView,
  WaveReport,
} from "../../server/protocol/index.ts";

export type Rotation = 0 | 90 | 180 | 270;

/** A tool that is dragged from one cell to another. */
export type LineTool = { shape: "line" | "ring" } & ({ mode: "wall" } | { mode: "trap"; kind: string });

export type Tool =
  | { mode: "select" | "assign" | "gate" | "zone_buy" }
  | LineTool
  | { mode: "power"; characterId: string }
  | { mode: "tower"; kind: string }
  /** With `movingId` it relocates that building. */
  | { mode: "build"; kind: string; rotation: Rotation; movingId?: string };

/** The modes that the toolbar offers. A power is taken up from its hero. */
export type ToolbarMode = Exclude<Tool["mode"], "power">;

export const isLineTool = (tool: Tool): tool is LineTool => "shape" in tool;

export type Structure = BuildingView | WallPieceView | TrapView;

export const idOf = (structure: Structure): string =>
  "buildingId" in structure
    ? structure.buildingId
    : "cellId" in structure
      ? structure.cellId
      : structure.trapId;

/** A power in hand, and where it points, if anywhere yet. */
export interface Aim {
  hero: CharacterView;
  at: Point | null;
}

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
  selected: Structure | null;
  aim: Aim | null;
  box: Rect | null;
  cursor: Point | null;
  orders: readonly MoveOrder[];
  toolPreview: ToolPreview | null;
  /** The server's preview of what the guide suggests. */
  guidePreview: Preview | null;
  routes: RoutesView | null;
  report: ReportOnMap | null;
  looting: readonly LootingView[];
}
