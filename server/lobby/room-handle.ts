import type { GameOptions } from "../../host/index.ts";
import { log } from "../common/log.ts";
import type { MemoryAccount } from "../common/memory-account.ts";
import { DISCONNECTED, type Reply } from "../protocol/calls.ts";
import { CLOSE_CODES } from "../protocol/messages.ts";
import { roomPeakMb } from "../room/room-memory.ts";
import type { ClientId, LobbyRequest, MessageFromRoom, Permissions } from "../room/worker-messages.ts";
import { waveNumberOnDisk } from "../storage/journal.ts";
import { NewerReleaseError } from "../storage/checksummed-records.ts";
import { type RoomRecord, writeRoomRecord } from "../storage/room-record.ts";
import { RoomThread } from "./room-thread.ts";

/** A client, as a room sees it. */
export interface ClientConnection {
  push(bytes: Uint8Array, isBinary: boolean): void;
  /** Called once for each request; null if no answer is due. */
  answer(text: string | null): void;
  close(code: number, sentence: string): void;
}

/** What a client's connection tells its room. */
export interface RoomChannel {
  request(text: string): void;
  setBehind(isBehind: boolean): void;
  setAway(isAway: boolean): void;
  leave(): void;
}

export interface ClientAccess extends Permissions {
  /** What the links that this client asks for begin with. */
  origin: string;
}

export interface RoomHandleOptions {
  id: string;
  folder: string;
  record: RoomRecord;
  game: GameOptions & { maxLiveEnemies: number };
  account: MemoryAccount;
  temporary: boolean;
  /** The whole server's, which each room adds to when its thread ends. */
  counts: { crashes: number; pastTicks: number };
  askLobby(room: RoomHandle, access: ClientAccess, request: LobbyRequest): Promise<Reply>;
}

interface ConnectedClient extends ClientAccess {
  connection: ClientConnection;
  isAway: boolean;
}

/** A room, in memory or not. Its thread starts with the first client, and again after it has closed or crashed. */
export class RoomHandle {
  readonly id: string;
  readonly folder: string;
  readonly temporary: boolean;
  record: RoomRecord;
  thread: RoomThread | null = null;
  emptySeconds = 0;
  readonly #clients = new Map<ClientId, ConnectedClient>();
  #closing: Promise<void> | null = null;
  #nextClient = 1;
  /** As its files have it, once read. */
  #waveNumberOnDisk: number | null = null;

  constructor(private readonly options: RoomHandleOptions) {
    ({ id: this.id, folder: this.folder, temporary: this.temporary, record: this.record } = options);
  }

  get clients(): ConnectedClient[] {
    return [...this.#clients.values()];
  }

  get wave(): number | null {
    const played = this.thread?.stat("wave");
    if (played) return played;
    try {
      return (this.#waveNumberOnDisk ??= waveNumberOnDisk(this.folder));
    } catch {
      // The list must not fail for one room. Opening that room tells what is wrong.
      return null;
    }
  }

  open(): RoomThread {
    if (this.thread) return this.thread;
    const { id: roomId, folder, record } = this;
    const game = { ...this.options.game, seed: record.seed ?? this.options.game.seed };
    const { account } = this.options;
    // It may have been left in a wave of any size. Once it is open, it says what it needs.
    account.set(roomPeakMb(game.maxLiveEnemies));
    const thread = new RoomThread(
      { roomId, name: record.name, folder, game, memory: account.counters },
      (message) => this.#deliver(thread, message),
    );
    void thread.ended.then((error) => this.#ended(thread, error));
    log.info({ roomId }, "Room opened");
    return (this.thread = thread);
  }

  join(connection: ClientConnection, access: ClientAccess): RoomChannel {
    const [client, thread] = [this.#nextClient++, this.open()];
    const { role, ownsServer } = access;
    const connected = { ...access, connection, isAway: false };
    this.#clients.set(client, connected);
    this.emptySeconds = 0;
    thread.post({ type: "join", client, permissions: { role, ownsServer } });
    return {
      request: (text) => this.#clients.has(client) && thread.post({ type: "request", client, text }),
      setBehind: (isBehind) => thread.post({ type: "behind", client, isBehind }),
      setAway(isAway) {
        connected.isAway = isAway;
        thread.post({ type: "away", client, isAway });
      },
      leave: () => this.#clients.delete(client) && thread.post({ type: "leave", client }),
    };
  }

  rename(name: string): void {
    this.record = writeRoomRecord(this.folder, { ...this.record, name });
  }

  /** Whoever came by a key that has changed is disconnected. */
  changeKeys(change: Pick<RoomRecord, "keys"> & Partial<RoomRecord>): void {
    const { keys } = this.record;
    this.record = writeRoomRecord(this.folder, { ...this.record, ...change });
    this.disconnect(
      CLOSE_CODES.unwelcome,
      "This link no longer works. Ask the room's owner for the new one.",
      ({ role, ownsServer }) => !ownsServer && keys[role] !== change.keys[role],
    );
  }

  /** Nothing more that they send is heard. */
  disconnect(code: number, sentence: string, who: (access: ClientAccess) => boolean = () => true): void {
    for (const [client, connected] of this.#clients) {
      if (!who(connected)) continue;
      this.#clients.delete(client);
      this.thread?.post({ type: "leave", client });
      connected.connection.close(code, sentence);
    }
  }

  /** Saves, and leaves memory. */
  async close(): Promise<void> {
    this.#closing ??= this.thread?.close() ?? null;
    await this.#closing;
  }

  /** Resolves once no thread is still saving, so that a client may join. */
  async whenNotClosing(): Promise<void> {
    await this.#closing;
  }

  #ended(thread: RoomThread, error: Error | null): void {
    this.thread = this.#closing = null;
    this.#waveNumberOnDisk = null;
    this.options.account.set(0);
    this.options.counts.pastTicks += thread.stat("ticks");
    if (error instanceof NewerReleaseError) {
      log.error({ roomId: this.id }, error.message);
      this.disconnect(CLOSE_CODES.unwelcome, error.message);
    } else if (error) {
      this.options.counts.crashes++;
      log.error({ roomId: this.id, err: error }, "Room crashed");
      this.disconnect(CLOSE_CODES.crashed, "The room has crashed, and will come back from its last save.");
    } else log.info({ roomId: this.id }, "Room closed");
  }

  #deliver(thread: RoomThread, message: MessageFromRoom): void {
    if (message.type === "answer") this.#clients.get(message.client)?.connection.answer(message.text);
    else if (message.type === "lobbyRequest") {
      const { id, client, request } = message;
      const access = this.#clients.get(client);
      const replied = access ? this.options.askLobby(this, access, request) : Promise.resolve(DISCONNECTED);
      void replied.then((reply) => thread.post({ type: "lobbyReply", id, reply }));
    } else if (message.type === "push") {
      for (const [pushed, clients] of message.messages) {
        const isBinary = typeof pushed !== "string";
        const bytes = isBinary ? pushed : Buffer.from(pushed);
        for (const client of clients) this.#clients.get(client)?.connection.push(bytes, isBinary);
      }
    }
  }
}
