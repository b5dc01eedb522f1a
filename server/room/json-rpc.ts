/** JSON-RPC 2.0, from a message's text to its answer's. A batch is answered at once, unless one of its calls waits. */
import { z } from "zod";
import { exceededJsonLimit } from "../../host/common/json-limits.ts";
import { log } from "../common/log.ts";
import { INTERNAL_ERROR, refusal, type Reply } from "../protocol/calls.ts";
import { ERROR_CODES, type RequestId, type RpcError } from "../protocol/messages.ts";
import { scanRequestIds, isBatchText } from "./scan-request-ids.ts";

export const MAX_BATCH_REQUESTS = 64;

const requestId = z.union([z.string(), z.number(), z.null()]);
const identified = z.object({ id: requestId });
const request = z.object({
  jsonrpc: z.literal("2.0"),
  method: z.string(),
  params: z.custom<object | null>((params) => typeof params === "object").optional(),
  id: requestId.optional(),
});

/** The rest of a batch waits for an answer that comes later. */
export type CallHandler = (method: string, params: unknown, inBatch: boolean) => Reply | Promise<Reply>;

/** Null if no answer is due. */
type Answer = string | null;

/** An id as JSON text. */
type IdText = string;

const NO_ID: IdText = "null";

/** A number goes back as it was written, which a double may not hold. */
const idText = (id: RequestId, written = ""): IdText =>
  typeof id === "number" && written && Number(written) === id ? written : JSON.stringify(id);

/** The id of a request that is not to be parsed, so that its caller does not wait for ever. */
function writtenId(written = NO_ID): IdText {
  try {
    return idText(JSON.parse(written), written);
  } catch {
    return NO_ID;
  }
}

const respond = (id: IdText, outcome: { result: unknown } | { error: RpcError }): string =>
  `{"jsonrpc":"2.0","id":${id},${JSON.stringify(outcome).slice(1)}`;

const refuseRest: CallHandler = () =>
  refusal("limit_exceeded", "The answer to this batch is full; send the call again.");

function failure(id: IdText, reason: string, message: string): string {
  const codes: Record<string, number> = ERROR_CODES;
  const code = codes[reason] ?? ERROR_CODES.refused;
  return respond(id, { error: { code, message, data: { reason } } });
}

function callCatchingErrors(method: string, call: () => Reply | Promise<Reply>): Reply | Promise<Reply> {
  const logFailure = (error: unknown): Reply => {
    log.error({ err: error, method: method.slice(0, 100) }, "A call failed");
    return INTERNAL_ERROR;
  };
  try {
    const reply = call();
    return reply instanceof Promise ? reply.catch(logFailure) : reply;
  } catch (error) {
    return logFailure(error);
  }
}

function answerRequest(
  payload: unknown,
  written: string | undefined,
  handle: CallHandler,
  inBatch: boolean,
): Answer | Promise<Answer> {
  const parsed = request.safeParse(payload);
  if (!parsed.success) {
    const id = identified.safeParse(payload).data?.id ?? null;
    return failure(
      idText(id, written),
      "invalid_request",
      'A request is {"jsonrpc": "2.0", "method": "...", "params": {...}, "id": 1}.',
    );
  }
  const { method, params } = parsed.data;
  const id = parsed.data.id === undefined ? undefined : idText(parsed.data.id, written);
  // Stock clients write "no params" as null or [].
  const isEmpty = params === null || (Array.isArray(params) && params.length === 0);
  const reply = callCatchingErrors(method, () => handle(method, isEmpty ? undefined : params, inBatch));
  return reply instanceof Promise ? reply.then((late) => answerWith(id, late)) : answerWith(id, reply);
}

function answerWith(id: IdText | undefined, reply: Reply): Answer {
  if (id === undefined) return null;
  return reply.ok ? respond(id, { result: reply.value ?? null }) : failure(id, reply.reason, reply.message);
}

/** A short batch can ask for a great deal. Once its answer is full, the rest of it is refused unheard. */
function answerBatch(
  batch: unknown[],
  ids: (string | undefined)[],
  handle: CallHandler,
  maxCharacters: number,
): Answer | Promise<Answer> {
  if (batch.length === 0 || batch.length > MAX_BATCH_REQUESTS) {
    return failure(NO_ID, "invalid_request", `A batch holds 1 to ${MAX_BATCH_REQUESTS} requests.`);
  }
  const answers: string[] = [];
  let characters = 0;
  const answerFrom = (index: number, previous: Answer): Answer | Promise<Answer> => {
    if (previous) answers.push(previous);
    characters += previous?.length ?? 0;
    if (index === batch.length) return answers.length > 0 ? `[${answers.join(",")}]` : null;
    const answer = answerRequest(
      batch[index],
      ids[index],
      characters > maxCharacters ? refuseRest : handle,
      true,
    );
    return answer instanceof Promise
      ? answer.then((late) => answerFrom(index + 1, late))
      : answerFrom(index + 1, answer);
  };
  return answerFrom(0, null);
}

export function answerRpcMessage(
  text: string,
  handle: CallHandler,
  maxBatchCharacters: number,
): Answer | Promise<Answer> {
  const ids = scanRequestIds(text, MAX_BATCH_REQUESTS);
  const excess = exceededJsonLimit(text);
  if (excess)
    return failure(isBatchText(text) ? NO_ID : writtenId(ids[0]), "parse_error", `The message ${excess}.`);
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch {
    return failure(NO_ID, "parse_error", "The message is not JSON.");
  }
  return Array.isArray(payload)
    ? answerBatch(payload, ids, handle, maxBatchCharacters)
    : answerRequest(payload, ids[0], handle, false);
}
