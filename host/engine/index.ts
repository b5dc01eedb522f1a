/** `endgate/core`: all three engines, and threads. */
import { SCALAR_BASE64 } from "./built/wasm-scalar.ts";
import { SIMD_BASE64 } from "./built/wasm-simd.ts";
import { defineEntry } from "./entry.ts";
import { loadJs } from "./js-engine.ts";
import { loadThreaded } from "./threaded-engine.ts";
import { loadWasm } from "./wasm-engine.ts";

export * from "./api.ts";

export const { createCore, reserveCore, solveField } = defineEntry({
  "wasm-simd": (threads) => (threads > 1 ? loadThreaded(threads) : loadWasm(SIMD_BASE64)),
  wasm: () => loadWasm(SCALAR_BASE64),
  js: loadJs,
});
