import type { CoreEventKind } from "../engine/result-types.ts";
import type { Point } from "../engine/specs.ts";

/**
 * Something to show for a while. Rows are listed by rising id and never change. One is listed while
 * `run.tick < expiresTick`, and otherwise leaves only when the run is replaced.
 */
export interface FeedbackRow extends Point {
  id: number;
  tick: number;
  expiresTick: number;
}

export interface CorpseRow extends FeedbackRow {
  archetype: number;
}

export type CombatEventKind = Exclude<CoreEventKind, "death">;

export interface CombatEventRow extends FeedbackRow {
  kind: CombatEventKind;
  /** Where an attack came from. */
  from: Point;
  radiusMeters: number;
  amount: number;
  /** Who acted, or was hit, healed or felled: a `buildingId`, `cellId`, `trapId` or `characterId`, or "endgate". */
  defenderId: string | null;
  /** The goblin that acted. */
  archetype: number | null;
}
