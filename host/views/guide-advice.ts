/** A command that the guide may suggest. Each source of advice yields the most urgent first. */
import type { Lesson } from "../../content/schemas/guide.ts";
import type { Command } from "../commands/define-operation.ts";
import { cellRect, centerOf } from "../common/geometry.ts";
import type { Point } from "../engine/specs.ts";
import { CENTER } from "../map/dimensions.ts";
import type { GuideStep } from "./guide-steps.ts";
import type { Snapshot } from "./snapshot-types.ts";

export interface Advice {
  step: GuideStep;
  command: Command;
  params: Record<string, unknown>;
  focus: Point;
  /** The content's own words for it, in place of the step's. */
  lesson?: Lesson;
}

/** The guide knows of the horde only what the player sees, so it cannot tell what scouting hides. */
export type PlayerView = Pick<Snapshot, "bosses" | "characters" | "waveIntel">;

export function advise<Params extends Record<string, unknown>>(
  step: GuideStep,
  command: Command<string, Params>,
  params: NoInfer<Params>,
  focus = CENTER,
): Advice {
  return { step, command, params, focus };
}

export const middleOf = (cell: Point): Point => centerOf(cellRect(cell));

export const metersApart = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
