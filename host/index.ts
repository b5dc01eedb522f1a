/** The game as a library. */
export { checkContent, type ContentCheck, type ContentProblem, describeProblem } from "../content/check.ts";
export { type Content, CONTENT_FILES, type ContentFiles, contentJsonSchemas } from "../content/files.ts";
export { stockContentFiles } from "../content/stock.ts";
export { GAIT_ARCHETYPE_MASK, METER_SHIFT } from "./engine/built/abi.ts";
export { createGame } from "./game.ts";
export { LIMITS } from "./limits.ts";
export { openReplay, type ReplayOptions, takeOver, verifyReplay } from "./replay/opening.ts";
export { RULES_VERSION } from "./run/rules-version.ts";

export type { CharacterLook, GoblinLook, StructureLook } from "../content/looks.ts";
export type * from "./battle/rows.ts";
export type { Bodies, CharacterRoot, EnemyRoot, HordeInPlace } from "./engine/readings.ts";
export type { Cadence, EngineName, Point, Rect } from "./engine/specs.ts";
export type * from "./game-shape.ts";
export type { TerrainKind, TerrainView } from "./map/terrain-shape.ts";
export type { Replay } from "./replay/format.ts";
export type * from "./replay/shape.ts";
export type { Method, Methods, ParamsOf, ResultOf } from "./router/methods.ts";
export type * from "./router/receipt.ts";
export type { Reason, Refusal, Result } from "./router/refusal.ts";
export type { Save } from "./saves/format.ts";
export type * from "./snapshot/catalog-shape.ts";
export type * from "./snapshot/roster-shape.ts";
export type * from "./snapshot/shape.ts";
export type * from "./snapshot/village-shape.ts";
export type * from "./snapshot/wave-shape.ts";
export type * from "./war-table/shape.ts";
