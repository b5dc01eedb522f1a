import type { Snapshot } from "../../host/index.ts";
import { HubClient } from "./client.ts";
import { CLOSE_CODES } from "./messages.ts";

export type ConnectedClient = HubClient & { snapshot: Snapshot };

/** A client that holds its first snapshot. Rejects if the server cannot be reached now, or turns it away. */
export function connect(url: string | URL, options?: { name?: string }): Promise<ConnectedClient> {
  return new Promise((resolve, reject) => {
    const client = new HubClient(url, options);
    const stop = client.on("status", (status) => {
      stop();
      if (status === "open") return resolve(client as ConnectedClient);
      client.close();
      const why = client.lastClose?.code === CLOSE_CODES.full ? client.lastClose.reason : client.farewell;
      const what = `No Endgate server let this client in at ${new URL(url).origin}.`;
      reject(new Error(why ? `${what} ${why}` : what));
    });
  });
}
