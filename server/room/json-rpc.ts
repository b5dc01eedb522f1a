/** JSON-RPC 2.0, from a message's text to its answer's. A batch is answered at once, so no tick falls inside it. */
import { z } from "zod";
import { log } from "../log.ts";
import { type Reply, refusal } from "../protocol/calls.ts";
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

/** It may answer later, but not within a batch. */
export type Handler = (method: string, params: unknown, inBatch: boolean) => Reply | Promise<Reply>;

/** Null if no answer is due. */
type Answer = string | null;

const respond = (response: RpcResponse): string => JSON.stringify(response);

const refuseRest: Handler = () =>
  refusal("limit_exceeded", "The answer to this batch is full; send the call again.");

function failure(id: RequestId, reason: string, message: string): string {
  const codes: Record<string, number> = ERROR_CODES;
  const code = codes[reason] ?? ERROR_CODES.refused;
  return respond({ jsonrpc: "2.0", id, error: { code, message, data: { reason } } });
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

const guarded =
  (handle: Handler): Handler =>
  (method, params, inBatch) => {
    const apologise = (error: unknown): Reply => {
      log.error({ err: error, method: method.slice(0, 100) }, "A call failed");
      return refusal("internal_error", "The server failed at this call.");
    };
    try {
      const reply = handle(method, params, inBatch);
      return reply instanceof Promise ? reply.catch(apologise) : reply;
    } catch (error) {
      return apologise(error);
    }
  };

function answerRequest(payload: unknown, handle: Handler, inBatch: boolean): Answer | Promise<Answer> {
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
  const reply = guarded(handle)(method, isEmpty ? undefined : params, inBatch);
  return reply instanceof Promise ? reply.then((late) => answerWith(id, late)) : answerWith(id, reply);
}

function answerWith(id: RequestId | undefined, reply: Reply): Answer {
  if (id === undefined) return null;
  return reply.ok
    ? respond({ jsonrpc: "2.0", id, result: reply.value ?? null })
    : failure(id, reply.reason, reply.message);
}

/** A short batch can ask for a great deal. Once its answer is full, the rest of it is refused unheard. */
function answerBatch(batch: unknown[], handle: Handler, maxCharacters: number): Answer {
  if (batch.length === 0 || batch.length > MAX_BATCH_REQUESTS) {
    return failure(null, "invalid_request", `A batch holds 1 to ${MAX_BATCH_REQUESTS} requests.`);
  }
  const answers: string[] = [];
  let characters = 0;
  for (const item of batch) {
    const answer = answerRequest(item, characters > maxCharacters ? refuseRest : handle, true) as Answer;
    if (answer) answers.push(answer);
    characters += answer?.length ?? 0;
  }
  return answers.length > 0 ? `[${answers.join(",")}]` : null;
}

export function answerMessage(
  text: string,
  handle: Handler,
  maxBatchCharacters: number,
): Answer | Promise<Answer> {
  if (nestsTooDeeply(text))
    return failure(null, "parse_error", `JSON may nest ${MAX_NESTING} levels at most.`);
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch {
    return failure(null, "parse_error", "The message is not JSON.");
  }
  return Array.isArray(payload)
    ? answerBatch(payload, handle, maxBatchCharacters)
    : answerRequest(payload, handle, false);
}
