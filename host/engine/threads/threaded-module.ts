// The SIMD core over shared memory. It is loaded only for a world that asks for threads.
import { CHUNK_BODIES, Limit } from "../built/abi.ts";
import { MEMORY_PAGES } from "../built/threads.ts";
import { HelperPool } from "./helper-pool.ts";
import type { RunTask } from "./task-queue.ts";

export { THREADED_BASE64 } from "../built/threads.ts";

export function instantiateThreaded(
  module: WebAssembly.Module,
  threads: number,
): { exports: WebAssembly.Exports; helpers: HelperPool } {
  const memory = new WebAssembly.Memory({ ...MEMORY_PAGES, shared: true });
  const { exports } = new WebAssembly.Instance(module, {
    env: { memory },
    threads: {
      shareTasks: (task: number, count: number) => helpers.share(task, count),
      threadsInUse: () => helpers.threadsForPass(),
    },
  });
  const globals = (): [string, number][] =>
    Object.entries(exports).flatMap(([name, it]) =>
      it instanceof WebAssembly.Global ? [[name, it.value]] : [],
    );
  const helpers: HelperPool = new HelperPool(
    threads,
    Limit.Bodies / CHUNK_BODIES,
    exports.runTask as RunTask,
    () => ({
      module,
      memory,
      globals: globals(),
    }),
  );
  (exports.start as () => void)();
  return { exports, helpers };
}

/** Shared memory needs an isolated page, and a page's own thread may not wait for another. */
export function canShareMemory(): boolean {
  try {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 1);
    return true;
  } catch {
    return false;
  }
}
