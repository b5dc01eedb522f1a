import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { GameOptions } from "../../host/index.ts";
import { log } from "../common/log.ts";
import { MemoryAccount, newCounter } from "../common/memory-account.ts";
import { CLOSE_CODES } from "../protocol/messages.ts";
import { roomPeakMb } from "../room/room-memory.ts";
import { syncParentFolder, makeFolder, move, listFolder, remove } from "../storage/files.ts";
import { hashKey } from "../storage/access-keys.ts";
import { answerLobbyRequest } from "./request-handlers.ts";
import {
  newRoomKeys,
  newRoomRecord,
  readRoomRecord,
  type RoomRecord,
  writeRoomRecord,
} from "../storage/room-record.ts";
import { WAVE_CACHE_FILE } from "../storage/wave-cache.ts";
import { RoomHandle, type RoomHandleOptions } from "./room-handle.ts";
import { MOST_THREADS_BY_DEFAULT, shareCores, usableCores } from "./tick-threads.ts";

const DEFAULT_FOLDER = "default";
/** Between attempts to bring back a default room that has crashed. */
const REOPEN_EVERY_SECONDS = 5;

export interface LobbyOptions {
  dataFolder: string;
  /** The default room's id, and the beginning of every other's, by which a proxy tells servers apart. */
  serverName: string;
  ownerKey: string;
  game: GameOptions & { maxLiveEnemies: number };
  /** For every room. Unless it is given, the rooms with large hordes share the spare cores. */
  tickThreads?: number;
  maxRooms: number;
  idleSeconds: number;
}

export interface NewRoomOptions {
  name?: string;
  seed?: number;
  /** It is gone once it is idle. */
  temporary?: boolean;
  /** The room whose owner's link asks for it, unless the server's owner does. */
  parent?: RoomHandle;
  /** Writes the files that it begins with. */
  writeFiles?(folder: string): void;
}

/** All of a server's rooms. */
export class Lobby {
  readonly defaultRoom: RoomHandle;
  /** Of threads that have ended, so that totals never fall. */
  readonly counts = { crashes: 0, pastTicks: 0 };
  readonly #rooms = new Map<string, RoomHandle>();
  readonly #timer = setInterval(() => this.#checkRooms(), 1000).unref();
  readonly #promisedMb = newCounter();
  readonly #cores = usableCores();
  #seconds = 0;

