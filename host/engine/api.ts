// What every entry of the core exports, whichever engines it brings.
export {
  FIRE_TILE_METERS,
  GAIT_ARCHETYPE_MASK,
  GAIT_BURNING,
  GAIT_FLYING,
  GAIT_POISONED,
} from "./built/abi.ts";
export { Limit as CoreLimit, METER_SHIFT, THREADED_BODIES, TICKS_PER_SECOND } from "./built/abi.ts";
export type * from "./body-specs.ts";
export type { Core } from "./core.ts";
export { CoreError, type CoreErrorCode } from "./errors.ts";
export * from "./result-types.ts";
export type { FieldProblem } from "./solve-field.ts";
export * from "./specs.ts";
