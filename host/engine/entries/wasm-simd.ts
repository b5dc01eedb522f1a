/** `endgate/core/wasm-simd`: that engine alone, on one thread. */
import { SIMD_BASE64 } from "../built/wasm-simd.ts";
import { defineEntry } from "../entry.ts";
import { CoreError } from "../errors.ts";
import { loadWasm } from "../wasm-engine.ts";

export * from "../api.ts";

export const { createCore, reserveCore, solveField } = defineEntry({
  "wasm-simd"(threads) {
    if (threads > 1)
      throw new CoreError("bad_argument", 'tickThreads must be 1 here. For threads, import "endgate/core".');
    return loadWasm(SIMD_BASE64);
  },
});
