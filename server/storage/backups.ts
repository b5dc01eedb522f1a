import { join } from "node:path";
import { MAX_BACKUPS } from "../common/limits.ts";
import type { Backup } from "../protocol/rooms.ts";
import { type Checkpoint, CHECKPOINT_FORMAT } from "./checkpoint-format.ts";
import { makeFolder, listFolder, remove, writeAtomically } from "./files.ts";
import { encodeRecord, readRecordFile } from "./checksummed-records.ts";

/** The runs that a room has replaced. A file's name says all that a list of them shows. */
export class Backups {
  readonly #folder: string;

  constructor(roomFolder: string) {
    this.#folder = join(roomFolder, "backups");
  }

  /** Newest first. */
  list(): Backup[] {
    return listFolder(this.#folder)
      .reverse()
      .flatMap((name) => {
        const [, backupId, atMs, wave, seed] = /^((\d+)-wave(\d+)-seed(\d+))\.json$/.exec(name) ?? [];
        return backupId ? [{ backupId, atMs: Number(atMs), wave: Number(wave), seed: Number(seed) }] : [];
      });
  }

  /** What one more would push out: the least advanced, so that short runs take only each other's place. */
  surplus(): Backup[] {
    return this.list()
      .sort((left, right) => right.wave - left.wave)
      .slice(MAX_BACKUPS - 1);
  }

  add(checkpoint: Checkpoint): void {
    const surplus = this.surplus();
    const atMs = Math.max(Date.now(), (this.list()[0]?.atMs ?? 0) + 1);
    const { currentWave, seed } = checkpoint.save;
    makeFolder(this.#folder);
    const path = this.#path(`${atMs}-wave${currentWave}-seed${seed}`);
    writeAtomically(path, encodeRecord(CHECKPOINT_FORMAT, checkpoint));
    for (const { backupId } of surplus) remove(this.#path(backupId));
  }

  /** Null if there is no such backup, or it is damaged. */
  read(backupId: string): Checkpoint | null {
    if (!this.list().some((backup) => backup.backupId === backupId)) return null;
    return readRecordFile(CHECKPOINT_FORMAT, this.#path(backupId));
  }

  #path(backupId: string): string {
    return join(this.#folder, `${backupId}.json`);
  }
}
