import { type EngineName, ENGINES } from "../../engine/index.ts";

/** What a comparison times: each engine on one thread, and `wasm-simd` on several. */
export const THREADED = "wasm-threads";
export type Variant = EngineName | typeof THREADED;

/** A comparison on one thread has no threaded variant. */
export type ByVariant<Value> = Record<EngineName, Value> & { [THREADED]?: Value };

/** The fastest first. */
export function variantsFor(tickThreads: number): Variant[] {
  return tickThreads > 1 ? [THREADED, ...ENGINES] : [...ENGINES];
}

/** The fastest first. */
export function entriesOf<Value>(values: ByVariant<Value>): [Variant, Value][] {
  return variantsFor(THREADED in values ? 2 : 1).map((variant) => [variant, values[variant] as Value]);
}
