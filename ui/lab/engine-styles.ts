import type { EngineName } from "../../host/engine/specs.ts";

export const ENGINE_TITLES: Record<EngineName, string> = {
  "wasm-simd": "Wasm SIMD",
  wasm: "Wasm",
  js: "JavaScript",
};

/** So that the lines differ by more than colour. */
export const ENGINE_DASHES: Record<EngineName, number[]> = { "wasm-simd": [], wasm: [7, 4], js: [2, 3] };
