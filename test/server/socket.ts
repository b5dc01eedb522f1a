import { once } from "node:events";
import WebSocket from "ws";
import { hubAddress, readLink } from "../../server/protocol/links.ts";

/** A bare WebSocket to the room that a link names, which keeps all that it gets. */
export async function openSocket({ url }: { url: string }, options = {}) {
  const { key } = readLink(url);
  const headers = { ...(key && { authorization: `Bearer ${key}` }), ...options.headers };
  const socket = new WebSocket(hubAddress(url)[0], { ...options, headers });
  const pushed: (string | Buffer)[] = [];
  socket.on("message", (data: Buffer, isBinary) => {
    const message = isBinary ? null : JSON.parse(data.toString());
    if (message && !message.method) socket.emit("answer", message);
    else pushed.push(isBinary ? data : data.toString());
  });
  await once(socket, "open");

  /** Sends text as it is, and gives the next answer. */
  const ask = async (text: string) => {
    socket.send(text);
    return (await once(socket, "answer"))[0];
  };
  return { socket, pushed, ask };
}

export const request = (method: string, params?: unknown, id: unknown = 1) =>
  JSON.stringify({ jsonrpc: "2.0", method, params, id });
