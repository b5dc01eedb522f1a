import type { Speed } from "../../host/index.ts";
import type { TokenBucket } from "../common/token-bucket.ts";
import type { Person } from "../protocol/rooms.ts";
import type { GameStore } from "../storage/room-store.ts";
import type { BroadcastCache } from "../stream/broadcast-cache.ts";
import type { ClientStream } from "../stream/client-stream.ts";
import type { BackgroundJobs } from "./background-jobs.ts";
import type { Presence } from "./presence.ts";
import type { RoomMemory } from "./room-memory.ts";
import type { AskLobby, ClientId, Permissions } from "./worker-messages.ts";

/** What a room keeps for each connected client. */
export interface RoomClient {
  readonly id: ClientId;
  person: Person;
  readonly permissions: Permissions;
  readonly stream: ClientStream;
  readonly callLimit: TokenBucket;
  /** While its socket is open but answers no ping: the game's speed when it fell silent. */
  awayAtSpeed: Speed | null;
  /** While it waits for a seek: the messages that it has sent since, which must follow it. */
  heldMessages: string[] | null;
}

/** What the calls of one message may use, and what they have done so far. */
export interface CallContext {
  client: RoomClient;
  store: GameStore;
  cache: BroadcastCache;
  presence: Presence;
  jobs: BackgroundJobs;
  memory: RoomMemory;
  /** In milliseconds. */
  routeBudget: TokenBucket;
  askLobby: AskLobby;
  /** True once the heartbeats have brought a replay to the tick that it is making for; false if that is cancelled. */
  waitForSeek(): Promise<boolean>;
  cancelSeekWait(): void;
  inBatch: boolean;
  gaveCommand: boolean;
  tookSnapshot: boolean;
}
