import { randomBytes } from "node:crypto";
import { renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { GameOptions } from "../../host/index.ts";
import { log } from "../log.ts";
import { CLOSE_CODES } from "../protocol/messages.ts";
import { makeFolder, namesIn } from "../storage/files.ts";
import { answerInLobby } from "./calls.ts";
import { newRecord, readRecord, type RoomRecord, writeRecord } from "./record.ts";
import { Room } from "./room.ts";

const DEFAULT_FOLDER = "default";
/** Between attempts to bring back a default room that has crashed. */
const REOPEN_EVERY_SECONDS = 5;

export interface LobbyOptions {
  dataFolder: string;
  /** The default room's id, and the beginning of every other's, by which a proxy tells servers apart. */
  serverName: string;
  ownerKey: string;
  game: GameOptions;
  maxRooms: number;
  idleSeconds: number;
}

/** All of a server's rooms. */
export class Lobby {
  readonly defaultRoom: Room;
  /** Of rooms that are gone, so that totals never fall. */
  readonly counts = { crashes: 0, pastTicks: 0 };
  readonly #rooms = new Map<string, Room>();
  readonly #watch = setInterval(() => this.#makeRounds(), 1000).unref();
  #seconds = 0;

  constructor(readonly options: LobbyOptions) {
    rmSync(this.#path("temporary"), { recursive: true, force: true });
    const folder = this.#path("rooms", DEFAULT_FOLDER);
    this.defaultRoom = this.#add(options.serverName, folder, readRecord(folder, "Main game"), false);
    for (const id of namesIn(this.#path("rooms"))) {
      const folder = this.#path("rooms", id);
      if (id !== DEFAULT_FOLDER && statSync(folder).isDirectory())
        this.#add(id, folder, readRecord(folder, id), false);
    }
  }

  /** The default room, then the others as they were made. */
  get rooms(): Room[] {
    const age = (room: Room): number => (room === this.defaultRoom ? 0 : room.record.createdMs);
    return [...this.#rooms.values()].sort((left, right) => age(left) - age(right));
  }

  find(id: string | null): Room | undefined {
    return id === null ? this.defaultRoom : this.#rooms.get(id);
  }

  /** Null if the server has all the rooms that it may. A temporary room is gone once it is idle. */
  create({
    name,
    seed,
    temporary = false,
  }: {
    name?: string;
    seed?: number;
    temporary?: boolean;
  }): Room | null {
    if (this.#rooms.size > this.options.maxRooms) return null;
    const id = `${this.options.serverName}-${randomBytes(6).toString("hex")}`;
    const folder = this.#path(temporary ? "temporary" : "rooms", id);
    const record = newRecord(name ?? `Room ${this.#rooms.size + 1}`, seed ?? this.options.game.seed);
    const room = this.#add(id, folder, writeRecord(folder, record), temporary);
    log.info({ roomId: id, temporary }, "Room created");
    return room;
  }

  /** A lasting room's folder is only moved, and can be moved back. */
  async delete(room: Room): Promise<void> {
    this.#rooms.delete(room.id);
    room.dismiss(CLOSE_CODES.unwelcome, "This room has been deleted.");
    await room.rest();
    this.counts.crashes += room.counts.crashes;
    this.counts.pastTicks += room.counts.pastTicks;
    if (room.temporary) rmSync(room.folder, { recursive: true, force: true });
    else {
      makeFolder(this.#path("deleted"));
      renameSync(room.folder, this.#path("deleted", room.id));
    }
    log.info({ roomId: room.id }, "Room deleted");
  }

  async close(): Promise<void> {
    clearInterval(this.#watch);
    await Promise.all(this.rooms.map((room) => (room.temporary ? this.delete(room) : room.rest())));
  }

  #add(id: string, folder: string, record: RoomRecord, temporary: boolean): Room {
    const { game } = this.options;
    const room = new Room({
      id,
      folder,
      record,
      game,
      temporary,
      answer: (...call) => answerInLobby(this, ...call),
    });
    this.#rooms.set(id, room);
    return room;
  }

  #makeRounds(): void {
    if (++this.#seconds % REOPEN_EVERY_SECONDS === 0) this.defaultRoom.wake();
    for (const room of this.#rooms.values()) {
      room.thread?.checkPulse();
      if (room === this.defaultRoom || room.tickets.length > 0) continue;
      if (++room.emptySeconds <= this.options.idleSeconds) continue;
      (room.temporary ? this.delete(room) : room.rest()).catch((error) =>
        log.error({ roomId: room.id, err: error }, "Cannot put an idle room away"),
      );
    }
  }

  #path(...names: string[]): string {
    return join(this.options.dataFolder, ...names);
  }
}
