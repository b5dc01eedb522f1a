import type { RequestId, RpcResponse } from "./messages.ts";

/** The same shape as the library's `game.call` gives. */
export type Reply<Value = unknown> = { ok: true; value: Value } | Refused;

export interface Refused {
  ok: false;
  reason: string;
  message: string;
}

export const success = <Value>(value: Value): Reply<Value> => ({ ok: true, value });
export const refusal = (reason: string, message: string): Refused => ({ ok: false, reason, message });

export const DISCONNECTED = refusal("disconnected", "There is no connection to the server.");
export const INTERNAL_ERROR = refusal("internal_error", "The server failed at this call.");
export const notInBatch = (method: string): Refused =>
  refusal("invalid_request", `Send ${method} by itself, outside a batch.`);

function encode(request: object, maxBytes: number): Reply<string> {
  let text: string;
  try {
    text = JSON.stringify(request);
  } catch {
    return refusal("invalid_params", "The params cannot be written as JSON, or nest too deeply.");
  }
  if (new Blob([text]).size <= maxBytes) return success(text);
  const most = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} kB` : `${maxBytes / 2 ** 20} MB`;
  return refusal("too_large", `The server takes at most ${most} at once by this link.`);
}

/**
 * Requests that await an answer. They settle by callback, so that an answer takes effect before the next
 * message is read; a promise would let a notification overtake the `state.live` answer that it builds on.
 */
export class PendingCalls {
  #nextId = 1;
  readonly #waiting = new Map<RequestId, (reply: Reply) => void>();

  /** Returns the text to send. A call that cannot be sent is refused here and now, and gives null. */
  open(method: string, params: unknown, maxBytes: number, settle: (reply: Reply) => void): string | null {
    const id = this.#nextId++;
    const request = encode({ jsonrpc: "2.0", id, method, params }, maxBytes);
    if (request.ok) this.#waiting.set(id, settle);
    else settle(request);
    return request.ok ? request.value : null;
  }

  settle(response: RpcResponse): void {
    const settle = this.#waiting.get(response.id);
    this.#waiting.delete(response.id);
    if ("result" in response) settle?.(success(response.result));
    else settle?.(refusal(response.error.data.reason, response.error.message));
  }

  abandonAll(): void {
    const waiting = [...this.#waiting.values()];
    this.#waiting.clear();
    for (const settle of waiting) settle(DISCONNECTED);
  }
}
