/** What passes between the main thread, which holds the sockets and the lobby, and a room's, which holds the game. */
import type { Fork, GameOptions, Role } from "../../host/index.ts";
import type { MemoryCounters } from "../common/memory-account.ts";
import type { Reply } from "../protocol/calls.ts";
import type { CreatedRoom, RoomMethods } from "../protocol/rooms.ts";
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
  /** Shared memory, which the room's thread fills at each heartbeat. The lobby writes `allowedThreads`. */
  stats: Float64Array;
  memory: MemoryCounters;
}

export const ROOM_STAT_INDEX = {
  beats: 0,
  ticks: 1,
  bodies: 2,
  wave: 3,
  seed: 4,
  tickThreads: 5,
  allowedThreads: 6,
} as const;

type ForwardedMethod =
  "room.rename" | "room.links" | "room.renew_links" | "rooms.list" | "rooms.create" | "rooms.delete";
/** What a room asks of the lobby, once it has checked the client's role and params. */
type LobbyMethods = Pick<RoomMethods, ForwardedMethod> & {
  "replay.open": { params: string; result: CreatedRoom };
  "replay.take_over": { params: Fork; result: CreatedRoom };
};
export type LobbyMethod = keyof LobbyMethods;
export type LobbyParams<M extends LobbyMethod> = LobbyMethods[M]["params"];
export type LobbyReply<M extends LobbyMethod> = Reply<LobbyMethods[M]["result"]>;

/** Asks in a client's name. */
export type AskLobby = <M extends LobbyMethod>(
  client: ClientId,
  method: M,
  params: LobbyParams<M>,
) => Promise<LobbyReply<M>>;

export interface LobbyRequest<M extends LobbyMethod = LobbyMethod> {
  method: M;
  params: LobbyParams<M>;
}

/** Requests stay text until they reach the room, so the main thread does no work that a client can make long. */
export type ClientEvent = { client: ClientId } & (
  | { type: "join"; permissions: Permissions }
  | { type: "leave" }
  | { type: "request"; text: string }
  | { type: "behind"; isBehind: boolean }
  | { type: "away"; isAway: boolean }
);

export type MessageToRoom =
  ClientEvent | { type: "lobbyReply"; id: number; reply: Reply } | { type: "close" };

export type Push = [message: StreamMessage, clients: ClientId[]];

export type MessageToClients =
  /** In the order in which each client is to get them. */
  | { type: "push"; messages: Push[] }
  /** One for every request; the text is null if no answer is due. */
  | { type: "answer"; client: ClientId; text: string | null };

export type MessageFromRoom =
  | MessageToClients
  | { type: "ready" }
  | { type: "lobbyRequest"; id: number; client: ClientId; request: LobbyRequest };
