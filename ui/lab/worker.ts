/** The entry of the lab's worker: one plan in, its progress and results out. */
import { CoarseClockError } from "../../host/tools/compare/clock.ts";
import type { ComparisonPlan } from "../../host/tools/compare/plan.ts";
import { type CompareResult, runComparison } from "../../host/tools/compare/result.ts";
import type { ComparisonProgress } from "../../host/tools/compare/time-engines.ts";
import { PROVENANCE } from "./provenance.ts";

/** What the worker tells the page. It ends with a result or a failure. */
export type WorkerMessage =
  { progress: ComparisonProgress } | { result: CompareResult } | { failure: string };

const send = (message: WorkerMessage): void => postMessage(message);

addEventListener("message", async ({ data: plan }: MessageEvent<ComparisonPlan>) => {
  try {
    const onProgress = (progress: ComparisonProgress): Promise<void> => {
      send({ progress });
      // A browser starts a worker's own workers only when it returns to its event loop.
      return new Promise((resolve) => setTimeout(resolve));
    };
    send({ result: await runComparison(plan, PROVENANCE, { nowMs: () => performance.now(), onProgress }) });
  } catch (error) {
    send({ failure: explain(error) });
  }
});

function explain(error: unknown): string {
  if (error instanceof CoarseClockError) return error.message;
  if (typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError) {
    return "This browser cannot run WebAssembly with SIMD, so there is nothing to compare.";
  }
  return `The race broke off. A smaller horde needs less memory. (${String(error)})`;
}
