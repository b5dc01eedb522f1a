/** Every query and command passes through here. The router alone checks phase and funds, charges, and records undo and the replay. */
import { at } from "../../content/lookup.ts";
import { pathText, quote, validate } from "../../content/validation.ts";
import { checkCommand, phaseRefusal, receiptOf, replayRefusal } from "../commands/check.ts";
import { type Command, LongWork, type Offer, type Operation } from "../commands/define.ts";
import type { Preview, Receipt } from "../commands/receipt-types.ts";
import { isRefusal, type Refusal, refuse, type Result, succeed } from "../common/result.ts";
import type { OnProgress, Prepared } from "../game-types.ts";
import { withHeroesOffStructures } from "../rules/hero-posts.ts";
import type { Session } from "../session/session.ts";
import { withMilestone } from "../state/milestones.ts";
import type { Run } from "../state/run.ts";
import { withStep } from "../state/undo-history.ts";

export interface Request {
  method: unknown;
  params?: unknown;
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
    role: operation.role,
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
    return answer.value instanceof LongWork ? ready(answer.value.work, true) : ready(() => answer.value);
  }
  const offer = checkCommand(session, operation, params);
  return isRefusal(offer)
    ? refuse(offer.reason, offer.message)
    : ready(() => commit(session, operation, params, offer));
}

/** What `prepare` would say of a command, and the receipt that committing it would give. */
export function preview(session: Session, commands: readonly Command[], request: Request): Preview {
  const admitted =
    replayRefusal(session, findOperation(commands, request.method)) ??
    parseRequest(session, commands, request);
  if (!admitted.ok) return admitted;
  const verdict = checkCommand(session, admitted.value.operation, admitted.value.params);
  if (!isRefusal(verdict)) return { ok: true, ...receiptOf(verdict) };
  return { ...refuse(verdict.reason, verdict.message), ...(verdict.offer && receiptOf(verdict.offer)) };
}

/** The run that a planning command would make, whether or not it can be paid for. */
export function runAfterCommand(
  session: Session,
  commands: readonly Command[],
  request: Request,
): Result<Run> {
  const admitted = parseRequest(session, commands, request);
  if (!admitted.ok) return admitted;
  const { operation, params } = admitted.value;
  if (!operation.runAfter) return refuse("unknown_method", `${operation.method} does not build anything.`);
  const offer = operation.check(session, params);
  if (isRefusal(offer)) return refuse(offer.reason, offer.message);
  return succeed(
    withHeroesOffStructures(
      { ...session.context, run: operation.runAfter(session.run, offer) },
      session.run.village,
    ),
  );
}

export function findOperation<Known extends Operation>(
  operations: readonly Known[],
  method: unknown,
): Known | undefined {
  return operations.find((known) => known.method === method);
}

function parseRequest<Known extends Operation>(
  session: Session,
  operations: readonly Known[],
  { method, params }: Request,
): Result<{ operation: Known; params: unknown }> {
  if (typeof method !== "string") return refuse("unknown_method", "A method's name must be text.");
  const operation = findOperation(operations, method);
  if (!operation) return refuse("unknown_method", `${quote(method)} is not a method that can be used here.`);

  const parsed = validate(operation.params, params ?? {});
  if (!parsed.ok) {
    const { path, expected } = at(parsed.faults, 0);
    return refuse("invalid_params", `Bad ${pathText(path) || "params"} for ${method}: ${expected}.`);
  }
  return phaseRefusal(session, operation) ?? { ok: true, value: { operation, params: parsed.value } };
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
  if (isStep) session.history = withStep(session.history, before, session.run);
  if (isStep || taken) {
    const steps = session.history[command.undoDirection === "undo" ? "redo" : "undo"];
    session.recorder.noteStep(at(steps, steps.length - 1));
  }
  return receiptOf(offer);
}
