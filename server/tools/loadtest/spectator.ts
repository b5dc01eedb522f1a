import { once } from "node:events";
import WebSocket from "ws";
import { readHeader } from "../../protocol/frames/layout.ts";
import { hubAddress } from "../../protocol/links.ts";

/** What a client has been sent so far. */
export interface TrafficCounter {
  readonly receivedBytes: number;
  bodyFrames: number;
  close(): void;
}

/**
 * Asks for all that a browser would and reads it, but decodes no bodies. A real audience does that on machines of
 * its own; here a hundred would fill the thread that times the players' replies.
 */
export async function connectSpectator(link: string, onLost: () => void): Promise<TrafficCounter> {
  const socket = new WebSocket(...hubAddress(link));
  const counter = { receivedBytes: 0, bodyFrames: 0, close: () => socket.off("close", onLost).terminate() };
  socket.on("message", (data: Buffer, isBinary) => {
    counter.receivedBytes += data.length;
    if (isBinary && readHeader(data).kind !== "density") counter.bodyFrames++;
  });
  await once(socket, "open");
  for (const method of ["room.join", "state.live", "map.terrain"]) {
    socket.send(JSON.stringify({ jsonrpc: "2.0", id: method, method }));
  }
  // A socket that is turned away opens too, but closes before any message.
  await new Promise((resolve, reject) =>
    socket.once("message", resolve).on("close", reject).on("error", reject),
  );
  socket.on("close", onLost);
  return counter;
}
