/** An operation is one definition. The router, previews, undo, the types and the reference derive from it. */
import { z } from "zod";
import type { OnProgress } from "../common/progress.ts";
import type { Refusal, Result } from "../common/result.ts";
import type { Point, Rect } from "../engine/specs.ts";
import type { GameState, Phase } from "../session/game-state.ts";
import type { Session } from "../session/session.ts";
import type { Milestone } from "../state/milestones.ts";
import type { Run, RunContext } from "../state/run.ts";
import type { UndoDirection } from "../state/undo-history.ts";

export const NO_PARAMS = z.strictObject({});
export const ANY_PHASE: readonly Phase[] = ["planning", "combat"];

/** Who may call an operation in a shared game. */
export type Role = "spectator" | "player" | "owner";

/** What a command's check found that it would do. A command adds whatever its `apply` needs. */
export interface Offer {
  /** Below zero for a refund. */
  price: number;
  /** It is accepted even if it takes energy below zero. */
  onCredit?: boolean;
  /** A building's footprint, unless given. */
  cells?: readonly Point[];
  footprint?: Rect;
  rangeMeters?: number;
  buildingId?: string;
}

/** A refusal may still say what was asked for, so that a preview can draw it. */
export interface RefusedOffer extends Refusal {
  offer?: Offer;
}

interface Signature<Method extends string, Params> {
  method: Method;
  summary: string;
  params: z.ZodType<Params>;
  phases: readonly Phase[];
  /** The least that may ever call it. */
  role: Role;
  /** For one whose role depends on the call. The params have not been checked. */
  roleFor?(params: Record<string, unknown>, run: { drill: boolean }): Role;
}

/** An answer that takes long to work out. It is left until `commit`, so that a server can do it elsewhere. */
export class SlowAnswer<Answer> {
  constructor(readonly work: (onProgress?: OnProgress) => Answer) {}
}

export interface Query<Method extends string = string, Params = unknown, Answer = unknown> extends Signature<
  Method,
  Params
> {
  kind: "query";
  /** Read-only. The answer must share nothing with the game. */
  answer(session: Session, params: Params): Result<Answer>;
}

export interface Command<
  Method extends string = string,
  Params = unknown,
  Terms extends Offer = Offer,
> extends Signature<Method, Params> {
  kind: "command";
  undoable?: boolean;
  milestone?: Milestone;
  /** It changes how the game is watched and not the game: it is not recorded, and a replay takes it. */
  isPlaybackControl?: boolean;
  /** It begins a new record. */
  replacesRun?: boolean;
  /** Set for an undo or a redo. */
  undoDirection?: UndoDirection;
  /** The run that `apply` would make, for a command that changes nothing else. */
  runAfter?(run: Run, offer: Terms): Run;
  /** Read-only. Phase and funds are the router's to check. */
  check(game: GameState, params: Params): Terms | RefusedOffer;
  /** Cannot fail. The router charges. */
  apply(session: Session, offer: Terms): void;
}

export type Operation = Query | Command;

type Optional<Whole, Keys extends keyof Whole> = Omit<Whole, Keys | "kind"> & Partial<Pick<Whole, Keys>>;

export function defineQuery<const Method extends string, Params, Answer>(
  query: Optional<Query<Method, Params, Answer>, "phases" | "role">,
): Query<Method, Params, Answer> {
  return { kind: "query", phases: ANY_PHASE, role: "spectator", ...query };
}

/** The offers among a check's verdicts. */
type Accepted<Verdict> = Exclude<Verdict, Refusal> & Offer;

interface Rules<Subject, Params, Verdict> {
  check(subject: Subject, params: Params): Verdict;
}

export function defineCommand<const Method extends string, Params, Verdict extends Offer | RefusedOffer>(
  command: Optional<Omit<Command<Method, Params, Accepted<Verdict>>, "check">, "role"> &
    Rules<GameState, Params, Verdict>,
): Command<Method, Params> {
  return { kind: "command", role: "player", ...command };
}

/** An undoable planning command, written as a function from one run to the next. */
export function definePlanningCommand<
  const Method extends string,
  Params,
  Verdict extends Offer | RefusedOffer,
>(
  plan: Pick<Command<Method, Params>, "method" | "summary" | "params" | "milestone"> &
    Rules<RunContext, Params, Verdict> & { apply(run: Run, offer: Accepted<Verdict>): Run },
): Command<Method, Params> {
  return defineCommand<Method, Params, Verdict>({
    ...plan,
    phases: ["planning"],
    undoable: true,
    runAfter: plan.apply,
    check: ({ content, map, run }, params) => plan.check({ content, map, run }, params),
    apply: (session, offer) => session.setRun(plan.apply(session.run, offer)),
  });
}
