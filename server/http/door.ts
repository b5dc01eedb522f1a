/** Decides who gets in, for pages and sockets alike. */
import type { IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";
import { LINK_SHARE } from "../limits.ts";
import { honour, ownsServer } from "../lobby/links.ts";
import type { Lobby } from "../lobby/lobby.ts";
import type { Room, Ticket } from "../lobby/room.ts";
import { isForeign, isLoopback, isWildcard } from "./foreign.ts";

const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

export interface TurnedAway {
  status: number;
  sentence: string;
}

export interface Admission {
  room: Room;
  ticket: Ticket;
}

const FOREIGN = {
  status: 403,
  sentence:
    "This server answers only to its own address and pages. Behind a proxy, start it with --public-url.",
};
const NO_KEY = {
  status: 401,
  sentence: "This link opens no room here. Check that it was copied whole, or ask its sender for a new one.",
};
const FULL = { status: 503, sentence: "There is no room for another connection now." };

export interface DoorOptions {
  host: string;
  /** An origin. */
  publicUrl?: string;
  maxConnections: number;
}

/** The key may come in a header, which keeps it out of a proxy's log. */
function linkOf({ url = "", headers }: IncomingMessage): { roomId: string | null; key: string | null } {
  const query = new URLSearchParams(/\?.*/s.exec(url)?.[0]);
  const bearer = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  return { roomId: query.get("room"), key: query.get("key") ?? bearer ?? null };
}

export class Door {
  constructor(
    private readonly lobby: Lobby,
    private readonly options: DoorOptions,
  ) {}

  /** A server without a login also turns away what a proxy has passed on: that could be from anyone. */
  checkSite({ headers }: IncomingMessage): TurnedAway | null {
    const isRelayed = this.lobby.options.ownerKey === null && PROXY_HEADERS.some((name) => name in headers);
    return isRelayed || isForeign(headers, this.options.host, this.options.publicUrl) ? FOREIGN : null;
  }

  ownsServer(request: IncomingMessage): boolean {
    return ownsServer(this.lobby, linkOf(request).key);
  }

  checkLink(request: IncomingMessage): Admission | TurnedAway {
    const { roomId, key } = linkOf(request);
    const found = honour(this.lobby, roomId, key);
    return found ? { room: found.room, ticket: { ...found.pass, origin: this.#originFor(request) } } : NO_KEY;
  }

  admit(request: IncomingMessage): Admission | TurnedAway {
    const verdict = this.checkSite(request) ?? this.checkLink(request);
    if ("status" in verdict) return verdict;
    const { room, ticket } = verdict;
    const { maxConnections } = this.options;
    const all = this.lobby.rooms.reduce((sum, { tickets }) => sum + tickets.length, 0);
    const byThisLink = room.tickets.filter(
      ({ role, ownsServer }) => role === ticket.role && !ownsServer,
    ).length;
    const isFull = all >= maxConnections || (!ticket.ownsServer && byThisLink >= maxConnections * LINK_SHARE);
    return isFull ? FULL : verdict;
  }

  /** A link to localhost is no use to a friend, so a server that listens everywhere names its network address. */
  #originFor({ headers }: IncomingMessage): string {
    if (this.options.publicUrl) return this.options.publicUrl;
    const url = new URL(`http://${headers.host}`);
    if (isWildcard(this.options.host) && isLoopback(url.hostname)) {
      const addresses = Object.values(networkInterfaces()).flat();
      url.hostname = addresses.find((it) => it?.family === "IPv4" && !it.internal)?.address ?? url.hostname;
    }
    return url.origin;
  }
}
