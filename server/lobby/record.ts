/** What the lobby knows of a room without opening it. */
import { join } from "node:path";
import { z } from "zod";
import { newKey } from "../storage/data-folder.ts";
import { makeFolder, readIfThere, seal, setAside, unseal, writeAtomically } from "../storage/files.ts";

const recordShape = z.object({
  name: z.string(),
  createdMs: z.number(),
  /** Of its first run. */
  seed: z.int().optional(),
  wave: z.int().nullable(),
  keys: z.object({ owner: z.string(), player: z.string(), spectator: z.string() }),
});

export type RoomRecord = z.infer<typeof recordShape>;

export function newRecord(name: string, seed?: number): RoomRecord {
  const keys = { owner: newKey(), player: newKey(), spectator: newKey() };
  return { name, createdMs: Date.now(), seed, wave: null, keys };
}

export function writeRecord(roomFolder: string, record: RoomRecord): RoomRecord {
  makeFolder(roomFolder);
  writeAtomically(join(roomFolder, "room.json"), seal(record));
  return record;
}

/** A room whose record is missing or damaged keeps its run, and gets this name and new links. */
export function readRecord(roomFolder: string, name: string): RoomRecord {
  const path = join(roomFolder, "room.json");
  const text = readIfThere(path);
  const record = text === null ? null : unseal(text, recordShape);
  if (text !== null && !record) setAside(path);
  return record ?? writeRecord(roomFolder, newRecord(name));
}
