/** A link names a room in its query and holds a key after `#`, which no browser sends. */
import { HUB_PATH, PAGE_PATH, SUBPROTOCOLS } from "./messages.ts";

/** No key is this long, and a longer header would be refused without a sentence. */
const MAX_KEY_CHARACTERS = 200;

export interface LinkParts {
  /** Null for the default room. */
  roomId: string | null;
  key: string | null;
}

export function linkTo(origin: string | URL, roomId: string | null, key: string | null): string {
  const link = new URL(PAGE_PATH, origin);
  if (roomId !== null) link.searchParams.set("room", roomId);
  if (key !== null) link.hash = new URLSearchParams({ key }).toString();
  return link.href;
}

/** Release 0.1.0 put the key in the query, and its links still open. */
export function readLink(link: string | URL): LinkParts {
  const { searchParams, hash } = new URL(link);
  const key = new URLSearchParams(hash.slice(1)).get("key") || searchParams.get("key") || null;
  return { roomId: searchParams.get("room"), key };
}

/** The same room and key, by another of the server's addresses. */
export function onOrigin(link: string | URL, origin: string | URL): string {
  const { roomId, key } = readLink(link);
  return linkTo(origin, roomId, key);
}

/** The arguments of `new WebSocket` for a link. A browser can set no header but the list of subprotocols. */
export function hubAddress(
  link: string | URL,
  subprotocol: string = SUBPROTOCOLS.plain,
): [url: string, subprotocols: string[]] {
  const { roomId, key } = readLink(link);
  const hub = new URL(HUB_PATH, link);
  hub.protocol = hub.protocol.replace("http", "ws");
  if (roomId !== null) hub.searchParams.set("room", roomId);
  // A mangled key must still make a valid header, so that the server can say that it is wrong.
  const token = key?.slice(0, MAX_KEY_CHARACTERS).replace(/[^\w-]/g, "*");
  return [hub.href, token ? [subprotocol, SUBPROTOCOLS.keyPrefix + token] : [subprotocol]];
}
