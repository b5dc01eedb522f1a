import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { MAX_MESSAGE_BYTES } from "../protocol/messages.ts";
import type { Room } from "../room/room.ts";
import { Connection } from "./connection.ts";

const GOING_AWAY = 1001;
const CLOSE_GRACE_MS = 500;

/** Which room a request for a WebSocket joins, or the HTTP status that turns it away. */
export type Admit = (request: IncomingMessage) => Room | number;

function turnAway(socket: Duplex, status: number): void {
  socket.on("error", () => socket.destroy());
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
    () => socket.destroy(),
  );
}

/** Takes a server's WebSocket upgrades, which Express never sees. Returns the function that hangs up on all. */
export function attachHub(server: Server, admit: Admit): () => void {
  const hub = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, autoPong: false });
  server.on("upgrade", (request, socket, head) => {
    const room = admit(request);
    if (typeof room === "number") turnAway(socket, room);
    else hub.handleUpgrade(request, socket, head, (client) => new Connection(client, room));
  });
  return () => {
    hub.close();
    for (const client of hub.clients) {
      client.close(GOING_AWAY, "The server is stopping.");
      setTimeout(() => client.terminate(), CLOSE_GRACE_MS).unref();
    }
  };
}
