import type { HubMethods } from "../../server/protocol/index.ts";
import { link } from "../state/link.svelte.ts";
import { isLeaving } from "./address.ts";

type Answer<M extends keyof HubMethods> = Promise<HubMethods[M]["result"] | undefined>;

/** One of a dialog's dealings with the hub. A refusal is shown in the dialog, since notices lie behind it. */
export class Errand {
  fault = $state("");
  private isChanging = false;

  /** Asks now, on each reconnection, and whenever state that `ask` reads changes. Call it as a component is made. */
  keepCurrent(ask: () => unknown): void {
    $effect(() => {
      if (link.status === "open") void ask();
      else this.fault = "There is no connection to the server. Trying again…";
    });
  }

  async call<M extends keyof HubMethods>(method: M, params?: HubMethods[M]["params"]): Answer<M> {
    const reply = await link.hub.call(method, params);
    this.fault = reply.ok ? "" : reply.message;
    return reply.ok ? reply.value : undefined;
  }

  /** For a call that changes something. It is dropped while another is under way, or the page is being left. */
  async change<M extends keyof HubMethods>(method: M, params?: HubMethods[M]["params"]): Answer<M> {
    if (this.isChanging || isLeaving()) return undefined;
    this.isChanging = true;
    return this.call(method, params).finally(() => (this.isChanging = false));
  }
}
