/** What passes between the hub's thread, which holds the sockets, and a room's, which holds the game. */
import type { GameOptions } from "../../host/index.ts";
import type { Message } from "../stream/viewer.ts";

export type ClientId = number;

export interface RoomSetup {
  game: GameOptions;
  /** One shared cell: `Date.now()` at the last heartbeat. */
  lastBeat: BigInt64Array;
}

/** Requests stay text until they reach the room, so the hub does no work that a client can make long. */
export type ToRoom = { client: ClientId } & (
  | { type: "join" }
  | { type: "leave" }
  | { type: "request"; text: string }
  | { type: "behind"; isBehind: boolean }
);

export type FromRoom =
  | { type: "ready" }
  /** Each message once, with all who get it. */
  | { type: "push"; messages: Map<Message, ClientId[]> }
  /** One for every request, in order; the text is null if no answer is due. */
  | { type: "answer"; client: ClientId; text: string | null };
