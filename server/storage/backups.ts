import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { MAX_BACKUPS } from "../limits.ts";
import type { Backup } from "../protocol/rooms.ts";
import { type Checkpoint, checkpointShape } from "./checkpoint.ts";
import { makeFolder, namesIn, seal, setAside, unseal, writeAtomically } from "./files.ts";

/** The runs that a room has replaced. A file's name says all that a list of them shows. */
export class Backups {
  readonly #folder: string;

  constructor(roomFolder: string) {
    this.#folder = join(roomFolder, "backups");
  }

  /** Newest first. */
  list(): Backup[] {
    return namesIn(this.#folder)
      .reverse()
      .flatMap((name) => {
        const [, backupId, atMs, wave, seed] = /^((\d+)-wave(\d+)-seed(\d+))\.json$/.exec(name) ?? [];
        return backupId ? [{ backupId, atMs: Number(atMs), wave: Number(wave), seed: Number(seed) }] : [];
      });
  }

  /** When there are too many the least advanced goes, so that trying out maps never pushes out a long run. */
  add(checkpoint: Checkpoint): void {
    const earlier = this.list();
    const atMs = Math.max(Date.now(), (earlier[0]?.atMs ?? 0) + 1);
    const { currentWave, seed } = checkpoint.save;
    makeFolder(this.#folder);
    writeAtomically(this.#path(`${atMs}-wave${currentWave}-seed${seed}`), seal(checkpoint));
    const surplus = earlier.sort((left, right) => right.wave - left.wave).slice(MAX_BACKUPS - 1);
    for (const { backupId } of surplus) rmSync(this.#path(backupId));
  }

  /** Null if there is no such backup, or it is damaged. */
  read(backupId: string): Checkpoint | null {
    if (!this.list().some((backup) => backup.backupId === backupId)) return null;
    const checkpoint = unseal(readFileSync(this.#path(backupId), "utf8"), checkpointShape);
    if (!checkpoint) setAside(this.#path(backupId));
    return checkpoint;
  }

  #path(backupId: string): string {
    return join(this.#folder, `${backupId}.json`);
  }
}
