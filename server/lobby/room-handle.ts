import type { GameOptions } from "../../host/index.ts";
import { log } from "../common/log.ts";
import { DISCONNECTED, type Reply } from "../protocol/calls.ts";
import { CLOSE_CODES } from "../protocol/messages.ts";
import type { ClientId, MessageFromRoom, Permissions } from "../room/worker-messages.ts";
import { storedWave } from "../storage/journal.ts";
import { type RoomRecord, writeRoomRecord } from "../storage/room-record.ts";
import { RoomThread } from "./room-thread.ts";

/** A client, as a room sees it. */
export interface ClientConnection {
  push(bytes: Uint8Array, isBinary: boolean): void;
  /** Called once for each request; null if no answer is due. */
  answer(text: string | null): void;
  close(code: number, sentence: string): void;
}

/** A guest's line to the room. */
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
  game: GameOptions;
  temporary: boolean;
  answer(room: RoomHandle, ticket: ClientAccess, method: string, params: unknown): Promise<Reply>;
}

/** A room, in memory or not. Its thread starts with the first guest, and again after a rest or a crash. */
export class RoomHandle {
  readonly id: string;
  readonly folder: string;
  readonly temporary: boolean;
  record: RoomRecord;
  thread: RoomThread | null = null;
  emptySeconds = 0;
  readonly counts = { crashes: 0, pastTicks: 0 };
  readonly #guests = new Map<ClientId, { guest: ClientConnection; ticket: ClientAccess }>();
  #resting: Promise<void> | null = null;
  #nextClient = 1;
  /** As its files have it; undefined until someone asks. */
  #storedWave: number | null | undefined;

  constructor(private readonly options: RoomHandleOptions) {
    ({ id: this.id, folder: this.folder, temporary: this.temporary, record: this.record } = options);
  }

  get tickets(): ClientAccess[] {
    return [...this.#guests.values()].map(({ ticket }) => ticket);
  }

  get wave(): number | null {
    const played = this.thread?.stat("wave");
    if (played) return played;
    try {
      return (this.#storedWave ??= storedWave(this.folder));
    } catch {
      // The list must not fail for one room. Opening that room tells what is wrong.
      return null;
    }
  }

  open(): RoomThread {
    if (this.thread) return this.thread;
    const { id: roomId, folder, record } = this;
    const game = { ...this.options.game, seed: record.seed ?? this.options.game.seed };
    const thread = new RoomThread({ roomId, name: record.name, folder, game }, (mail) =>
      this.#deliver(thread, mail),
    );
    void thread.ended.then((error) => this.#ended(thread, error));
    log.info({ roomId }, "Room opened");
    return (this.thread = thread);
  }

  join(guest: ClientConnection, ticket: ClientAccess): RoomChannel {
    const [client, thread] = [this.#nextClient++, this.open()];
    const { role, ownsServer } = ticket;
    this.#guests.set(client, { guest, ticket });
    this.emptySeconds = 0;
    thread.post({ type: "join", client, pass: { role, ownsServer } });
    return {
      request: (text) => this.#guests.has(client) && thread.post({ type: "request", client, text }),
      setBehind: (isBehind) => thread.post({ type: "behind", client, isBehind }),
      setAway: (isAway) => thread.post({ type: "away", client, isAway }),
      leave: () => this.#guests.delete(client) && thread.post({ type: "leave", client }),
    };
  }

  /** Whoever came by a key that has changed is shown out. */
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
  disconnect(code: number, sentence: string, who: (ticket: ClientAccess) => boolean = () => true): void {
    for (const [client, { guest, ticket }] of this.#guests) {
      if (!who(ticket)) continue;
      this.#guests.delete(client);
      this.thread?.post({ type: "leave", client });
      guest.close(code, sentence);
    }
  }

  /** Saves, and leaves memory. */
  async close(): Promise<void> {
    this.#resting ??= this.thread?.close() ?? null;
    await this.#resting;
  }

  /** Resolves once no thread is still saving, so that a guest may join. */
  async whenNotClosing(): Promise<void> {
    await this.#resting;
  }

  #ended(thread: RoomThread, error: Error | null): void {
    this.thread = this.#resting = null;
    this.#storedWave = undefined;
    this.counts.pastTicks += thread.stat("ticks");
    if (error) {
      this.counts.crashes++;
      log.error({ roomId: this.id, err: error }, "Room crashed");
      this.disconnect(CLOSE_CODES.crashed, "The room has crashed, and will come back from its last save.");
    } else log.info({ roomId: this.id }, "Room closed");
  }

  #deliver(thread: RoomThread, mail: MessageFromRoom): void {
    if (mail.type === "answer") this.#guests.get(mail.client)?.guest.answer(mail.text);
    else if (mail.type === "question") {
      const { question, client, method, params } = mail;
      const ticket = this.#guests.get(client)?.ticket;
      const replied = ticket
        ? this.options.answer(this, ticket, method, params)
        : Promise.resolve(DISCONNECTED);
      void replied.then((reply) => thread.post({ type: "reply", question, reply }));
    } else if (mail.type === "push") {
      for (const [message, clients] of mail.messages) {
        const isBinary = typeof message !== "string";
        const bytes = isBinary ? message : Buffer.from(message);
        for (const client of clients) this.#guests.get(client)?.guest.push(bytes, isBinary);
      }
    }
  }
}
