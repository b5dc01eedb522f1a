/** What passes between the hub's thread, which holds the sockets, and a room's, which holds the game. */
import type { GameOptions, Role } from "../../host/index.ts";
import type { Reply } from "../protocol/calls.ts";
import type { StreamMessage } from "../stream/client-stream.ts";

export type ClientId = number;

/** What a client's link entitles it to. */
export interface Permissions {
  role: Role;
  ownsServer: boolean;
}

export interface RoomWorkerData {
  roomId: string;
  name: string;
  folder: string;
  /** Its seed is for a room that has no run yet. */
  game: GameOptions;
  /** Shared cells, which the room's thread fills at each heartbeat. */
  gauges: Float64Array;
}

export const STAT_INDEX = { beats: 0, ticks: 1, bodies: 2, wave: 3, seed: 4 } as const;

/** Requests stay text until they reach the room, so the hub does no work that a client can make long. */
export type ClientEvent = { client: ClientId } & (
  | { type: "join"; pass: Permissions }
  | { type: "leave" }
  | { type: "request"; text: string }
  | { type: "behind"; isBehind: boolean }
  | { type: "away"; isAway: boolean }
);

export type MessageToRoom =
  ClientEvent | { type: "reply"; question: number; reply: Reply } | { type: "close" };

export type MessageToClients =
  /** Each message once, with all who get it. */
  | { type: "push"; messages: Map<StreamMessage, ClientId[]> }
  /** One for every request; the text is null if no answer is due. */
  | { type: "answer"; client: ClientId; text: string | null };

export type MessageFromRoom =
  | MessageToClients
  | { type: "ready" }
  /** A call for the lobby, whose caller and params the room has checked. */
  | { type: "question"; question: number; client: ClientId; method: string; params: unknown };
