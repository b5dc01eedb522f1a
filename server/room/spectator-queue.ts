import { TokenBucket } from "../common/token-bucket.ts";
import { SPECTATORS_MS_PER_SECOND } from "../common/limits.ts";
import { HEARTBEAT_MS } from "./heartbeat.ts";

/** Spectators' requests. They wait their turn for a share of the room's time, so no audience holds up the game. */
export class SpectatorQueue {
  readonly #waiting: (() => void)[] = [];
  readonly #time = new TokenBucket(SPECTATORS_MS_PER_SECOND, HEARTBEAT_MS / 2);

  constructor(private readonly nowMs = (): number => performance.now()) {}

  add(answer: () => void): void {
    this.#waiting.push(answer);
    this.serve();
  }

  /** Answers as many as there is time for. */
  serve(): void {
    for (let startMs; this.#waiting.length > 0 && !this.#time.isEmpty((startMs = this.nowMs()));) {
      this.#waiting.shift()?.();
      this.#time.spend(this.nowMs() - startMs);
    }
  }
}
