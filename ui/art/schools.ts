import type { IconName } from "./icons.ts";
import { PALETTE } from "./palette.ts";

interface SchoolLook {
  icon: IconName;
  color: string;
}

const LOOKS = new Map<string, SchoolLook>([
  ["fire", { icon: "fire", color: "#ffa64d" }],
  ["blast", { icon: "bomb", color: "#ff8fb8" }],
  ["steel", { icon: "weapon", color: "#d5dce6" }],
  ["frost", { icon: "frost", color: PALETTE.rune }],
  ["stone", { icon: "wall", color: "#c9b98f" }],
]);

/** How a school of relics looks. A mod may name schools of its own. */
export const schoolOf = (school: string): SchoolLook =>
  LOOKS.get(school) ?? { icon: "relic", color: PALETTE.gold };
