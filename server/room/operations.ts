/** Every operation that a client can call, the game's and the hub's. Permissions and the reference derive from it. */
import { z } from "zod";
import type { Operation } from "../../host/commands/define-operation.ts";
import { OPERATIONS } from "../../host/router/operations.ts";
import type { Reply } from "../protocol/calls.ts";
import type { CallContext } from "./call-context.ts";
import { GAME_CALL_OVERRIDES } from "./game-calls.ts";
import { HUB_OPERATIONS } from "./hub-operations.ts";
import type { HubRole } from "./permissions.ts";

export interface ServerOperation extends Pick<Operation, "method" | "summary" | "params" | "roleFor"> {
  kind: "query" | "command" | "hub";
  role: HubRole;
  phases?: readonly string[];
  undoable?: boolean;
  answersLater?: boolean;
  /** Takes checked params. Without it, the call goes to the game as it is. */
  handle?(context: CallContext, params: unknown): Reply | Promise<Reply>;
}

export const SERVER_OPERATIONS = new Map<string, ServerOperation>();
for (const operation of OPERATIONS) {
  SERVER_OPERATIONS.set(operation.method, { ...operation, handle: GAME_CALL_OVERRIDES[operation.method] });
}
for (const [method, operation] of Object.entries(HUB_OPERATIONS)) {
  const params = z.strictObject(operation.params);
  SERVER_OPERATIONS.set(method, { ...operation, kind: "hub", method, params });
}
