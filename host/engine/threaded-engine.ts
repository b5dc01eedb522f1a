import { CoreError } from "./errors.ts";
import type { Instance } from "./instance.ts";
import { compiled, wasmInstance } from "./wasm-engine.ts";

/** The module is imported late, so that a bundler can leave it in a file of its own. */
export async function loadThreaded(threads: number): Promise<Instance> {
  const { canShareMemory, instantiateThreaded, THREADED_BASE64 } =
    await import("./threads/threaded-module.ts");
  if (!canShareMemory()) {
    throw new CoreError(
      "bad_argument",
      "tickThreads must be 1 here. In a browser, threads need a worker on a page that is cross-origin isolated.",
    );
  }
  const module = await compiled(THREADED_BASE64);
  const instantiate = (): Instance => {
    const { exports, helpers } = instantiateThreaded(module, threads);
    return { ...wasmInstance(exports, instantiate), helpers };
  };
  return instantiate();
}
