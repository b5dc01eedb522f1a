// What a helper thread runs. The build bundles it into a string, so that no runtime has to find a file.
import { type RunTask, TaskQueue } from "./task-queue.ts";

/** A helper that has had no work for this long ends, and so lets go of the world's memory. */
const IDLE_MS = 5000;

export interface HelperData {
  helper: number;
  queue: SharedArrayBuffer;
  mostHelpers: number;
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** Each instance has its own. They hold the addresses of the core's state, and are given by export name. */
  globals: [string, number][];
}

export function help({ helper, queue, mostHelpers, module, memory, globals }: HelperData): void {
  // It never calls the module's start function, which would lay a new world over the one in the memory.
  const { exports } = new WebAssembly.Instance(module, {
    env: { memory },
    threads: { shareTasks() {}, threadsInUse: () => 1 },
  });
  for (const [name, value] of globals) (exports[name] as WebAssembly.Global).value = value;
  new TaskQueue(queue, mostHelpers).help(helper, IDLE_MS, exports.runTask as RunTask);
}
