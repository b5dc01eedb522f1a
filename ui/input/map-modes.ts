import type { Snapshot } from "../../server/protocol/index.ts";
import type { IconName } from "../art/icons.ts";
import type { ToolbarMode } from "../state/map-ui-state.ts";

export interface MapModeInfo {
  mode: ToolbarMode;
  name: string;
  icon: IconName;
  tip: string;
  inCombat: boolean;
}

/** The map's modes, as the toolbar and the keys offer them. */
export const MAP_MODES: readonly MapModeInfo[] = [
  {
    mode: "select",
    name: "Select",
    icon: "select",
    tip: "Pick a hero or a structure",
    inCombat: true,
  },
  {
    mode: "assign",
    name: "Move",
    icon: "assign",
    tip: "Send the chosen heroes somewhere",
    inCombat: true,
  },
  { mode: "wall", name: "Wall", icon: "wall", tip: "Drag out a wall", inCombat: false },
  {
    mode: "gate",
    name: "Gate",
    icon: "gate",
    tip: "Turn a piece of wall into a gate, or back",
    inCombat: false,
  },
  { mode: "tower", name: "Tower", icon: "tower", tip: "Build a tower on a wall", inCombat: false },
  { mode: "trap", name: "Traps", icon: "trap", tip: "Drag out traps", inCombat: false },
  { mode: "build", name: "Build", icon: "build", tip: "Put a building in a slot", inCombat: false },
  { mode: "zone_buy", name: "Land", icon: "land", tip: "Buy land", inCombat: false },
];

export const isOffered = ({ mode, inCombat }: MapModeInfo, { run, catalog }: Snapshot): boolean =>
  (inCombat || run.phase === "planning") && (mode !== "trap" || catalog.traps.length > 0);