  constructor(readonly options: LobbyOptions) {
    remove(this.#path("temporary"));
    makeFolder(this.#path("rooms", DEFAULT_FOLDER));
    this.defaultRoom = this.#load(options.serverName, this.#path("rooms", DEFAULT_FOLDER), "Main game");
    for (const id of listFolder(this.#path("rooms"))) {
      const folder = this.#path("rooms", id);
      try {
        if (id !== DEFAULT_FOLDER && statSync(folder).isDirectory()) this.#load(id, folder, id);
      } catch (error) {
        log.error({ folder, err: error }, "Left out a room that cannot be opened");
      }
    }
  }

  /** The default room, then the others as they were made. */
  get rooms(): RoomHandle[] {
    const age = (room: RoomHandle): number => (room === this.defaultRoom ? 0 : room.record.createdMs);
    return [...this.#rooms.values()].sort((left, right) => age(left) - age(right));
  }

  find(id: string | null): RoomHandle | undefined {
    return id === null ? this.defaultRoom : this.#rooms.get(id);
  }

  /** Whether one more room could be opened now, and fill its pool. */
  get hasMemoryForRoom(): boolean {
    return this.#newAccount().canAdd(roomPeakMb(this.options.game.maxLiveEnemies));
  }

  /** Unloads empty rooms before their time, the longest empty first, until another room fits or none is left. */
  async freeMemoryForRoom(): Promise<void> {
    for (const room of this.rooms.sort((left, right) => right.emptySeconds - left.emptySeconds)) {
      if (!room.thread || room === this.defaultRoom || room.clients.length > 0) continue;
      if (this.hasMemoryForRoom) return;
      await room.close();
    }
  }

  /** Null if the server has all the rooms that it may. The room is made whole or not at all. */
  create({ name, seed, temporary = false, parent, writeFiles }: NewRoomOptions): RoomHandle | null {
    const { maxRooms, serverName, ownerKey, game } = this.options;
    if (this.#rooms.size > maxRooms) return null;
    const id = `${serverName}-${randomBytes(6).toString("hex")}`;
    const madeWith = parent
      ? [...parent.record.madeWith, hashKey(parent.record.keys.owner)]
      : [hashKey(ownerKey)];
    const record = newRoomRecord(name ?? `Room ${this.#rooms.size + 1}`, seed ?? game.seed, madeWith);
    const draft = this.#path("temporary", id);
    const folder = temporary ? draft : this.#path("rooms", id);
    try {
      makeFolder(draft);
      writeRoomRecord(draft, record);
      writeFiles?.(draft);
      if (!temporary) move(draft, folder);
      syncParentFolder(folder);
    } catch (error) {
      for (const path of [draft, folder]) remove(path);
      throw error;
    }
    log.info({ roomId: id, temporary }, "Room created");
    return this.#add(id, folder, record, temporary);
  }

  /** The rooms that this room's owner's link has led to, however many rooms lie between. */
  descendantsOf(room: RoomHandle): RoomHandle[] {
    const keyHash = hashKey(room.record.keys.owner);
    return this.rooms.filter(({ record }) => record.madeWith.includes(keyHash));
  }

  /** Makes every link of these rooms anew, for the server's owner to hand out. */
  withdrawLinks(rooms: RoomHandle[]): void {
    for (const room of rooms)
      room.changeKeys({ keys: newRoomKeys(), madeWith: [hashKey(this.options.ownerKey)] });
  }

  /** A lasting room's folder is only moved, and can be moved back. If that fails, the room stays. */
  async delete(room: RoomHandle): Promise<void> {
    const bin = this.#path("deleted", room.id);
    if (!room.temporary) makeFolder(dirname(bin));
    this.#rooms.delete(room.id);
    room.disconnect(CLOSE_CODES.unwelcome, "This room has been deleted.");
    await room.close();
    try {
      if (room.temporary) remove(room.folder);
      else {
        // The link that led to it may be withdrawn before it is moved back.
        if (room.record.madeWith.length > 1) this.withdrawLinks([room]);
        remove(join(room.folder, WAVE_CACHE_FILE));
        move(room.folder, bin);
      }
    } catch (error) {
      this.#rooms.set(room.id, room);
      throw error;
    }
    log.info({ roomId: room.id }, "Room deleted");
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(this.rooms.map((room) => (room.temporary ? this.delete(room) : room.close())));
  }

  /**
   * A room without a sound record keeps its run, and gets this name and new links. So that a changed owner key
   * takes with it all that it gave, a room that was made with another gets new links too.
   */
  #load(id: string, folder: string, name: string): RoomHandle {
    if (this.#rooms.has(id))
      throw new Error("Its folder has the server's name, which is the default room's id.");
    const stored = readRoomRecord(folder) ?? newRoomRecord(name);
    const [madeWith, ownKey] = [stored.madeWith[0], hashKey(this.options.ownerKey)];
    if (madeWith === ownKey) return this.#add(id, folder, stored, false);

    const record = { ...stored, madeWith: [ownKey], keys: madeWith ? newRoomKeys() : stored.keys };
    try {
      writeRoomRecord(folder, record);
    } catch (error) {
      log.warn({ folder, err: error }, "Cannot store a room's links, so they may change at the next start");
    }
    return this.#add(id, folder, record, false);
  }

  #add(id: string, folder: string, record: RoomRecord, temporary: boolean): RoomHandle {
    const { tickThreads = Math.min(this.#cores, MOST_THREADS_BY_DEFAULT) } = this.options;
    const [game, account] = [{ ...this.options.game, tickThreads }, this.#newAccount()];
    const askLobby: RoomHandleOptions["askLobby"] = (room, access, request) =>
      answerLobbyRequest({ ...access, lobby: this, room }, request);
    const room = new RoomHandle({
      id,
      folder,
      record,
      game,
      account,
      temporary,
      counts: this.counts,
      askLobby,
    });
    this.#rooms.set(id, room);
    return room;
  }

  #newAccount(): MemoryAccount {
    return new MemoryAccount({ server: this.#promisedMb, room: newCounter() });
  }

  #shareCores(): void {
    const threads = this.rooms.flatMap(({ thread }) => thread ?? []);
    const shares = shareCores(
      this.#cores,
      threads.map((thread) => thread.measureLoad()),
    );
    threads.forEach((thread, index) => thread.allowThreads(this.options.tickThreads ?? shares[index] ?? 1));
  }

  #checkRooms(): void {
    this.#shareCores();
    if (++this.#seconds % REOPEN_EVERY_SECONDS === 0) this.defaultRoom.open();
    for (const room of this.#rooms.values()) {
      room.thread?.checkHeartbeat();
      if (room === this.defaultRoom || room.clients.length > 0) continue;
      if (++room.emptySeconds <= this.options.idleSeconds) continue;
      (room.temporary ? this.delete(room) : room.close()).catch((error) =>
        log.error({ roomId: room.id, err: error }, "Cannot put an idle room away"),
      );
    }
  }

  #path(...names: string[]): string {
    return join(this.options.dataFolder, ...names);
  }
}
