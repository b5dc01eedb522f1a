import type { HubMethods } from "../../server/protocol/index.ts";
import { link } from "../state/link.svelte.ts";

/** One of a dialog's dealings with the hub. A refusal is shown in the dialog, since notices lie behind it. */
export class Errand {
  fault = $state("");

  async call<M extends keyof HubMethods>(
    method: M,
    params?: HubMethods[M]["params"],
  ): Promise<HubMethods[M]["result"] | undefined> {
    const reply = await link.hub.call(method, params);
    this.fault = reply.ok ? "" : reply.message;
    return reply.ok ? reply.value : undefined;
  }
}
