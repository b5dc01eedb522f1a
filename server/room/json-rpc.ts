/** JSON-RPC 2.0, from a message's text to its answer's. It is synchronous, so no tick falls inside a batch. */
import { z } from "zod";
import { log } from "../log.ts";
import type { Reply } from "../protocol/calls.ts";
import { ERROR_CODES, type RequestId, type RpcResponse } from "../protocol/messages.ts";

export const MAX_BATCH_REQUESTS = 64;
export const MAX_NESTING = 64;

const requestId = z.union([z.string(), z.number(), z.null()]);
const identified = z.object({ id: requestId });
const request = z.object({
  jsonrpc: z.literal("2.0"),
  method: z.string(),
  params: z.custom<object | null>((params) => typeof params === "object").optional(),
  id: requestId.optional(),
});

export type Handler = (method: string, params: unknown) => Reply;

function failure(id: RequestId, reason: string, message: string): RpcResponse {
  const codes: Record<string, number> = ERROR_CODES;
  return {
    jsonrpc: "2.0",
    id,
    error: { code: codes[reason] ?? ERROR_CODES.refused, message, data: { reason } },
  };
}

/** Reads the text once, so that a tower of brackets is refused before anything is built from it. */
function nestsTooDeeply(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length && depth <= MAX_NESTING; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > MAX_NESTING;
}

function guarded(handle: Handler, method: string, params: unknown): Reply {
  try {
    return handle(method, params);
  } catch (error) {
    log.error({ err: error, method: method.slice(0, 100) }, "A call failed");
    return { ok: false, reason: "internal_error", message: "The server failed at this call." };
  }
}

function answerRequest(payload: unknown, handle: Handler): RpcResponse | null {
  const parsed = request.safeParse(payload);
  if (!parsed.success) {
    const id = identified.safeParse(payload).data?.id ?? null;
    return failure(
      id,
      "invalid_request",
      'A request is {"jsonrpc": "2.0", "method": "...", "params": {...}, "id": 1}.',
    );
  }
  const { id, method, params } = parsed.data;
  // Stock clients write "no params" as null or [].
  const isEmpty = params === null || (Array.isArray(params) && params.length === 0);
  const reply = guarded(handle, method, isEmpty ? undefined : params);
  if (id === undefined) return null;
  return reply.ok
    ? { jsonrpc: "2.0", id, result: reply.value ?? null }
    : failure(id, reply.reason, reply.message);
}

function answerText(text: string, handle: Handler): RpcResponse | RpcResponse[] | null {
  if (nestsTooDeeply(text))
    return failure(null, "parse_error", `JSON may nest ${MAX_NESTING} levels at most.`);
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch {
    return failure(null, "parse_error", "The message is not JSON.");
  }
  if (!Array.isArray(payload)) return answerRequest(payload, handle);
  if (payload.length === 0 || payload.length > MAX_BATCH_REQUESTS) {
    return failure(null, "invalid_request", `A batch holds 1 to ${MAX_BATCH_REQUESTS} requests.`);
  }
  const responses = payload.flatMap((item) => answerRequest(item, handle) ?? []);
  return responses.length > 0 ? responses : null;
}

/** Null if the message holds only notifications. */
export function answerMessage(text: string, handle: Handler): string | null {
  const answer = answerText(text, handle);
  return answer && JSON.stringify(answer);
}
