/** Whether the server has the memory for another open room. */
import { freemem, totalmem } from "node:os";
import { sum } from "../../host/common/statistics.ts";

const MB = 1e6;
/** The main thread with its sockets, a launcher such as npx, and one rehearsal or replay check. */
const SERVER_BYTES = 250 * MB;
/** A room's thread and map, with every field solved and the spare core in use. */
const ROOM_BYTES = 120 * MB;
const BYTES_PER_BODY = 200;

export interface MemoryReading {
  /** What the process holds now. */
  residentBytes: number;
  /** The most that it could hold without being killed. */
  limitBytes: number;
}

/** What a room with this pool may come to hold. In planning it holds a fraction of that. */
export const roomPeakBytes = (maxLiveEnemies: number): number => ROOM_BYTES + maxLiveEnemies * BYTES_PER_BODY;

/**
 * `process.availableMemory` will not do: in a container it counts the file cache as taken. On macOS, `freemem` has
 * the same fault.
 */
export function readMemory(): MemoryReading {
  const residentBytes = process.memoryUsage.rss();
  const machineBytes = process.platform === "darwin" ? totalmem() : residentBytes + freemem();
  return { residentBytes, limitBytes: Math.min(machineBytes, process.constrainedMemory() || Infinity) };
}

/** Whether a room with this pool fits beside the open ones, even if all of them then fill their pools at once. */
export function fitsInMemory(pool: number, openPools: number[], memory: MemoryReading): boolean {
  const promisedBytes = SERVER_BYTES + sum(openPools.map(roomPeakBytes));
  return Math.max(promisedBytes, memory.residentBytes) + roomPeakBytes(pool) <= memory.limitBytes;
}
