import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { type AccessControl, subprotocolsOf, type Rejection } from "./access-control.ts";
import { log } from "../common/log.ts";
import type { Metrics } from "./metrics.ts";
import {
  CLOSE_CODES,
  HUB_PATH,
  MAX_GUEST_MESSAGE_BYTES,
  MAX_MESSAGE_BYTES,
  SUBPROTOCOLS,
} from "../protocol/messages.ts";
import { Connection } from "./connection.ts";

const CLOSE_GRACE_MS = 500;
/** A client that is turned away has this long to read why. */
const REFUSAL_GRACE_MS = 3000;
const MAX_REFUSED_MESSAGE_BYTES = 1024;
const NOT_THE_HUB = { status: 404, sentence: `The hub is at ${HUB_PATH}.` };

/** Never the one that holds the key, which would be sent back. */
const chooseSubprotocol = (offered: Iterable<string>): string | false =>
  [...offered].find((name) => name === SUBPROTOCOLS.plain || name === SUBPROTOCOLS.parts) ?? false;

function closeWithin(client: WebSocket, code: number, sentence: string, graceMs: number): void {
  client.close(code, sentence);
  setTimeout(() => client.terminate(), graceMs).unref();
}

/** Takes a server's WebSocket upgrades, which Express never sees. Returns the function that closes every socket. */
export function attachWebSocketServer(
  server: Server,
  accessControl: AccessControl,
  metrics: Metrics,
): () => void {
  const withLimit = (maxPayload: number): WebSocketServer =>
    new WebSocketServer({ noServer: true, maxPayload, autoPong: false, handleProtocols: chooseSubprotocol });
  const [owners, others] = [withLimit(MAX_MESSAGE_BYTES), withLimit(MAX_GUEST_MESSAGE_BYTES)];
  const refused = withLimit(MAX_REFUSED_MESSAGE_BYTES);

  /** A browser cannot read the status of a failed upgrade, so it gets a socket that closes at once with the reason. */
  function reject(
    request: IncomingMessage,
    socket: Duplex,
    { status, sentence, closeCode }: Rejection,
  ): void {
    metrics.refusedConnections.inc({ status });
    log.debug({ status }, "Socket turned away");
    if (closeCode && chooseSubprotocol(subprotocolsOf(request))) {
      return refused.handleUpgrade(request, socket, Buffer.alloc(0), (client) => {
        client.on("error", () => {});
        closeWithin(client, closeCode, sentence, REFUSAL_GRACE_MS);
      });
    }
    const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain`;
    socket.end(`${head}\r\nContent-Length: ${sentence.length}\r\n\r\n${sentence}`, () => socket.destroy());
  }

  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on("error", () => socket.destroy());
    if (request.url?.split("?")[0] !== HUB_PATH) return reject(request, socket, NOT_THE_HUB);
    await accessControl.prepareRoom(request);
    const verdict = accessControl.admit(request);
    if ("status" in verdict) return reject(request, socket, verdict);
    const { room, access } = verdict;
    (access.role === "owner" ? owners : others).handleUpgrade(request, socket, head, (client) => {
      const facts = { roomId: room.id, role: access.role };
      log.debug(facts, "Client joined");
      client.on("close", (code) => log.debug({ ...facts, code }, "Client left"));
      new Connection(client, (connection) => room.join(connection, access), metrics, request.socket);
    });
  }

  server.on("upgrade", upgrade);
  return () => {
    for (const hub of [owners, others, refused]) {
      hub.close();
      for (const client of hub.clients) {
        closeWithin(client, CLOSE_CODES.stopping, "The server is stopping.", CLOSE_GRACE_MS);
      }
    }
  };
}
