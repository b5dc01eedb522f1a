/** The same siege on all three engines, and on several threads, side by side. The command line, the lab and the benchmarks all run this. */
import { mean, sum } from "../../common/statistics.ts";
import { THREADED_BODIES } from "../../engine/index.ts";
import { createSiege } from "../siege/siege.ts";
import type { ComparisonPlan } from "./plan.ts";
import { type Comparison, type EngineTimings, compareTimings } from "./timing-statistics.ts";
import { type Clock, recordOf, TimedSiege } from "./timed-siege.ts";
import { type ByVariant, THREADED, type Variant, variantsFor } from "./variants.ts";

/** Long enough for an engine to have the caches to itself, and too short for the machine's load to drift. */
const BATCH_TICKS = 10;
/** A thrown-away siege with breaches and kills in it, so that the optimising compilers have seen every path. */
const WARM_UP = { bodies: 3000, ticks: 150 };
/** Large enough for its ticks to be shared among threads. */
const THREADED_WARM_UP = { bodies: 2 * THREADED_BODIES, ticks: 20 };

/** A few ticks that all the engines have now played. */
export interface ComparisonProgress {
  /** Of the whole plan's work, from 0 to 1. It stays 0 while the engines warm up. */
  share: number;
  bodies: number;
  /** The mean tick. */
  tickMs: ByVariant<number>;
}

export interface ComparisonHooks {
  nowMs: Clock;
  /** Called, and awaited, while no tick is being timed. */
  onProgress?(progress: ComparisonProgress): unknown;
  createSiege?: typeof createSiege;
}

async function runOnce(
  { bodies, scene, seed, ticks, tickThreads = 1 }: Omit<ComparisonPlan, "bodies"> & { bodies: number },
  hooks: ComparisonHooks,
  shareAfter: (ticks: number) => number,
): Promise<EngineTimings> {
  const create = hooks.createSiege ?? createSiege;
  const order = variantsFor(tickThreads);
  const sieges = {} as Record<Variant, TimedSiege>;
  for (const variant of order) {
    const core = variant === THREADED ? { engine: "wasm-simd" as const, tickThreads } : { engine: variant };
    sieges[variant] = new TimedSiege(await create({ bodies, scene, seed, ...core }), hooks.nowMs);
  }

  for (let played = 0; played < ticks; played += BATCH_TICKS) {
    const length = Math.min(BATCH_TICKS, ticks - played);
    const tickMs = recordOf(order, (variant) => mean(sieges[variant].play(length)));
    // No engine always goes first.
    order.push(...order.splice(0, 1));
    await hooks.onProgress?.({ share: shareAfter(length), bodies, tickMs });
  }
  const { killed, breaches } = sieges.js.siege.census();
  return {
    timings: recordOf(variantsFor(tickThreads), (variant) => sieges[variant].finish()),
    kills: killed,
    breaches,
  };
}

/** Gives one comparison for each size. */
export async function compareEngines(plan: ComparisonPlan, hooks: ComparisonHooks): Promise<Comparison[]> {
  await runOnce({ ...plan, ...WARM_UP }, hooks, () => 0);
  if ((plan.tickThreads ?? 1) > 1 && plan.bodies.some((bodies) => bodies >= THREADED_BODIES))
    await runOnce({ ...plan, ...THREADED_WARM_UP }, hooks, () => 0);

  const allBodyTicks = sum(plan.bodies) * plan.ticks * plan.runs;
  let bodyTicks = 0;
  const comparisons: Comparison[] = [];
  for (const bodies of plan.bodies) {
    const shareAfter = (ticks: number): number => (bodyTicks += bodies * ticks) / allBodyTicks;
    const runs: EngineTimings[] = [];
    while (runs.length < plan.runs) runs.push(await runOnce({ ...plan, bodies }, hooks, shareAfter));
    comparisons.push(compareTimings(bodies, plan.tickThreads ?? 1, runs));
  }
  return comparisons;
}
