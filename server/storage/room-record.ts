/** What the lobby knows of a room without opening it. */
import { join } from "node:path";
import { z } from "zod";
import { readIfExists, seal, setFileAside, unseal, writeAtomically } from "./files.ts";
import { newKey } from "./keys.ts";

const recordShape = z.object({
  name: z.string(),
  createdMs: z.number(),
  /** Of its first run. */
  seed: z.int().optional(),
  keys: z.object({ owner: z.string(), player: z.string(), spectator: z.string() }),
  /** Digests of the keys that led to this room, from the server owner's on. Withdrawing one withdraws these too. */
  madeWith: z.array(z.string()).default([]),
});

export type RoomRecord = z.infer<typeof recordShape>;

export const newRoomKeys = (): RoomRecord["keys"] => ({
  owner: newKey(),
  player: newKey(),
  spectator: newKey(),
});

export function newRoomRecord(name: string, seed?: number, madeWith: string[] = []): RoomRecord {
  return { name, createdMs: Date.now(), seed, keys: newRoomKeys(), madeWith };
}

export function writeRoomRecord(roomFolder: string, record: RoomRecord): RoomRecord {
  writeAtomically(join(roomFolder, "room.json"), seal(record));
  return record;
}

/** Null if it is missing or damaged. */
export function readRoomRecord(roomFolder: string): RoomRecord | null {
  const path = join(roomFolder, "room.json");
  const text = readIfExists(path);
  const record = text === null ? null : unseal(text, recordShape);
  if (text !== null && !record) setFileAside(path);
  return record;
}
