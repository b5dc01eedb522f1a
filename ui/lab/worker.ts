/** The entry of the lab's worker: one plan in, its turns and figures out. */
import { compareEngines, type Plan, type Track } from "../../host/tools/compare/compare.ts";
import type { News } from "./news.ts";

const tell = (news: News): void => postMessage(news);

const track: Track = {
  nowMs: () => performance.now(),
  onTurn: (turn) => tell({ turn }),
};

addEventListener("message", async ({ data: plan }: MessageEvent<Plan>) => {
  try {
    for await (const comparison of compareEngines(plan, track)) tell({ comparison });
  } catch (error) {
    tell({ failure: explain(error) });
  }
});

function explain(error: unknown): string {
  if (typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError) {
    return "This browser cannot run WebAssembly with SIMD, so there is nothing to compare.";
  }
  return `The race broke off. A smaller horde needs less memory. (${String(error)})`;
}
