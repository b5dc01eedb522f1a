/** Puts the pages, the hub and the rooms together behind one port. */
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { AccessControl, type AccessOptions } from "./http/access-control.ts";
import { isWildcardHost } from "./http/host-checks.ts";
import { Lobby, type LobbyOptions } from "./lobby/lobby.ts";
import { log } from "./common/log.ts";
import { linkTo } from "./protocol/links.ts";
import { DEFAULT_SERVER_NAME } from "./protocol/messages.ts";
import { loadOrCreateOwnerKey } from "./storage/access-keys.ts";
import { lockFolder } from "./storage/folder-lock.ts";
import { rethrowAsUserError } from "./common/user-error.ts";

export interface ServerOptions extends AccessOptions, Omit<LobbyOptions, "ownerKey"> {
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

const unavailable: RequestListener = (_request, response) => void response.writeHead(503).end();

/** Resolves once clients can play. If the port or the data folder cannot be had, it rejects with a sentence. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port, publicUrl, dataFolder, serverName } = options;
  const server = createServer(unavailable);
  await once(server.listen(port, host), "listening").catch(
    rethrowAsUserError(`listen on ${host}, port ${port}`),
  );
  const name = isWildcardHost(host) ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  const origin = `http://${name}:${(server.address() as AddressInfo).port}`;

  /** What has been set up, to be undone last first. */
  const undo: (() => unknown)[] = [() => server.close().closeAllConnections()];
  const close = async (): Promise<void> => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  try {
    undo.push(lockFolder(dataFolder));
    const ownerKey = loadOrCreateOwnerKey(dataFolder);
    const lobby = new Lobby({ ...options, ownerKey });
    undo.push(() => lobby.close());
    const thread = lobby.defaultRoom.open();

    // These load while the room's thread loads the game.
    const { createApp } = await import("./http/app.ts");
    const { attachWebSocketServer } = await import("./http/websocket-server.ts");
    const { createMetrics } = await import("./http/metrics.ts");
    const [accessControl, metrics] = [new AccessControl(lobby, options), createMetrics(lobby)];
    const isHealthy = (): boolean => lobby.defaultRoom.thread?.isBeating ?? false;
    server.off("request", unavailable).on("request", createApp(accessControl, metrics, isHealthy));
    undo.push(attachWebSocketServer(server, accessControl, metrics));

    await thread.ready;
    log.info({ origin, publicUrl, dataFolder, rooms: lobby.rooms.length }, "Listening");
    const link = linkTo(
      publicUrl ?? origin,
      serverName === DEFAULT_SERVER_NAME ? null : serverName,
      ownerKey,
    );
    return { link, origin, seed: thread.stat("seed"), close };
  } catch (error) {
    await close();
    const { path = dataFolder } = error as NodeJS.ErrnoException;
    return rethrowAsUserError(path === dataFolder ? `use the data folder ${path}` : `use ${path}`)(
      error as Error,
    );
  }
}
