import { appendFileSync, existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { z } from "zod";
import type { WaveReport } from "../../host/index.ts";
import { CHECKPOINT_FORMAT } from "./checkpoint-format.ts";
import { readIfExists, setFileAside, writeAtomically } from "./files.ts";
import { decodeRecord, encodeRecord } from "./checksummed-records.ts";

const headerSchema = z.object({
  /** How many entries the room had written before. Saves are numbered by the same count. */
  sequence: z.int(),
  rules: z.string(),
  maxLiveEnemies: z.int(),
  checkpoint: CHECKPOINT_FORMAT.schema,
  /** On the run's last wave. */
  report: z.custom<WaveReport>((report) => typeof report === "object" && report !== null).optional(),
});

/** A command at its tick or, without a method, how far play has come. Only a clean close gives a speed. */
const entrySchema = z.object({
  tick: z.int(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  speed: z.number().optional(),
});

const HEADER_FORMAT = { schema: headerSchema, migrations: [] };
const ENTRY_FORMAT = { schema: entrySchema, migrations: [] };

type JournalHeader = z.infer<typeof headerSchema>;
export type JournalEntry = z.infer<typeof entrySchema>;

export interface JournalContents extends JournalHeader {
  entries: JournalEntry[];
}

export const startsWave = ({ method }: JournalEntry): boolean => method === "wave.start_next";

/** Stands for the entries from the latest start of a wave on. */
export interface FightMark {
  entries: number;
  digest: number;
}

const NO_ENTRIES: FightMark = { entries: 0, digest: 0 };

export function fightMarkOf(entries: JournalEntry[], before = NO_ENTRIES): FightMark {
  return entries.reduce((mark, entry) => {
    const { entries, digest } = startsWave(entry) ? NO_ENTRIES : mark;
    return {
      entries: entries + 1,
      digest: crc32(JSON.stringify([entry.tick, entry.method, entry.params]), digest),
    };
  }, before);
}

const journalPath = (roomFolder: string): string => join(roomFolder, "journal.jsonl");

/** The wave that a room stands on, since a journal begins anew with each. Null without a sound journal. */
export function waveNumberOnDisk(roomFolder: string): number | null {
  const [header = ""] = readIfExists(journalPath(roomFolder))?.split("\n", 1) ?? [];
  return decodeRecord(HEADER_FORMAT, header)?.checkpoint.save.currentWave ?? null;
}

/** A checkpoint and all that has happened since, a line for each entry. It begins anew at each wave's end. */
export class Journal {
  /** Whether `read` has met a damaged line. */
  wasDamaged = false;
  readonly #path: string;
  #sequence = 0;
  #fightMark = NO_ENTRIES;
  #bytes = 0;
  /** A beginning that is not on disk yet. */
  #unwritten: string | null = null;
  #keepsOld = false;

  constructor(roomFolder: string) {
    this.#path = journalPath(roomFolder);
  }

  get sequence(): number {
    return this.#sequence;
  }

  get fightMark(): FightMark {
    return this.#fightMark;
  }

  /** Up to the first damaged line; null if there is no sound header. A damaged file is kept. */
  read(): JournalContents | null {
    const text = readIfExists(this.#path);
    if (text === null) return null;
    const [first = "", ...lines] = text.trimEnd().split("\n");
    const header = decodeRecord(HEADER_FORMAT, first);
    const entries = lines.map((line) => decodeRecord(ENTRY_FORMAT, line));
    const damagedAt = entries.indexOf(null);
    this.wasDamaged = !header || damagedAt >= 0;
    if (this.wasDamaged) this.keepOld();
    return (
      header && {
        ...header,
        entries: entries.slice(0, damagedAt < 0 ? undefined : damagedAt) as JournalEntry[],
      }
    );
  }

  /** The file that is there now will be set aside before it is replaced. */
  keepOld(): void {
    this.#keepsOld = existsSync(this.#path);
  }

  /** It is written by the next `flush` or `append`. */
  begin({ entries, ...header }: JournalContents): void {
    const lines = entries.map((entry) => encodeRecord(ENTRY_FORMAT, entry));
    this.#unwritten = encodeRecord(HEADER_FORMAT, header) + lines.join("");
    this.#sequence = header.sequence + entries.length;
    this.#fightMark = fightMarkOf(entries);
  }

  flush(): void {
    if (this.#unwritten === null) return;
    if (this.#keepsOld) setFileAside(this.#path, "copy");
    this.#keepsOld = false;
    writeAtomically(this.#path, this.#unwritten);
    this.#bytes = Buffer.byteLength(this.#unwritten);
    this.#unwritten = null;
  }

  /** All or nothing. It waits for the disk to confirm a command; a tick mark only has to outlive the process. */
  append(entry: JournalEntry): void {
    this.flush();
    const line = encodeRecord(ENTRY_FORMAT, entry);
    try {
      appendFileSync(this.#path, line, { flush: entry.method !== undefined || entry.speed !== undefined });
    } catch (error) {
      truncateSync(this.#path, this.#bytes);
      throw error;
    }
    this.#bytes += Buffer.byteLength(line);
    this.#sequence++;
    this.#fightMark = fightMarkOf([entry], this.#fightMark);
  }
}
