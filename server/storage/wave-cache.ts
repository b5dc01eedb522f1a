/**
 * A recent moment of the wave in progress, so that a room need not play the wave again from its start. The journal is
 * the record: whatever goes wrong with this file costs only time.
 *
 * The file is the length of a head and its CRC, the head, and then the core's snapshot, which has its own checksums.
 */
import * as fs from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { crc32 } from "node:zlib";
import type { Game, ResumePoint } from "../../host/index.ts";
import { ResumeSpacing } from "../../host/session/resume-spacing.ts";
import { sumBy } from "../../host/common/statistics.ts";
import { log } from "../common/log.ts";
import { RELEASE } from "../common/release.ts";
import { move, remove } from "./files.ts";
import type { FightMark } from "./journal.ts";

export const WAVE_CACHE_FILE = "wave.cache";
const PREFIX_BYTES = 8;
/** A cache must never be what fills the disk, and keeps the journal from it. */
const FREE_BYTES_KEPT = 256_000_000;
/** A room that closes writes a point if that saves this share of the usual spacing. */
const PROGRESS_AT_CLOSE = 0.1;

/** A point, and the entries of the journal that lead to it. */
export interface CachedWave {
  point: ResumePoint;
  mark: FightMark;
}

export class WaveCache {
  readonly #path: string;
  /** One for writes in the background, and one for the last. */
  readonly #drafts: [string, string];
  readonly #spacing = new ResumeSpacing();
  #writing: Promise<void> | null = null;
  /** Rises when a write that is under way must not land. */
  #generation = 0;
  #isFailing = false;

  constructor(private readonly folder: string) {
    this.#path = join(folder, WAVE_CACHE_FILE);
    this.#drafts = [
      join(folder, `.${WAVE_CACHE_FILE}.draft`),
      join(folder, `.${WAVE_CACHE_FILE}.last-draft`),
    ];
  }

  /** Null if it is missing, unreadable, damaged or from another release. */
  read(): CachedWave | null {
    try {
      const file = fs.readFileSync(this.#path);
      const headEnd = PREFIX_BYTES + file.readUInt32LE(0);
      const head = file.subarray(PREFIX_BYTES, headEnd);
      if (crc32(head) !== file.readUInt32LE(4)) return null;
      const { release, mark, point } = deserialize(head);
      return release === RELEASE ? { mark, point: { ...point, core: file.subarray(headEnd) } } : null;
    } catch {
      return null;
    }
  }

  /** Counts ticks of the wave that the file does not hold, and says whether a point is due. */
  count(bodies: number, ticks = 1): boolean {
    this.#spacing.count(bodies, ticks);
    return this.#writing === null && this.#spacing.progress(bodies) >= 1;
  }

  /** Takes a point now, and leaves the writing to other threads. */
  write(game: Game, mark: FightMark): void {
    this.#spacing.restart();
    this.#writing = this.#writeInBackground(game, mark)
      .catch((error) => this.#fail(error))
      .finally(() => (this.#writing = null));
  }

  /** Resolves when no write is under way. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  /** For a room whose thread ends when this returns. */
  close(game: Game, mark: FightMark): void {
    this.#generation++;
    const { phase, activeEnemies } = game.run();
    const isWorthIt = this.#writing !== null || this.#spacing.progress(activeEnemies) >= PROGRESS_AT_CLOSE;
    if (phase !== "combat" || !isWorthIt) return;
    const [, draft] = this.#drafts;
    try {
      const parts = encode(game, mark);
      requireRoom(fs.statfsSync(this.folder), parts);
      parts.forEach((part, index) => fs.writeFileSync(draft, part, { flag: index ? "a" : "w", mode: 0o600 }));
      move(draft, this.#path);
    } catch (error) {
      this.#fail(error);
    }
    this.#remove(this.#drafts);
  }

  /** Call when the wave is over, or the file is of no use. */
  discard(): void {
    this.#generation++;
    this.#spacing.restart();
    this.#remove([this.#path, ...this.#drafts]);
  }

  /** It does not wait for the disk to confirm: a file that a power cut tears fails its checksums. */
  async #writeInBackground(game: Game, mark: FightMark): Promise<void> {
    const [parts, generation, [draft]] = [encode(game, mark), this.#generation, this.#drafts];
    try {
      requireRoom(await fs.promises.statfs(this.folder), parts);
      const file = await fs.promises.open(draft, "w", 0o600);
      // One call, since each waits its turn behind a heartbeat.
      const { bytesWritten } = await file.writev(parts).finally(() => file.close());
      if (bytesWritten < lengthOf(parts)) throw new Error("The write was cut short.");
      if (generation === this.#generation) await fs.promises.rename(draft, this.#path);
      this.#isFailing = false;
    } finally {
      await fs.promises.rm(draft, { force: true });
    }
  }

  #remove(paths: string[]): void {
    try {
      paths.forEach(remove);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** A run of failures is logged once. */
  #fail(error: unknown): void {
    if (!this.#isFailing)
      log.warn({ err: error }, "Cannot cache the wave, so the room will be slower to open");
    this.#isFailing = true;
  }
}

function encode(game: Game, mark: FightMark): Uint8Array[] {
  const { core, ...point } = game.resumePoint() as ResumePoint;
  const head = serialize({ release: RELEASE, mark, point });
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32LE(head.length, 0);
  prefix.writeUInt32LE(crc32(head), 4);
  return [prefix, head, core];
}

const lengthOf = (parts: Uint8Array[]): number => sumBy(parts, ({ length }) => length);

function requireRoom({ bavail, bsize }: fs.StatsFs, parts: Uint8Array[]): void {
  if (bavail * bsize < lengthOf(parts) + FREE_BYTES_KEPT) throw new Error("The disk is nearly full.");
}
