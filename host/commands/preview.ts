/** What a command would do, without doing it. */
import { isRefusal, refuse, type Result, succeed } from "../common/result.ts";
import { withHeroesOffStructures } from "../rules/hero-posts.ts";
import type { GameState } from "../session/game-state.ts";
import type { Run } from "../state/run.ts";
import {
  checkCommand,
  findOperation,
  parseRequest,
  receiptOf,
  replayRefusal,
  type Request,
} from "./check-command.ts";
import type { Command } from "./define-operation.ts";
import type { Preview } from "./receipt-types.ts";
import { COMMANDS } from "./registry.ts";

/** What `prepare` would say of a command, and the receipt that committing it would give. */
export function previewCommand(game: GameState, request: Request): Preview {
  const admitted =
    replayRefusal(game, findOperation(COMMANDS, request.method)) ??
    parseRequest<Command>(game, COMMANDS, request);
  if (!admitted.ok) return admitted;
  const verdict = checkCommand(game, admitted.value.operation, admitted.value.params);
  if (!isRefusal(verdict)) return { ok: true, ...receiptOf(verdict) };
  return { ...refuse(verdict.reason, verdict.message), ...(verdict.offer && receiptOf(verdict.offer)) };
}

/** The run that a planning command would make, whether or not it can be paid for. */
export function runAfterCommand(game: GameState, request: Request): Result<Run> {
  const admitted = parseRequest<Command>(game, COMMANDS, request);
  if (!admitted.ok) return admitted;
  const { operation, params } = admitted.value;
  if (!operation.runAfter) return refuse("unknown_method", `${operation.method} does not build anything.`);
  const offer = operation.check(game, params);
  if (isRefusal(offer)) return refuse(offer.reason, offer.message);
  return succeed(
    withHeroesOffStructures({ ...game, run: operation.runAfter(game.run, offer) }, game.run.village),
  );
}
