import type { ComparisonProgress } from "../../host/tools/compare/time-engines.ts";
import { DEFAULT_PLAN } from "../../host/tools/compare/plan.ts";
import type { CompareResult } from "../../host/tools/compare/result.ts";
import type { WorkerMessage } from "./worker.ts";
import ComparisonWorker from "./worker.ts?worker";

/** The comparison that is running or ran last, and the result of the last that finished. */
export class ComparisonRunner {
  status: "idle" | "running" | "stopped" | "done" | "failed" = $state("idle");
  tickThreads = $state(1);
  failure = $state("");
  /** Of the size that is being timed, without the warm-up. */
  samples: ComparisonProgress[] = $state.raw([]);
  result: CompareResult | null = $state.raw(null);
  #worker: Worker | null = null;

  /** Each comparison has its own worker, since ending that is what stops it and frees its memory. */
  start(bodies: number[], tickThreads: number): void {
    this.#end("running");
    this.samples = [];
    this.tickThreads = tickThreads;
    const worker = (this.#worker = new ComparisonWorker());
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.#onMessage(data);
    worker.onerror = () =>
      this.#onMessage({ failure: "The race could not start. Reload the page and try again." });
    worker.postMessage({ ...DEFAULT_PLAN, bodies, tickThreads });
  }

  stop(): void {
    this.#end("stopped");
  }

  #onMessage(message: WorkerMessage): void {
    if ("progress" in message) {
      const { share, bodies } = message.progress;
      if (share > 0) this.samples = [...this.samples.filter((it) => it.bodies === bodies), message.progress];
    } else if ("result" in message) {
      this.result = message.result;
      this.#end("done");
    } else {
      this.failure = message.failure;
      this.#end("failed");
    }
  }

  #end(status: ComparisonRunner["status"]): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.status = status;
  }
}
