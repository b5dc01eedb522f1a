/** Every query and command passes through here. The router alone checks phase and funds, charges, and records undo and the replay. */
import { entryAt } from "../../content/lookup.ts";
import {
  checkCommand,
  parseRequest,
  receiptOf,
  type Request,
  requiredRoleOf,
} from "../commands/check-command.ts";
import {
  type Command,
  SlowAnswer,
  type Offer,
  type Operation,
  type Role,
} from "../commands/define-operation.ts";
import type { Receipt } from "../commands/receipt-types.ts";
import type { OnProgress } from "../common/progress.ts";
import { isRefusal, type Refusal, refuse } from "../common/result.ts";
import type { Session } from "../session/session.ts";
import { withMilestone } from "../state/milestones.ts";
import { withUndoStep } from "../state/undo-history.ts";

/** An operation that has passed its checks and has changed nothing yet. */
export interface Prepared<Value> {
  ok: true;
  kind: "query" | "command";
  role: Role;
  /** A query whose `commit` may take seconds. A game loaded from this one's save gives the same answer. */
  long: boolean;
  /** Carries it out. Throws if the game has ticked or taken a command since the check. */
  commit(onProgress?: OnProgress): Value;
}

/** Checks a request and changes nothing; the answer's `commit` carries it out. */
export function prepare(
  session: Session,
  operations: readonly Operation[],
  request: Request,
): Prepared<unknown> | Refusal {
  const admitted = parseRequest(session, operations, request);
  if (!admitted.ok) return admitted;
  const { operation, params } = admitted.value;
  const { revision } = session;
  const ready = (finish: (onProgress?: OnProgress) => unknown, long = false): Prepared<unknown> => ({
    ok: true,
    kind: operation.kind,
    role: requiredRoleOf(operation, params, { drill: session.run.beforeDrill !== null }),
    long,
    commit(onProgress) {
      if (session.revision !== revision)
        throw new Error("The game has changed since this operation was checked.");
      return finish(onProgress);
    },
  });

  if (operation.kind === "query") {
    const answer = operation.answer(session, params);
    if (!answer.ok) return answer;
    return answer.value instanceof SlowAnswer ? ready(answer.value.work, true) : ready(() => answer.value);
  }
  const offer = checkCommand(session, operation, params);
  return isRefusal(offer)
    ? refuse(offer.reason, offer.message)
    : ready(() => commit(session, operation, params, offer));
}

function commit(session: Session, command: Command, params: unknown, offer: Offer): Receipt {
  const before = session.run;
  session.revision++;
  const taken = command.undoDirection && session.history[command.undoDirection].at(-1);
  if (!command.isPlaybackControl && !command.replacesRun)
    session.recorder.note(command.method, params, taken);
  command.apply(session, offer);
  const changed = session.run !== before;

  if (offer.price !== 0 || command.milestone) {
    const milestones = withMilestone(session.run.milestones, command.milestone);
    session.run = { ...session.run, energy: before.energy - offer.price, milestones };
  }
  const isStep = command.undoable && changed && !session.battle;
  if (isStep) session.history = withUndoStep(session.history, before, session.run);
  if (isStep || taken) {
    const steps = session.history[command.undoDirection === "undo" ? "redo" : "undo"];
    session.recorder.noteStep(entryAt(steps, steps.length - 1));
  }
  return receiptOf(offer);
}
