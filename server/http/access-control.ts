/** Decides which requests are let in, for pages and sockets alike. */
import type { IncomingMessage } from "node:http";
import { LINK_SHARE } from "../common/limits.ts";
import { authenticate, isServerOwnerKey } from "../lobby/authenticate.ts";
import type { Lobby } from "../lobby/lobby.ts";
import type { RoomHandle, ClientAccess } from "../lobby/room-handle.ts";
import type { LinkParts } from "../protocol/links.ts";
import { CLOSE_CODES, SUBPROTOCOLS } from "../protocol/messages.ts";
import { networkAddresses } from "./network-addresses.ts";
import { isCrossSiteRequest, isLoopback, isWildcardHost } from "./host-checks.ts";

export interface Rejection {
  status: number;
  /** At most 123 bytes, which is all that a close frame holds. */
  sentence: string;
  /** For a client that cannot read a status. Without one, the client is not to be told more. */
  closeCode?: number;
}

export interface Accepted {
  room: RoomHandle;
  access: ClientAccess;
}

const FOREIGN = {
  status: 403,
  sentence:
    "This server answers only to its own address and pages. Behind a proxy, start it with --public-url.",
};
const NO_KEY = {
  status: 401,
  closeCode: CLOSE_CODES.badLink,
  sentence:
    "This link has no key. Use the whole link that the server printed when it started, or that a friend sent.",
};
const WRONG_KEY = {
  ...NO_KEY,
  sentence:
    "This link opens no room here. It may be withdrawn or cut short. Ask for a new one, or use the one the server printed.",
};
const FULL = {
  status: 503,
  closeCode: CLOSE_CODES.full,
  sentence: "The server has no room for another connection now.",
};

export interface AccessOptions {
  host: string;
  /** An origin. */
  publicUrl?: string;
  maxConnections: number;
}

export const subprotocolsOf = ({ headers }: IncomingMessage): string[] =>
  (headers["sec-websocket-protocol"] ?? "").split(",").map((name) => name.trim());

/** The key comes in a header, which keeps it out of a proxy's log, or in the query of a link from release 0.1.0. */
function linkOf(request: IncomingMessage): LinkParts {
  const { keyPrefix } = SUBPROTOCOLS;
  const query = new URLSearchParams(/\?.*/s.exec(request.url ?? "")?.[0]);
  const offered = subprotocolsOf(request).find((name) => name.startsWith(keyPrefix));
  const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  return {
    roomId: query.get("room"),
    key: offered?.slice(keyPrefix.length) ?? query.get("key") ?? bearer ?? null,
  };
}

export class AccessControl {
  constructor(
    private readonly lobby: Lobby,
    private readonly options: AccessOptions,
  ) {}

  checkSite({ headers }: IncomingMessage): Rejection | null {
    return isCrossSiteRequest(headers, this.options.host, this.options.publicUrl) ? FOREIGN : null;
  }

  ownsServer(request: IncomingMessage): boolean {
    return isServerOwnerKey(this.lobby, linkOf(request).key);
  }

  admit(request: IncomingMessage): Accepted | Rejection {
    const { roomId, key } = linkOf(request);
    const [foreign, found] = [this.checkSite(request), authenticate(this.lobby, roomId, key)];
    // Another site's page learns nothing. One with a good key is the shell, behind a proxy that was not named.
    if (foreign) return found ? { ...foreign, closeCode: CLOSE_CODES.unwelcome } : foreign;
    if (!found) return key ? WRONG_KEY : NO_KEY;
    const [{ room }, access] = [found, { ...found.permissions, origin: this.#originsFor(request)[0] }];
    const { maxConnections } = this.options;
    const all = this.lobby.rooms.reduce((sum, { clients }) => sum + clients.length, 0);
    const byThisLink = room.clients.filter(
      ({ role, ownsServer }) => role === access.role && !ownsServer,
    ).length;
    const isFull = all >= maxConnections || (!access.ownsServer && byThisLink >= maxConnections * LINK_SHARE);
    return isFull ? FULL : { room, access };
  }

  /** Only a room's owners, who hand out links, are told this machine's addresses. */
  origins(request: IncomingMessage): string[] | null {
    const { roomId, key } = linkOf(request);
    return authenticate(this.lobby, roomId, key)?.permissions.role === "owner"
      ? this.#originsFor(request)
      : null;
  }

  /** The best first. A link to localhost is no use to a friend, so a server that listens everywhere names its network. */
  #originsFor({ headers }: IncomingMessage): [string, ...string[]] {
    if (this.options.publicUrl) return [this.options.publicUrl];
    const { origin, hostname, port } = new URL(`http://${headers.host}`);
    if (!isWildcardHost(this.options.host)) return [origin];
    const isOwnMachine = isLoopback(hostname) || isWildcardHost(hostname.replace("[::]", "::"));
    const network = networkAddresses().map((address) => new URL(`http://${address}:${port}`).origin);
    const [best = origin, ...others] = new Set(isOwnMachine ? network : [origin, ...network]);
    return [best, ...others];
  }
}
