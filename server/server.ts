/** Puts the pages, the hub and the rooms together behind one port. */
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { Door, type DoorOptions } from "./http/door.ts";
import { isWildcard } from "./http/foreign.ts";
import { Lobby, type LobbyOptions } from "./lobby/lobby.ts";
import { log } from "./log.ts";
import { linkTo } from "./protocol/links.ts";
import { DEFAULT_SERVER_NAME } from "./protocol/messages.ts";
import { ownerKeyIn } from "./storage/keys.ts";
import { lockFolder } from "./storage/lock.ts";
import { cannot } from "./user-error.ts";

export interface ServerOptions extends DoorOptions, Omit<LobbyOptions, "ownerKey"> {
  /** 0 takes any free one. */
  port: number;
}

export interface RunningServer {
  /** The owner's way in, with the key. */
  link: string;
  /** Where the server itself listens. */
  origin: string;
  /** Of the default room's run, which may be a stored one. */
  seed: number;
  /** Saves every room. */
  close(): Promise<void>;
}

const notYet: RequestListener = (_request, response) => void response.writeHead(503).end();

/** Resolves once clients can play. If the port or the data folder cannot be had, it rejects with a sentence. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, publicUrl, dataFolder, serverName } = options;
  const server = createServer(notYet);
  await once(server.listen(port, host), "listening").catch(cannot(`listen on ${host}, port ${port}`));
  const name = isWildcard(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  const origin = `http://${name}:${(server.address() as AddressInfo).port}`;

  /** What has been set up, to be undone last first. */
  const undo: (() => unknown)[] = [() => server.close().closeAllConnections()];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    undo.push(lockFolder(dataFolder));
    const ownerKey = ownerKeyIn(dataFolder);
    const lobby = new Lobby({ ...options, ownerKey });
    undo.push(() => lobby.close());
    const thread = lobby.defaultRoom.wake();

    // These load while the room's thread loads the game.
    const { createApp } = await import("./http/app.ts");
    const { attachHub } = await import("./hub/hub.ts");
    const { createMetrics } = await import("./metrics.ts");
    const [door, metrics] = [new Door(lobby, options), createMetrics(lobby)];
    const isHealthy = (): boolean => lobby.defaultRoom.thread?.isBeating ?? false;
    server.off("request", notYet).on("request", createApp({ door, metrics, isHealthy }));
    undo.push(attachHub(server, door, metrics));

    await thread.ready;
    log.info({ origin, publicUrl, dataFolder, rooms: lobby.rooms.length }, "Listening");
    const link = linkTo(
      publicUrl ?? origin,
      serverName === DEFAULT_SERVER_NAME ? null : serverName,
      ownerKey,
    );
    return { link, origin, seed: thread.gauge("seed"), close };
  } catch (error) {
    await close();
    const { path = dataFolder } = error as NodeJS.ErrnoException;
    return cannot(path === dataFolder ? `use the data folder ${path}` : `use ${path}`)(error as Error);
  }
}
