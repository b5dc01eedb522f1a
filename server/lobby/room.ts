import type { GameOptions } from "../../host/index.ts";
import { log } from "../log.ts";
import { DISCONNECTED, type Reply } from "../protocol/calls.ts";
import { CLOSE_CODES } from "../protocol/messages.ts";
import type { ClientId, FromRoom, Pass } from "../room/mail.ts";
import { storedWave } from "../storage/journal.ts";
import { type RoomRecord, writeRecord } from "./record.ts";
import { RoomThread } from "./thread.ts";

/** A client, as a room sees it. */
export interface Guest {
  push(bytes: Uint8Array, isBinary: boolean): void;
  /** Called once for each request; null if no answer is due. */
  answer(text: string | null): void;
  hangUp(code: number, sentence: string): void;
}

/** A guest's line to the room. */
export interface Seat {
  request(text: string): void;
  setBehind(isBehind: boolean): void;
  setAway(isAway: boolean): void;
  leave(): void;
}

export interface Ticket extends Pass {
  /** What the links that this client asks for begin with. */
  origin: string;
}

export interface RoomOptions {
  id: string;
  folder: string;
  record: RoomRecord;
  game: GameOptions;
  temporary: boolean;
  answer(room: Room, ticket: Ticket, method: string, params: unknown): Promise<Reply>;
}

/** A room, in memory or not. Its thread starts with the first guest, and again after a rest or a crash. */
export class Room {
  readonly id: string;
  readonly folder: string;
  readonly temporary: boolean;
  record: RoomRecord;
  thread: RoomThread | null = null;
  emptySeconds = 0;
  readonly counts = { crashes: 0, pastTicks: 0 };
  readonly #guests = new Map<ClientId, { guest: Guest; ticket: Ticket }>();
  #resting: Promise<void> | null = null;
  #nextClient = 1;
  /** As its files have it; undefined until someone asks. */
  #storedWave: number | null | undefined;

  constructor(private readonly options: RoomOptions) {
    ({ id: this.id, folder: this.folder, temporary: this.temporary, record: this.record } = options);
  }

  get tickets(): Ticket[] {
    return [...this.#guests.values()].map(({ ticket }) => ticket);
  }

  get wave(): number | null {
    const played = this.thread?.gauge("wave");
    if (played) return played;
    try {
      return (this.#storedWave ??= storedWave(this.folder));
    } catch {
      // The list must not fail for one room. Opening that room tells what is wrong.
      return null;
    }
  }

  wake(): RoomThread {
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

  join(guest: Guest, ticket: Ticket): Seat {
    const [client, thread] = [this.#nextClient++, this.wake()];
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
  rekey(change: Pick<RoomRecord, "keys"> & Partial<RoomRecord>): void {
    const { keys } = this.record;
    this.record = writeRecord(this.folder, { ...this.record, ...change });
    this.dismiss(
      CLOSE_CODES.unwelcome,
      "This link no longer works. Ask the room's owner for the new one.",
      ({ role, ownsServer }) => !ownsServer && keys[role] !== change.keys[role],
    );
  }

  /** Nothing more that they send is heard. */
  dismiss(code: number, sentence: string, who: (ticket: Ticket) => boolean = () => true): void {
    for (const [client, { guest, ticket }] of this.#guests) {
      if (!who(ticket)) continue;
      this.#guests.delete(client);
      this.thread?.post({ type: "leave", client });
      guest.hangUp(code, sentence);
    }
  }

  /** Saves, and leaves memory. */
  async rest(): Promise<void> {
    this.#resting ??= this.thread?.close() ?? null;
    await this.#resting;
  }

  /** Resolves once no thread is still saving, so that a guest may join. */
  async settled(): Promise<void> {
    await this.#resting;
  }

  #ended(thread: RoomThread, error: Error | null): void {
    this.thread = this.#resting = null;
    this.#storedWave = undefined;
    this.counts.pastTicks += thread.gauge("ticks");
    if (error) {
      this.counts.crashes++;
      log.error({ roomId: this.id, err: error }, "Room crashed");
      this.dismiss(CLOSE_CODES.crashed, "The room has crashed, and will come back from its last save.");
    } else log.info({ roomId: this.id }, "Room closed");
  }

  #deliver(thread: RoomThread, mail: FromRoom): void {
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
