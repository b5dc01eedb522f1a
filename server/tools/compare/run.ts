import { setImmediate } from "node:timers/promises";
import { CoarseClockError } from "../../../host/tools/compare/clock.ts";
import type { ComparisonPlan } from "../../../host/tools/compare/plan.ts";
import { type CompareResult, runComparison } from "../../../host/tools/compare/result.ts";
import type { ComparisonHooks } from "../../../host/tools/compare/time-engines.ts";
import { UserError } from "../../common/user-error.ts";
import { THIS_BUILD, thisMachine } from "../provenance.ts";

export async function compareInThisProcess(
  plan: ComparisonPlan,
  onProgress: (share: number) => void,
): Promise<CompareResult> {
  const hooks: ComparisonHooks = {
    nowMs: () => performance.now(),
    onProgress({ share }) {
      onProgress(share);
      return setImmediate();
    },
  };
  try {
    return await runComparison(plan, { ...THIS_BUILD, ...thisMachine() }, hooks);
  } catch (error) {
    throw error instanceof CoarseClockError ? new UserError(error.message) : error;
  }
}
