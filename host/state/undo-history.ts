import { entryAt } from "../../content/lookup.ts";
import { LIMITS } from "../common/limits.ts";
import type { Run } from "./run.ts";

export interface UndoStep {
  readonly from: Run;
  readonly to: Run;
}

/** The steps that undo and redo would take, the next one last. */
export interface UndoHistory {
  readonly undo: readonly UndoStep[];
  readonly redo: readonly UndoStep[];
}

export type UndoDirection = keyof UndoHistory;

export const NO_HISTORY: UndoHistory = { undo: [], redo: [] };

export function withUndoStep(history: UndoHistory, before: Run, after: Run): UndoHistory {
  return { undo: [...history.undo, { from: after, to: before }].slice(-LIMITS.undoSteps), redo: [] };
}

/** The history once the next step in this direction has been taken. */
export function historyAfterStep(history: UndoHistory, direction: UndoDirection): UndoHistory {
  const { from, to } = entryAt(history[direction], history[direction].length - 1);
  const left = history[direction].slice(0, -1);
  const back = { from: to, to: from };
  return direction === "undo"
    ? { undo: left, redo: [...history.redo, back] }
    : { undo: [...history.undo, back], redo: left };
}

/** The run at the step's other end. Move orders are not steps, so those given since then stand. */
export function applyStep({ from, to }: UndoStep, now: Run): Run {
  const earnedSince = now.milestones.filter((milestone) => !from.milestones.includes(milestone));
  return {
    ...to,
    killedEnemies: now.killedEnemies,
    fledEnemies: now.fledEnemies,
    milestones: [...new Set([...to.milestones, ...earnedSince])],
    roster: to.roster.map((hero, index) => {
      const { post } = entryAt(now.roster, index);
      const left = entryAt(from.roster, index).post;
      return post.x === left.x && post.y === left.y ? hero : { ...hero, post };
    }),
  };
}
