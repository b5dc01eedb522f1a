import type { Variant } from "../../host/tools/compare/variants.ts";

const TITLES = { "wasm-simd": "Wasm SIMD", wasm: "Wasm", js: "JavaScript" };

export function titleOf(variant: Variant, tickThreads: number): string {
  return variant === "wasm-threads" ? `${tickThreads} threads` : TITLES[variant];
}

/** So that the lines differ by more than colour. */
export const ENGINE_DASHES: Record<Variant, number[]> = {
  "wasm-threads": [12, 3, 2, 3],
  "wasm-simd": [],
  wasm: [7, 4],
  js: [2, 3],
};
