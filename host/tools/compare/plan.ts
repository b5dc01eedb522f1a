import type { SceneName } from "../siege/scene.ts";

export interface ComparisonPlan {
  bodies: number[];
  /** `siege` unless given. */
  scene?: SceneName;
  seed: number;
  /** In each run. */
  ticks: number;
  /** At each size. Every run builds its sieges anew. */
  runs: number;
  /** Above 1, `wasm-simd` is also timed on this many threads. 1 unless given. */
  tickThreads?: number;
}

/** The command line, the lab and the benchmark all start from this, so their hashes agree. */
export const DEFAULT_PLAN: ComparisonPlan = { bodies: [1000, 10_000, 100_000], seed: 1, ticks: 200, runs: 5 };
