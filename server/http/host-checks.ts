/** Keeps other sites' pages away from the server. */
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";

const bare = (hostname: string): string => hostname.replace(/^\[(.*)\]$/, "$1").toLowerCase();

export const isWildcardHost = (host: string): boolean => host === "0.0.0.0" || host === "::";

export function isLoopback(hostname: string): boolean {
  const name = bare(hostname);
  return name === "localhost" || name === "::1" || (isIP(name) === 4 && name.startsWith("127."));
}

/**
 * A Host is ours if it is loopback, the name that the server listens on or, off loopback, an address. Any other
 * name could be one that its owner has pointed here. Its port is free, so that tunnels work. An Origin, which
 * browsers send and programs do not, must be that very Host. The public URL is ours too, as either.
 */
export function isCrossSiteRequest(
  { host, origin }: IncomingHttpHeaders,
  listenHost: string,
  publicUrl?: string,
): boolean {
  const own = URL.parse(`http://${host ?? ""}`);
  if (!own || own.href !== `${own.origin}/`) return true;
  const name = bare(own.hostname);
  const isOurs = isLoopback(name) || name === bare(listenHost) || (!isLoopback(listenHost) && isIP(name) > 0);
  const isPublic = publicUrl !== undefined && own.hostname === new URL(publicUrl).hostname;
  const isOurPage = origin === undefined || origin === publicUrl || (isOurs && origin === own.origin);
  return !(isOurs || isPublic) || !isOurPage;
}
