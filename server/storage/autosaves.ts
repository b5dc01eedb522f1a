import { join } from "node:path";
import { type Checkpoint, CHECKPOINT_FORMAT } from "./checkpoint-format.ts";
import { listFolder, remove, writeAtomically } from "./files.ts";
import { encodeRecord, readRecordFile } from "./checksummed-records.ts";

/** The last planning state, and the one before it. */
const SAVES_KEPT = 2;

export interface Autosave {
  /** The journal's count when it was taken. */
  sequence: number;
  checkpoint: Checkpoint;
}

export class Autosaves {
  /** Whether `read` has met a damaged one. */
  wasDamaged = false;

  constructor(private readonly roomFolder: string) {}

  /** Newest first. The damaged are set aside. */
  read(): Autosave[] {
    return this.#sequences().flatMap((sequence) => {
      const checkpoint = readRecordFile(CHECKPOINT_FORMAT, this.#path(sequence));
      if (checkpoint) return [{ sequence, checkpoint }];
      this.wasDamaged = true;
      return [];
    });
  }

  write({ sequence, checkpoint }: Autosave): void {
    writeAtomically(this.#path(sequence), encodeRecord(CHECKPOINT_FORMAT, checkpoint));
    for (const old of this.#sequences().slice(SAVES_KEPT)) remove(this.#path(old));
  }

  #sequences(): number[] {
    const numbers = listFolder(this.roomFolder).map((name) => Number(/^save-(\d+)\.json$/.exec(name)?.[1]));
    return numbers.filter(Number.isInteger).sort((left, right) => right - left);
  }

  #path(sequence: number): string {
    return join(this.roomFolder, `save-${sequence}.json`);
  }
}
