import { parseParams, requiredRoleOf } from "../../host/commands/check-command.ts";
import { CALLS_PER_SECOND } from "../common/limits.ts";
import { notInBatch, refusal, type Reply } from "../protocol/calls.ts";
import type { CallContext } from "./call-context.ts";
import { runCommand, runQuery } from "./game-calls.ts";
import { SERVER_OPERATIONS } from "./operations.ts";
import { checkPermission } from "./permissions.ts";

/** Every call of a client passes through here. Its role is checked first, so a forbidden one costs nothing. */
export function dispatchCall(context: CallContext, method: string, params: unknown): Reply | Promise<Reply> {
  const { callLimit, permissions } = context.client;
  if (callLimit.isEmpty(performance.now())) {
    return refusal("rate_limited", `The server takes at most ${CALLS_PER_SECOND} calls a second.`);
  }
  callLimit.spend(1);
  const operation = SERVER_OPERATIONS.get(method);
  const forbidden = checkPermission(permissions, requiredRoleOf(operation, params, context.store.game.run()));
  if (forbidden) return forbidden;

  const passOn = operation?.kind === "command" ? runCommand : runQuery;
  if (!operation?.handle) return passOn(context, method, params);
  const parsed = parseParams(operation, params);
  if (!parsed.ok) return parsed;
  if (operation.answersLater && context.inBatch) return notInBatch(method);
  return operation.handle(context, parsed.value);
}
