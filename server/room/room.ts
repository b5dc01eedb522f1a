import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { GameOptions } from "../../host/index.ts";
import type { ClientId, FromRoom, RoomSetup, ToRoom } from "./mail.ts";

/** Longer than the slowest tick of the largest horde. */
const STALLED_AFTER_MS = 10_000;

/** A client, as a room sees it. */
export interface Guest {
  push(bytes: Uint8Array, isBinary: boolean): void;
  /** Called once for each request, in order; null if no answer is due. */
  answer(text: string | null): void;
}

/** A guest's line to the room. */
export interface Seat {
  request(text: string): void;
  setBehind(isBehind: boolean): void;
  leave(): void;
}

/** The hub's handle on one game, which runs with its heartbeat in a thread of its own. */
export class Room {
  /** Resolves with the error, if the game's thread ever dies of one. */
  readonly crashed: Promise<Error>;
  readonly #worker: Worker;
  readonly #lastBeat = new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
  readonly #guests = new Map<ClientId, Guest>();
  #nextClient = 1;

  /** Rejects as `createGame` does. */
  static async open(game: GameOptions): Promise<Room> {
    const room = new Room(game);
    await once(room.#worker, "message");
    return room;
  }

  private constructor(game: GameOptions) {
    const workerData: RoomSetup = { game, lastBeat: this.#lastBeat };
    this.#worker = new Worker(new URL("./worker.js", import.meta.url), { workerData });
    this.#worker.on("message", (mail: FromRoom) => this.#deliver(mail));
    this.crashed = new Promise((resolve) => this.#worker.on("error", resolve));
  }

  get isBeating(): boolean {
    return Date.now() - Number(Atomics.load(this.#lastBeat, 0)) < STALLED_AFTER_MS;
  }

  join(guest: Guest): Seat {
    const client = this.#nextClient++;
    const post = (mail: ToRoom): void => this.#worker.postMessage(mail);
    this.#guests.set(client, guest);
    post({ type: "join", client });
    return {
      request: (text) => post({ type: "request", client, text }),
      setBehind: (isBehind) => post({ type: "behind", client, isBehind }),
      leave: () => {
        this.#guests.delete(client);
        post({ type: "leave", client });
      },
    };
  }

  async close(): Promise<void> {
    await this.#worker.terminate();
  }

  #deliver(mail: FromRoom): void {
    if (mail.type === "answer") this.#guests.get(mail.client)?.answer(mail.text);
    if (mail.type !== "push") return;
    for (const [message, clients] of mail.messages) {
      const isBinary = typeof message !== "string";
      const bytes = isBinary ? message : Buffer.from(message);
      for (const client of clients) this.#guests.get(client)?.push(bytes, isBinary);
    }
  }
}
