import { join } from "node:path";
import { type Checkpoint, checkpointShape } from "./checkpoint.ts";
import { namesIn, readIfThere, remove, seal, setAside, unseal, writeAtomically } from "./files.ts";

/** The last planning state, and the one before it. */
const SAVES_KEPT = 2;

export interface NumberedSave {
  /** The journal's count when it was taken. */
  sequence: number;
  checkpoint: Checkpoint;
}

export class Saves {
  /** Whether `read` has met a damaged one. */
  wasDamaged = false;

  constructor(private readonly roomFolder: string) {}

  /** Newest first. The damaged are set aside. */
  read(): NumberedSave[] {
    return this.#sequences().flatMap((sequence) => {
      const checkpoint = unseal(readIfThere(this.#path(sequence)) ?? "", checkpointShape);
      if (checkpoint) return [{ sequence, checkpoint }];
      setAside(this.#path(sequence));
      this.wasDamaged = true;
      return [];
    });
  }

  write({ sequence, checkpoint }: NumberedSave): void {
    writeAtomically(this.#path(sequence), seal(checkpoint));
    for (const old of this.#sequences().slice(SAVES_KEPT)) remove(this.#path(old));
  }

  #sequences(): number[] {
    const numbers = namesIn(this.roomFolder).map((name) => Number(/^save-(\d+)\.json$/.exec(name)?.[1]));
    return numbers.filter(Number.isInteger).sort((left, right) => right - left);
  }

  #path(sequence: number): string {
    return join(this.roomFolder, `save-${sequence}.json`);
  }
}
