/** Where a trap may lie, and how far it reaches. */
import type { TrapKind } from "../../content/schemas/structures.ts";
import { type Refusal, refuse } from "../common/result.ts";
import type { Point } from "../engine/specs.ts";
import { cellKey } from "../map/dimensions.ts";
import { whyCellIsUnbuildable, type Layout, type Structure } from "./structure-index.ts";

export function trapRefusal(layout: Layout, cell: Point, ignoring?: Structure): Refusal | null {
  const onWall = layout.wallAt.has(cellKey(cell)) ? refuse("occupied", "A wall stands there.") : null;
  return whyCellIsUnbuildable(layout, cell, ignoring) ?? onWall;
}

/** 0 if it affects only its own cell. */
export function trapReachMeters({ onStep, setOff }: TrapKind): number {
  return Math.max(onStep?.radiusMeters ?? 0, setOff?.ability.radiusMeters ?? 0);
}
