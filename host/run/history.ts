import { at } from "../../content/files.ts";
import { LIMITS } from "../limits.ts";
import type { Run } from "./run.ts";

export interface Step {
  readonly from: Run;
  readonly to: Run;
}

/** The steps that undo and redo would take, the next one last. */
export interface History {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export type Direction = keyof History;

export const NO_HISTORY: History = { undo: [], redo: [] };

export function record(history: History, before: Run, after: Run): History {
  return { undo: [...history.undo, { from: after, to: before }].slice(-LIMITS.undoSteps), redo: [] };
}

/** The history once the next step in this direction has been taken. */
export function travelled(history: History, direction: Direction): History {
  const { from, to } = at(history[direction], history[direction].length - 1);
  const left = history[direction].slice(0, -1);
  const back = { from: to, to: from };
  return direction === "undo"
    ? { undo: left, redo: [...history.redo, back] }
    : { undo: [...history.undo, back], redo: left };
}

/** The run at the step's other end. Move orders are not steps, so those given since then stand. */
export function take({ from, to }: Step, now: Run): Run {
  const earnedSince = now.milestones.filter((milestone) => !from.milestones.includes(milestone));
  return {
    ...to,
    killedEnemies: now.killedEnemies,
    milestones: [...new Set([...to.milestones, ...earnedSince])],
    roster: to.roster.map((character, index) => {
      const { post } = at(now.roster, index);
      const left = at(from.roster, index).post;
      return post.x === left.x && post.y === left.y ? character : { ...character, post };
    }),
  };
}
