import type { TimedPhase } from "./timed-siege.ts";
import type { Variant } from "./variants.ts";

export const ENGINE_COLORS: Record<Variant, string> = {
  "wasm-threads": "#c9a6ff",
  "wasm-simd": "#6df3ff",
  wasm: "#f2c35b",
  js: "#ff7a59",
};

/** Neighbours differ in lightness as well as in hue. */
export const PHASE_COLORS: Record<TimedPhase, string> = {
  routing: "#8fe388",
  steering: "#3f8fd2",
  assault: "#ff8f7d",
  separation: "#8a63d2",
  collision: "#f2c35b",
  defence: "#d4477e",
  sorting: "#7fd8d0",
  host: "#77736a",
};
