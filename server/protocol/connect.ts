import type { Snapshot } from "../../host/index.ts";
import { HubClient } from "./client.ts";

export type ConnectedClient = HubClient & { snapshot: Snapshot };

/** A client that holds its first snapshot. Rejects if the server cannot be reached now. */
export function connect(url: string | URL, options?: { name?: string }): Promise<ConnectedClient> {
  return new Promise((resolve, reject) => {
    const client = new HubClient(url, options);
    const stop = client.on("status", (status) => {
      stop();
      if (status === "open") return resolve(client as ConnectedClient);
      client.close();
      reject(new Error(`No Endgate server let this client in at ${new URL(url).origin}.`));
    });
  });
}
