/** The same siege on all three engines, and on several threads, side by side. The command line, the lab and the benchmarks all run this. */
import { mean, sum } from "../../common/statistics.ts";
import { THREADED_BODIES } from "../../engine/index.ts";
import { createSiege } from "../siege/siege.ts";
import type { Clock } from "./clock.ts";
import type { ComparisonPlan } from "./plan.ts";
import { type Comparison, type EngineTimings, compareTimings } from "./timing-statistics.ts";
import { recordOf, TimedSiege } from "./timed-siege.ts";
import { type ByVariant, THREADED, type Variant, variantsFor } from "./variants.ts";

/** Long enough for an engine to have the caches to itself, and too short for the machine's load to drift. */
const TURN_TICKS = 10;
/** A turn's time may be out by a step of the clock, so turns grow until they span this many. */
const MIN_STEPS_A_TURN = 20;
/** A thrown-away siege with breaches and kills in it, so that the optimising compilers have seen every path. */
const WARM_UP = { bodies: 3000, ticks: 150, runs: 1 };
/** Large enough for its ticks to be shared among threads. */
const THREADED_WARM_UP = { bodies: 2 * THREADED_BODIES, ticks: 20, runs: 1 };

/** A few ticks that all the engines have now played. */
export interface ComparisonProgress {
  /** Of the whole plan's work, from 0 to 1. It stays 0 while the engines warm up. */
  share: number;
  bodies: number;
  /** Played at this size so far, over all its runs. */
  ticks: number;
  /** The mean tick. */
  tickMs: ByVariant<number>;
}

export interface ComparisonHooks {
  nowMs: Clock;
  /** The least that the clock moves by; 0 unless given. */
  clockStepMs?: number;
  /** Called, and awaited, while no tick is being timed. */
  onProgress?(progress: ComparisonProgress): unknown;
  createSiege?: typeof createSiege;
}

type SizePlan = Required<Omit<ComparisonPlan, "bodies">> & { bodies: number };

async function createTimedSieges(
  { bodies, scene, seed, tickThreads }: SizePlan,
  hooks: ComparisonHooks,
): Promise<Record<Variant, TimedSiege>> {
  const create = hooks.createSiege ?? createSiege;
  const sieges = {} as Record<Variant, TimedSiege>;
  for (const variant of variantsFor(tickThreads)) {
    const core = variant === THREADED ? { engine: "wasm-simd" as const, tickThreads } : { engine: variant };
    sieges[variant] = new TimedSiege(await create({ bodies, scene, seed, ...core }), hooks.nowMs);
  }
  return sieges;
}

/** `shareAt` is given the ticks played so far. */
async function timeRuns(
  plan: SizePlan,
  hooks: ComparisonHooks,
  shareAt: (ticks: number) => number,
): Promise<EngineTimings[]> {
  const order = variantsFor(plan.tickThreads);
  const shortestTurnMs = MIN_STEPS_A_TURN * (hooks.clockStepMs ?? 0);
  const runs: EngineTimings[] = [];
  let turnTicks = TURN_TICKS;
  while (runs.length < plan.runs) {
    const sieges = await createTimedSieges(plan, hooks);
    for (let played = 0; played < plan.ticks;) {
      const length = Math.min(turnTicks, plan.ticks - played);
      const tickMs = recordOf(order, (variant) => mean(sieges[variant].play(length)));
      // No engine always goes first.
      order.push(...order.splice(0, 1));
      if (turnTicks * Math.min(...Object.values(tickMs)) < shortestTurnMs) turnTicks *= 2;
      played += length;
      const ticks = runs.length * plan.ticks + played;
      await hooks.onProgress?.({ share: shareAt(ticks), bodies: plan.bodies, ticks, tickMs });
    }
    const { killed, breaches } = sieges.js.siege.census();
    runs.push({ timings: recordOf(order, (variant) => sieges[variant].finish()), kills: killed, breaches });
  }
  return runs;
}

/** Gives one comparison for each size. */
export async function compareEngines(plan: ComparisonPlan, hooks: ComparisonHooks): Promise<Comparison[]> {
  const { scene = "siege", tickThreads = 1 } = plan;
  const settings = { ...plan, scene, tickThreads };
  await timeRuns({ ...settings, ...WARM_UP }, hooks, () => 0);
  if (tickThreads > 1 && plan.bodies.some((bodies) => bodies >= THREADED_BODIES))
    await timeRuns({ ...settings, ...THREADED_WARM_UP }, hooks, () => 0);

  const comparisons: Comparison[] = [];
  for (const [index, bodies] of plan.bodies.entries()) {
    const bodiesDone = sum(plan.bodies.slice(0, index));
    const shareAt = (ticks: number): number =>
      (bodiesDone + bodies * (ticks / (plan.ticks * plan.runs))) / sum(plan.bodies);
    const size = { ...settings, bodies };
    comparisons.push(compareTimings(size, await timeRuns(size, hooks, shareAt), hooks.clockStepMs ?? 0));
  }
  return comparisons;
}
