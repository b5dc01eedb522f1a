import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

export interface Arrival {
  atMs: number;
  bytes: number;
}

/** The most bytes that arrived within any window of this length. The arrivals are in order. */
export function peakBytesInWindow(arrivals: Arrival[], lengthMs: number): number {
  let [most, held, oldest] = [0, 0, 0];
  for (const { atMs, bytes } of arrivals) {
    held += bytes;
    for (let old = arrivals[oldest]; old && old.atMs <= atMs - lengthMs; old = arrivals[++oldest])
      held -= old.bytes;
    most = Math.max(most, held);
  }
  return most;
}

/** A proxy on loopback that notes every byte which the server on this port sends through it, framing and all. */
export async function startCountingProxy(serverPort: number): Promise<{ url: string; arrivals: Arrival[] }> {
  const arrivals: Arrival[] = [];
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port: serverPort, noDelay: true });
    server.on("data", ({ length }) => arrivals.push({ atMs: performance.now(), bytes: length }));
    server.on("error", () => client.destroy());
    client.on("error", () => server.destroy());
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, arrivals };
}
