import type { EventLoopUtilization } from "node:perf_hooks";
import { Worker } from "node:worker_threads";
import {
  type MessageFromRoom,
  ROOM_STAT_INDEX,
  type RoomWorkerData,
  type MessageToRoom,
} from "../room/worker-messages.ts";
import { NewerReleaseError } from "../storage/checksummed-records.ts";
import type { RoomLoad } from "./tick-threads.ts";

/** Longer than the slowest tick of the largest horde. */
const STALLED_AFTER_SECONDS = 10;
/** A thread that has been silent for this long is ended. Its room comes back from disk. */
const TERMINATE_AFTER_SECONDS = 60;
const CLOSE_GRACE_MS = 8000;
/** Left alone, V8 grows a thread's space for new objects to 32 MB while the game loads, and keeps it. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 3 };

/** The thread that holds an open room's game and its heartbeat. */
export class RoomThread {
  /** Resolves once the game beats. Rejects with the error if it never does. */
  readonly ready: Promise<void>;
  /** Resolves when the thread is gone, with the error if it died of one. */
  readonly ended: Promise<Error | null>;
  readonly #worker: Worker;
  readonly #stats = new Float64Array(new SharedArrayBuffer(8 * Object.keys(ROOM_STAT_INDEX).length));
  #lastBeats = 0;
  #lastTicks = 0;
  #lastUtilization: EventLoopUtilization | undefined;
  #silentSeconds = 0;
  #error: Error | null = null;

  /** Messages may be posted at once; the room reads them when it is ready. */
  constructor(setup: Omit<RoomWorkerData, "stats">, deliver: (message: MessageFromRoom) => void) {
    const workerData: RoomWorkerData = { ...setup, stats: this.#stats };
    const worker = (this.#worker = new Worker(new URL("../room/worker.js", import.meta.url), {
      workerData,
      resourceLimits: RESOURCE_LIMITS,
    }));
    worker.on("message", deliver).on("error", (error) => {
      // An error loses its class between threads.
      this.#error = error.name === NewerReleaseError.name ? new NewerReleaseError() : error;
    });
    this.ended = new Promise((resolve) => worker.on("exit", () => resolve(this.#error)));
    this.ready = new Promise((resolve, reject) => {
      worker.once("message", () => resolve());
      void this.ended.then(reject);
    });
    this.ready.catch(() => {});
  }

  stat(name: keyof typeof ROOM_STAT_INDEX): number {
    return this.#stats[ROOM_STAT_INDEX[name]] ?? 0;
  }

  get isBeating(): boolean {
    return this.stat("beats") > 0 && this.#silentSeconds < STALLED_AFTER_SECONDS;
  }

  /** Once a second. Seconds are counted, not read from a clock, so that a machine's sleep is not a stall. */
  checkHeartbeat(): void {
    const beats = this.stat("beats");
    this.#silentSeconds = beats > 0 && beats === this.#lastBeats ? this.#silentSeconds + 1 : 0;
    this.#lastBeats = beats;
    if (this.#silentSeconds !== TERMINATE_AFTER_SECONDS) return;
    this.#error = new Error("The heartbeat stopped.");
    void this.#worker.terminate();
  }

  /** Since the last call. */
  measureLoad(): RoomLoad {
    const { performance } = this.#worker;
    const [ticks, utilization] = [this.stat("ticks"), performance.eventLoopUtilization()];
    const busyShare = performance.eventLoopUtilization(utilization, this.#lastUtilization).utilization || 0;
    const isTicking = ticks > this.#lastTicks;
    [this.#lastTicks, this.#lastUtilization] = [ticks, utilization];
    return { bodies: this.stat("bodies"), isTicking, busyShare };
  }

  /** From its next heartbeat on, and up to its game's `tickThreads`. */
  allowThreads(threads: number): void {
    this.#stats[ROOM_STAT_INDEX.allowedThreads] = threads;
  }

  post(message: MessageToRoom): void {
    this.#worker.postMessage(message);
  }

  /** The room carries out what it has been sent, writes down its tick, and ends. */
  async close(): Promise<void> {
    this.post({ type: "close" });
    const deadline = setTimeout(() => this.#worker.terminate(), CLOSE_GRACE_MS);
    await this.ended;
    clearTimeout(deadline);
  }
}
