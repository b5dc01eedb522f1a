/** Decides which requests are let in, for pages and sockets alike. */
import type { IncomingMessage } from "node:http";
import type { Role } from "../../host/index.ts";
import { MAX_CONNECTION_SHARE_PER_LINK, tooLittleMemory } from "../common/limits.ts";
import type { Lobby } from "../lobby/lobby.ts";
import type { RoomHandle, ClientAccess } from "../lobby/room-handle.ts";
import type { LinkParts } from "../protocol/links.ts";
import { CLOSE_CODES, SUBPROTOCOLS } from "../protocol/messages.ts";
import { keysMatch } from "../storage/access-keys.ts";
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

const NO_MEMORY = { ...FULL, sentence: tooLittleMemory("another room") };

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
    const { key } = linkOf(request);
    return key !== null && keysMatch(key, this.lobby.options.ownerKey);
  }

  /** Waits until the room that a good link names can take a client, if waiting can bring that about. */
  async prepareRoom(request: IncomingMessage): Promise<void> {
    const room = this.checkSite(request) ? null : this.#authenticate(request)?.room;
    await room?.whenNotClosing();
    if (room && !room.thread) await this.lobby.freeMemoryForRoom();
    await room?.whenNotClosing();
  }

  /** The answer holds only until the caller next yields. */
  admit(request: IncomingMessage): Accepted | Rejection {
    const [foreign, found] = [this.checkSite(request), this.#authenticate(request)];
    // Another site's page learns nothing. One with a good key is our own, behind a proxy that was not named.
    if (foreign) return found ? { ...foreign, closeCode: CLOSE_CODES.unwelcome } : foreign;
    if (!found) return linkOf(request).key ? WRONG_KEY : NO_KEY;
    const { room, role, ownsServer } = found;
    const { maxConnections } = this.options;
    const all = this.lobby.rooms.reduce((sum, { clients }) => sum + clients.length, 0);
    const byThisLink = room.clients.filter((other) => other.role === role && !other.ownsServer).length;
    const isFull =
      all >= maxConnections || (!ownsServer && byThisLink >= maxConnections * MAX_CONNECTION_SHARE_PER_LINK);
    if (isFull) return FULL;
    if (!room.thread && room !== this.lobby.defaultRoom && !this.lobby.hasMemoryForRoom) return NO_MEMORY;
    return { room, access: { role, ownsServer, origin: this.#originsFor(request)[0] } };
  }

  /** Only a room's owners, who hand out links, are told this machine's addresses. */
  origins(request: IncomingMessage): string[] | null {
    return this.#authenticate(request)?.role === "owner" ? this.#originsFor(request) : null;
  }

  /** Null for a wrong key and for an unknown room alike. */
  #authenticate(request: IncomingMessage): { room: RoomHandle; role: Role; ownsServer: boolean } | null {
    const { roomId, key } = linkOf(request);
    const room = this.lobby.find(roomId);
    if (!room || key === null) return null;
    if (this.ownsServer(request)) return { room, role: "owner", ownsServer: true };
    const [role] = Object.entries(room.record.keys).find(([, own]) => keysMatch(key, own)) ?? [];
    return role ? { room, role: role as Role, ownsServer: false } : null;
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
