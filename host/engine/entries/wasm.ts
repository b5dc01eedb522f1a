/** `endgate/core/wasm`: that engine alone. */
import { SCALAR_BASE64 } from "../built/wasm-scalar.ts";
import { defineEntry } from "../entry.ts";
import { loadWasm } from "../wasm-engine.ts";

export * from "../api.ts";

export const { createCore, reserveCore, solveField } = defineEntry({ wasm: () => loadWasm(SCALAR_BASE64) });
