import type { HubMethods } from "../../server/protocol/index.ts";
import { connection } from "../state/connection.svelte.ts";
import { isNavigating } from "../state/room/address.ts";

type Answer<M extends keyof HubMethods> = Promise<HubMethods[M]["result"] | undefined>;

/** A request sent from a dialog, with its pending and error state. Notices would lie behind the dialog. */
export class DialogRequest {
  error = $state("");
  private isPending = false;

  /** Asks now, on each reconnection, and whenever state that `ask` reads changes. Call it as a component is made. */
  keepCurrent(ask: () => unknown): void {
    $effect(() => {
      if (connection.status === "open") void ask();
      else this.error = "There is no connection to the server. Trying again…";
    });
  }

  async call<M extends keyof HubMethods>(method: M, params?: HubMethods[M]["params"]): Answer<M> {
    const reply = await connection.hub.call(method, params as HubMethods[M]["params"]);
    this.error = reply.ok ? "" : reply.message;
    return reply.ok ? reply.value : undefined;
  }

  /** For a call that changes something. It is dropped while another is under way, or the page is being left. */
  async change<M extends keyof HubMethods>(method: M, params?: HubMethods[M]["params"]): Answer<M> {
    if (this.isPending || isNavigating()) return undefined;
    this.isPending = true;
    return this.call(method, params).finally(() => (this.isPending = false));
  }
}
