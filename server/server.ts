/** Puts the pages, the hub and the default game together behind one port. */
import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import type { GameOptions } from "../host/index.ts";
import { createApp } from "./http/app.ts";
import { isForeign } from "./http/foreign.ts";
import { attachHub } from "./hub/hub.ts";
import { HUB_PATH, SHELL_PATH } from "./protocol/messages.ts";
import { Room } from "./room/room.ts";

/** How long a silent connection lasts before the kernel asks whether its peer is still there. */
const KEEP_ALIVE_MS = 30_000;
const WILDCARD_HOSTS = ["0.0.0.0", "::"];

export interface ServerOptions {
  host: string;
  /** 0 takes any free one. */
  port: number;
  game: GameOptions;
}

export interface RunningServer {
  /** The shell's address. */
  url: string;
  /** Resolves with the error, if the game ever dies of one. */
  crashed: Promise<Error>;
  close(): Promise<void>;
}

/** Resolves once clients can play. Rejects with the system's error if it cannot listen. */
export async function startServer({ host, port, game }: ServerOptions): Promise<RunningServer> {
  const room = await Room.open(game);
  const app = createApp({
    isForeign: (request) => isForeign(request.headers, host),
    isHealthy: () => room.isBeating,
  });
  const server = createServer({ keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, app);
  const hangUp = attachHub(server, (request) => {
    if (isForeign(request.headers, host)) return 403;
    return request.url?.split("?")[0] === HUB_PATH ? room : 404;
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await room.close();
    throw error;
  }

  const name = WILDCARD_HOSTS.includes(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}${SHELL_PATH}`,
    crashed: room.crashed,
    async close() {
      const closed = once(server.close(), "close");
      hangUp();
      server.closeAllConnections();
      await Promise.all([closed, room.close()]);
    },
  };
}
