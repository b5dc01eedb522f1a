import type { Build, Machine } from "../provenance.ts";
import type { ComparisonPlan } from "./plan.ts";
import { compareEngines, type ComparisonHooks } from "./time-engines.ts";
import type { Comparison } from "./timing-statistics.ts";
import { measureClockStep } from "./clock.ts";

/** What `compare --json` prints, and the lab exports. */
export interface CompareResult extends Build, Machine, Required<Omit<ComparisonPlan, "bodies">> {
  clockStepMs: number;
  hashesEqual: boolean;
  sizes: Comparison[];
}

export async function runComparison(
  plan: ComparisonPlan,
  provenance: Build & Machine,
  hooks: ComparisonHooks,
): Promise<CompareResult> {
  const { scene = "siege", seed, ticks, runs, tickThreads = 1 } = plan;
  const clockStepMs = measureClockStep(hooks.nowMs);
  const sizes = await compareEngines(plan, { ...hooks, clockStepMs });
  const hashesEqual = sizes.every((size) => size.hashesEqual);
  return { ...provenance, scene, seed, ticks, runs, tickThreads, clockStepMs, hashesEqual, sizes };
}
