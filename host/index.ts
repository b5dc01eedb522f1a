/** The game as a library. */
export {
  checkContent,
  type ContentCheck,
  type ContentProblem,
  type ContentSource,
  contentWarnings,
  describeProblem,
} from "../content/check.ts";
export { type Content, CONTENT_FILES, type ContentFiles, contentJsonSchemas } from "../content/files.ts";
export { DIFFICULTIES, type Difficulty } from "../content/schemas/campaign.ts";
export { stockContentFiles } from "../content/stock.ts";
export { GAIT_ARCHETYPE_MASK, GAIT_BURNING, GAIT_POISONED, METER_SHIFT } from "./engine/built/abi.ts";
export { createGame } from "./game.ts";
export { LIMITS } from "./common/limits.ts";
export { openReplay, type ReplayOptions, takeOver, verifyReplay } from "./open-replay.ts";
export { RULES_VERSION } from "./rules/version.ts";
export { seedOfDay } from "./state/run-setup.ts";

export type { CharacterLook, GoblinLook, StructureLook, TrapLook } from "../content/looks.ts";
export type * from "./battle/feedback-types.ts";
export type { Bodies, CharacterRoot, EnemyRoot, HordeInPlace } from "./engine/result-types.ts";
export type { Cadence, EngineName, Point, Rect } from "./engine/specs.ts";
export type { DamageKind } from "../content/schemas/abilities.ts";
export type * from "./game-types.ts";
export type { Role } from "./commands/define-operation.ts";
export type { OnProgress } from "./common/progress.ts";
export type { Prepared } from "./router/router.ts";
export type { OutcomeView, Phase, Speed } from "./session/game-state.ts";
export type { ResumePoint } from "./session/resume-point.ts";
export type { Status } from "./state/run.ts";
export type { Side, SpawnArc } from "./state/wave-schema.ts";
export type { LandformView, TerrainKind, TerrainView } from "./map/terrain-types.ts";
export type { Replay } from "./formats/replay.ts";
export type * from "./session/replay-types.ts";
export type {
  Method,
  Methods,
  MethodWithoutParams,
  ParamsOf,
  ResultOf,
  RunTimeMethod,
} from "./router/operations.ts";
export type * from "./commands/receipt-types.ts";
export type { Reason, Refusal, Result } from "./common/result.ts";
export type { Save } from "./formats/save.ts";
export type * from "./views/campaign-types.ts";
export type { BossView, CharmsView, LeaderView } from "./views/bosses.ts";
export type { RelicOfferView, RelicView } from "./views/relics.ts";
export type * from "./views/catalog-types.ts";
export type * from "./views/hero-types.ts";
export type * from "./views/snapshot-types.ts";
export type * from "./views/village-types.ts";
export type * from "./views/wave-types.ts";
export type * from "./battle/report-types.ts";
