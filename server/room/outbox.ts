import type { StreamMessage } from "../stream/client-stream.ts";
import type { ClientId, Push } from "./worker-messages.ts";

/** Gathers what is pushed to clients. They share one copy of a message, unless that would change a client's order. */
export class Outbox {
  readonly pushes: Push[] = [];
  /** Indices into `pushes`: the latest of each message, and the latest to each client. */
  readonly #byMessage = new Map<StreamMessage, number>();
  readonly #byClient = new Map<ClientId, number>();

  add(message: StreamMessage, client: ClientId): void {
    let at = this.#byMessage.get(message) ?? -1;
    if (at <= (this.#byClient.get(client) ?? -1)) {
      at = this.pushes.push([message, []]) - 1;
      this.#byMessage.set(message, at);
    }
    this.pushes[at]?.[1].push(client);
    this.#byClient.set(client, at);
  }
}
