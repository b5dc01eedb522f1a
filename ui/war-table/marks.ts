import type { Point, RoutesView, WaveReport } from "../../server/protocol/index.ts";

export type Overlay = "deaths" | "damage" | "leaks";

export interface StudyMarks {
  report: WaveReport;
  overlay: Overlay;
  pointed: Point | null;
}

/** What the war table lays on the map. */
export interface WarTableMarks {
  routes: RoutesView | null;
  study: StudyMarks | null;
}

/** From the least to the most. Each ramp also rises in lightness, so it reads without its hues. */
export const HEAT_RAMPS = {
  deaths: ["#4b2a9c", "#a03fc4", "#f08bd8", "#fff0fb"],
  damage: ["#8c1410", "#e8421c", "#ffab2e", "#fff6c8"],
} as const;
