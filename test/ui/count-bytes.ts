import type { Page } from "playwright-core";

/** Starts to count what the page gets over HTTP and its socket, and returns what reads the count. */
export async function countBytes(page: Page): Promise<() => number> {
  let bytes = 0;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  session.on(
    "Network.webSocketFrameReceived",
    ({ response }) => (bytes += Buffer.byteLength(response.payloadData)),
  );
  return () => bytes;
}
