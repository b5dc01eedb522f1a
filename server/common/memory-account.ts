/** Promises memory to rooms before they use it, so that a server says no before the system kills it. */
import { freemem, totalmem } from "node:os";

const MB = 1e6;
/** The main thread with its sockets, and a launcher such as npx. */
export const SERVER_MB = 150;

export interface MemoryReading {
  /** What the process holds now. */
  residentMb: number;
  /** The most that it could hold without being killed. */
  limitMb: number;
}

/** Shared between threads: the megabytes promised to all of a server's rooms, and to one of them. */
export interface MemoryCounters {
  server: Int32Array;
  room: Int32Array;
}

/**
 * `process.availableMemory` will not do: in a container it counts the file cache as taken. On macOS, `freemem` has
 * the same fault.
 */
function readMemory(): MemoryReading {
  const resident = process.memoryUsage.rss();
  const machine = process.platform === "darwin" ? totalmem() : resident + freemem();
  return {
    residentMb: resident / MB,
    limitMb: Math.min(machine, process.constrainedMemory() || Infinity) / MB,
  };
}

export const newCounter = (): Int32Array =>
  new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** One room's share, in whole megabytes. Any thread may hold an account on the same counters. */
export class MemoryAccount {
  constructor(
    readonly counters: MemoryCounters = { server: newCounter(), room: newCounter() },
    private readonly read: () => MemoryReading = readMemory,
  ) {}

  get promisedMb(): number {
    return Atomics.load(this.counters.room, 0);
  }

  /** Whether this much more would fit, even if every room used all that it has been promised. */
  canAdd(megabytes: number): boolean {
    return this.#fits(Atomics.load(this.counters.server, 0), megabytes);
  }

  /** Of two rooms that ask for the last memory at once, at most one gets it. */
  tryAdd(megabytes: number): boolean {
    const fits = this.#fits(this.add(megabytes), megabytes);
    if (!fits) this.add(-megabytes);
    return fits;
  }

  /** Whether or not it fits. Returns what all rooms had before. */
  add(megabytes: number): number {
    Atomics.add(this.counters.room, 0, megabytes);
    return Atomics.add(this.counters.server, 0, megabytes);
  }

  set(megabytes: number): void {
    this.add(megabytes - this.promisedMb);
  }

  #fits(promisedMb: number, moreMb: number): boolean {
    const { residentMb, limitMb } = this.read();
    return Math.max(SERVER_MB + promisedMb, residentMb) + moreMb <= limitMb;
  }
}
