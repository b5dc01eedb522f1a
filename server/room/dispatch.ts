import { pathText, validate } from "../../content/validation.ts";
import { CALLS_PER_SECOND } from "../common/limits.ts";
import { notInBatch, refusal, type Reply } from "../protocol/calls.ts";
import type { CallContext } from "./call-context.ts";
import { runCommand, runQuery } from "./game-calls.ts";
import { roleForCall, SERVER_OPERATIONS } from "./operations.ts";
import { checkPermission } from "./permissions.ts";

/** Every call of a client passes through here. Its role is checked first, so a forbidden one costs nothing. */
export function dispatchCall(context: CallContext, method: string, params: unknown): Reply | Promise<Reply> {
  const { callLimit, permissions } = context.client;
  if (callLimit.isEmpty(performance.now())) {
    return refusal("rate_limited", `The server takes at most ${CALLS_PER_SECOND} calls a second.`);
  }
  callLimit.spend(1);
  const forbidden = checkPermission(permissions, roleForCall(method, params, context.store.game.run()));
  if (forbidden) return forbidden;

  const operation = SERVER_OPERATIONS.get(method);
  const passOn = operation?.kind === "command" ? runCommand : runQuery;
  if (!operation?.handle) return passOn(context, method, params);
  const parsed = validate(operation.params, params ?? {});
  if (!parsed.ok) {
    const { path = [], expected } = parsed.faults[0] ?? {};
    return refusal("invalid_params", `Bad ${pathText(path) || "params"} for ${method}: ${expected}.`);
  }
  if (operation.answersLater && context.inBatch) return notInBatch(method);
  return operation.handle(context, parsed.value);
}
