/** The game as a library. */
export { checkContent, type ContentCheck, type ContentProblem, describeProblem } from "../content/check.ts";
export { type Content, CONTENT_FILES, type ContentFiles, contentJsonSchemas } from "../content/files.ts";
export { stockContentFiles } from "../content/stock.ts";
export { GAIT_ARCHETYPE_MASK, METER_SHIFT } from "./engine/built/abi.ts";
export { createGame } from "./game.ts";
export { LIMITS } from "./common/limits.ts";
export { openReplay, type ReplayOptions, takeOver, verifyReplay } from "./open-replay.ts";
export { RULES_VERSION } from "./rules/version.ts";

export type { CharacterLook, GoblinLook, StructureLook } from "../content/looks.ts";
export type * from "./battle/feedback-types.ts";
export type { Bodies, CharacterRoot, EnemyRoot, HordeInPlace } from "./engine/results.ts";
export type { Cadence, EngineName, Point, Rect } from "./engine/specs.ts";
export type * from "./game-types.ts";
export type { TerrainKind, TerrainView } from "./map/terrain-types.ts";
export type { Replay } from "./formats/replay.ts";
export type * from "./session/replay-types.ts";
export type { Method, Methods, ParamsOf, ResultOf } from "./router/operations.ts";
export type * from "./commands/receipt-types.ts";
export type { Reason, Refusal, Result } from "./common/result.ts";
export type { Save } from "./formats/save.ts";
export type * from "./views/catalog-types.ts";
export type * from "./views/hero-types.ts";
export type * from "./views/snapshot-types.ts";
export type * from "./views/village-types.ts";
export type * from "./views/wave-types.ts";
export type * from "./battle/report-types.ts";
