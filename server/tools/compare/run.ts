import { setImmediate } from "node:timers/promises";
import { compareEngines } from "../../../host/tools/compare/time-engines.ts";
import type { ComparisonPlan } from "../../../host/tools/compare/plan.ts";
import type { Comparison } from "../../../host/tools/compare/timing-statistics.ts";
import { type Machine, thisMachine } from "../machine.ts";

export interface CompareResult extends Machine, Required<Omit<ComparisonPlan, "bodies">> {
  hashesEqual: boolean;
  sizes: Comparison[];
}

export async function runComparison(
  plan: ComparisonPlan,
  onProgress: (share: number) => void,
): Promise<CompareResult> {
  const sizes = await compareEngines(plan, {
    nowMs: () => performance.now(),
    onProgress({ share }) {
      onProgress(share);
      return setImmediate();
    },
  });
  const { scene = "siege", seed, ticks, runs, tickThreads = 1 } = plan;
  return {
    ...thisMachine(),
    scene,
    seed,
    ticks,
    runs,
    tickThreads,
    hashesEqual: sizes.every((size) => size.hashesEqual),
    sizes,
  };
}
