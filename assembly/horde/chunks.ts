// A pass over the horde takes it a chunk at a time: few enough bodies to stay in the cache, and a task for a thread.
import { CHUNK_BODIES, Limit, THREADED_BODIES } from "../abi";
import { divideUp } from "../arithmetic";
import { Ints, ints, min } from "../platform";
import { forEachTask, threadCount } from "../threads";
import { pool } from "./pool";

export function chunkStart(chunk: i32): i32 {
  return chunk * CHUNK_BODIES;
}

export function chunkEnd(chunk: i32): i32 {
  return min(chunkStart(chunk + 1), pool.count);
}

export function chunkCount(): i32 {
  return divideUp(pool.count, CHUNK_BODIES);
}

export function perChunk(): Ints {
  return ints(divideUp(Limit.Bodies, CHUNK_BODIES));
}

export function threadsForHorde(): i32 {
  return pool.count < THREADED_BODIES ? 1 : threadCount();
}

/** The rules of `forEachTask` hold. */
export function forEachChunk(task: (chunk: i32) => void): void {
  forEachTask(chunkCount(), task, threadsForHorde() > 1);
}

/** Some of the bodies. Each chunk lists its own from its start on, and then the gaps are closed. @scratch */
export class ChunkedList {
  bodies: Ints = ints(0);
  count: i32 = 0;
  /** Where each chunk's entries end. */
  ends: Ints = perChunk();

  begin(chunk: i32): void {
    this.ends[chunk] = chunkStart(chunk);
  }

  add(chunk: i32, body: i32): void {
    const end = this.ends[chunk];
    this.bodies[end] = body;
    this.ends[chunk] = end + 1;
  }

  closeGaps(): void {
    const bodies = this.bodies;
    let count = 0;
    for (let chunk = 0, chunks = chunkCount(); chunk < chunks; chunk++) {
      for (let index = chunkStart(chunk), end = this.ends[chunk]; index < end; index++)
        bodies[count++] = bodies[index];
    }
    this.count = count;
  }
}

/** The few bodies that have more to do this tick than walk: they fly, have a timer due, or stand by a structure. */
export const slowPath = new ChunkedList();
/** The bodies whose step might meet something solid, or the world's edge. */
export const nearSolids = new ChunkedList();
