import type { Game } from "../../host/index.ts";
import type { MemoryAccount } from "../common/memory-account.ts";

/** A thread, a map with every field solved, the spare core, and two snapshots of an empty field. */
const ROOM_MB = 120;
/** In the pool, and in snapshots that are being written or await collection. */
const BYTES_PER_BODY = 300;
/** Every open room is promised a horde of this size, so that only the largest waves can be refused. */
export const ASSURED_BODIES = 2 ** 17;
/** A job has no spare core, and takes no snapshot. */
const JOB_MB = 80;

const hordeMb = (bodies: number): number => Math.ceil((bodies * BYTES_PER_BODY) / 1e6);

/** What a room may come to hold once this many bodies have been alive in it. */
export const roomPeakMb = (bodies: number): number => ROOM_MB + hordeMb(bodies);

/** Keeps a room's account in step with its waves and jobs. A core's memory never shrinks, so neither does its share. */
export class RoomMemory {
  #bodies: number;

  constructor(
    private readonly game: Pick<Game, "run">,
    private readonly account: MemoryAccount,
  ) {
    const { playback, phase, ...run } = game.run();
    const inWave = run.queuedEnemies + run.activeEnemies + run.killedEnemies + run.fledEnemies;
    // A replay starts its own waves, and keeps points to seek from that take as much again.
    this.#bodies = this.#aliveAtOnce(
      playback ? Infinity : Math.max(ASSURED_BODIES, phase === "combat" ? inWave : 0),
    );
    account.set(roomPeakMb(this.#bodies) * (playback ? 2 : 1));
  }

  /** False if a wave of this size must not start. */
  reserveWave(size: number): boolean {
    const bodies = this.#aliveAtOnce(size);
    if (bodies <= this.#bodies) return true;
    if (!this.account.tryAdd(hordeMb(bodies) - hordeMb(this.#bodies))) return false;
    this.#bodies = bodies;
    return true;
  }

  /** For another thread that plays a wave of this size. Returns what gives the memory back, or null if there is none. */
  reserveJob(size: number): (() => void) | null {
    const megabytes = JOB_MB + hordeMb(this.#aliveAtOnce(size));
    return this.account.tryAdd(megabytes) ? () => void this.account.add(-megabytes) : null;
  }

  #aliveAtOnce(size: number): number {
    return Math.min(size, this.game.run().activeEnemyCapacity);
  }
}
