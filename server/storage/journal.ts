import { appendFileSync, existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { WaveReport } from "../../host/index.ts";
import { checkpointShape } from "./checkpoint.ts";
import { readIfExists, seal, setFileAside, unseal, writeAtomically } from "./files.ts";

const headingShape = z.object({
  /** How many entries the room had written before. Saves are numbered by the same count. */
  sequence: z.int(),
  rules: z.string(),
  maxLiveEnemies: z.int(),
  checkpoint: checkpointShape,
  /** On the run's last wave. */
  report: z.custom<WaveReport>((report) => typeof report === "object" && report !== null).optional(),
});

/** A command at its tick or, without a method, how far play has come. Only a clean close gives a speed. */
const entryShape = z.object({
  tick: z.int(),
  method: z.string().optional(),
  params: z.unknown().optional(),
  speed: z.number().optional(),
});

export type JournalHeader = z.infer<typeof headingShape>;
export type JournalEntry = z.infer<typeof entryShape>;

export interface JournalContents extends JournalHeader {
  entries: JournalEntry[];
}

const journalIn = (roomFolder: string): string => join(roomFolder, "journal.jsonl");

/** The wave that a room stands on, since a journal begins anew with each. Null without a sound journal. */
export function storedWave(roomFolder: string): number | null {
  const [heading = ""] = readIfExists(journalIn(roomFolder))?.split("\n", 1) ?? [];
  return unseal(heading, headingShape)?.checkpoint.save.currentWave ?? null;
}

/** A checkpoint and all that has happened since, a line for each entry. It begins anew at each wave's end. */
export class Journal {
  /** Whether `read` has met a damaged line. */
  wasDamaged = false;
  readonly #path: string;
  #sequence = 0;
  #bytes = 0;
  /** A beginning that is not on disk yet. */
  #unwritten: string | null = null;
  #keepsOld = false;

  constructor(roomFolder: string) {
    this.#path = journalIn(roomFolder);
  }

  get sequence(): number {
    return this.#sequence;
  }

  /** Up to the first damaged line; null if there is no sound heading. A damaged file is kept. */
  read(): JournalContents | null {
    const text = readIfExists(this.#path);
    if (text === null) return null;
    const [first = "", ...lines] = text.trimEnd().split("\n");
    const heading = unseal(first, headingShape);
    const entries = lines.map((line) => unseal(line, entryShape));
    const damagedAt = entries.indexOf(null);
    this.wasDamaged = !heading || damagedAt >= 0;
    if (this.wasDamaged) this.keepOld();
    return (
      heading && {
        ...heading,
        entries: entries.slice(0, damagedAt < 0 ? undefined : damagedAt) as JournalEntry[],
      }
    );
  }

  /** The file that is there now will be set aside before it is replaced. */
  keepOld(): void {
    this.#keepsOld = existsSync(this.#path);
  }

  /** It is written by the next `flush` or `append`. */
  begin({ entries, ...heading }: JournalContents): void {
    this.#unwritten = [heading, ...entries].map(seal).join("");
    this.#sequence = heading.sequence + entries.length;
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
    const line = seal(entry);
    try {
      appendFileSync(this.#path, line, { flush: entry.method !== undefined || entry.speed !== undefined });
    } catch (error) {
      truncateSync(this.#path, this.#bytes);
      throw error;
    }
    this.#bytes += Buffer.byteLength(line);
    this.#sequence++;
  }
}
