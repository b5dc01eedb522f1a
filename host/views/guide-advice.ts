/** A command that the guide may suggest. Each source of advice yields the most urgent first. */
import type { Lesson } from "../../content/schemas/guide.ts";
import type { Command } from "../commands/define-operation.ts";
import { cellRect, centerOf } from "../common/geometry.ts";
import { sortedBy } from "../common/statistics.ts";
import type { Point, Rect } from "../engine/specs.ts";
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

/** The middle of a side of the rectangle that the coming wave will meet. */
export function frontOf(rect: Rect, { waveIntel: { pressure } }: PlayerView): Point {
  const { x, y } = centerOf(rect);
  if (pressure.north !== "none") return { x, y: rect.y };
  if (pressure.east !== "none") return { x: rect.x + rect.width, y };
  return pressure.west !== "none" ? { x: rect.x, y } : { x, y: rect.y + rect.height };
}

export function nearestFirst<Spot extends Point>(spots: readonly Spot[], to: Point): Spot[] {
  return sortedBy(spots, (spot) => metersApart(spot, to));
}
