/** The game as a library. */
export type * from "../content/looks.ts";
export type * from "./battle/rows.ts";
export type { Bodies } from "./engine/readings.ts";
export type { Cadence, EngineName, Point, Rect } from "./engine/specs.ts";
export type * from "./game-shape.ts";
export type * from "./map/terrain-shape.ts";
export type * from "./router/methods.ts";
export type * from "./router/receipt.ts";
export type { Reason, Refusal, Result } from "./router/refusal.ts";
export type * from "./snapshot/catalog-shape.ts";
export type * from "./snapshot/roster-shape.ts";
export type * from "./snapshot/shape.ts";
export type * from "./snapshot/village-shape.ts";
export type * from "./snapshot/wave-shape.ts";
