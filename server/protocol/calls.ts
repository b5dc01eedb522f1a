import type { RequestId, RpcResponse } from "./messages.ts";

/** The same shape as the library's `game.call` gives. */
export type Reply<Value = unknown> = { ok: true; value: Value } | Refused;

export interface Refused {
  ok: false;
  reason: string;
  message: string;
}

export const refusal = (reason: string, message: string): Refused => ({ ok: false, reason, message });

export const DISCONNECTED = refusal("disconnected", "There is no connection to the server.");

/**
 * Requests that await an answer. They settle by callback, so that an answer takes effect before the next
 * message is read; a promise would let a notification overtake the `state.live` answer that it builds on.
 */
export class PendingCalls {
  #nextId = 1;
  readonly #waiting = new Map<RequestId, (reply: Reply) => void>();

  /** Returns the text to send. */
  open(method: string, params: unknown, settle: (reply: Reply) => void): string {
    const id = this.#nextId++;
    const text = JSON.stringify({ jsonrpc: "2.0", id, method, params });
    this.#waiting.set(id, settle);
    return text;
  }

  settle(response: RpcResponse): void {
    const settle = this.#waiting.get(response.id);
    this.#waiting.delete(response.id);
    if ("result" in response) settle?.({ ok: true, value: response.result });
    else settle?.({ ok: false, reason: response.error.data.reason, message: response.error.message });
  }

  abandonAll(): void {
    const waiting = [...this.#waiting.values()];
    this.#waiting.clear();
    for (const settle of waiting) settle(DISCONNECTED);
  }
}
