/** What the lobby knows of a room without opening it. */
import { join } from "node:path";
import { z } from "zod";
import { writeAtomically } from "./files.ts";
import { encodeRecord, readRecordFile } from "./checksummed-records.ts";
import { newKey } from "./access-keys.ts";

const recordSchema = z.object({
  name: z.string(),
  createdMs: z.number(),
  /** Of its first run. */
  seed: z.int().optional(),
  keys: z.object({ owner: z.string(), player: z.string(), spectator: z.string() }),
  /** Hashes of the keys that led to this room, from the server owner's on. Withdrawing one withdraws these too. */
  madeWith: z.array(z.string()),
});

export type RoomRecord = z.infer<typeof recordSchema>;

const ROOM_FORMAT = { schema: recordSchema, migrations: [(old: object) => ({ madeWith: [], ...old })] };

/** A folder that holds this file is a replay's room. */
export const REPLAY_FILE = "replay.json";

export function newRoomKeys(): RoomRecord["keys"] {
  return { owner: newKey(), player: newKey(), spectator: newKey() };
}

export function newRoomRecord(name: string, seed?: number, madeWith: string[] = []): RoomRecord {
  return { name, createdMs: Date.now(), seed, keys: newRoomKeys(), madeWith };
}

export function writeRoomRecord(roomFolder: string, record: RoomRecord): RoomRecord {
  writeAtomically(join(roomFolder, "room.json"), encodeRecord(ROOM_FORMAT, record));
  return record;
}

/** Null if it is missing or damaged. */
export function readRoomRecord(roomFolder: string): RoomRecord | null {
  return readRecordFile(ROOM_FORMAT, join(roomFolder, "room.json"));
}
