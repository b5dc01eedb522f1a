import type { Turn } from "../../host/tools/compare/compare.ts";
import type { Comparison } from "../../host/tools/compare/results.ts";
import type { News } from "./news.ts";
import RaceWorker from "./worker.ts?worker";

/** As `endgate compare` has them, so that the hashes here are the hashes there. */
export const SIEGE = { seed: 1, ticks: 200, runs: 3 };

/** The comparison that is running or ran last, and the figures of all that have finished. */
export class Race {
  status: "idle" | "running" | "stopped" | "done" | "failed" = $state("idle");
  failure = $state("");
  /** Of this race, without its warm-up. */
  turns: Turn[] = $state.raw([]);
  /** The newest first, and one for each size. */
  results: Comparison[] = $state.raw([]);
  #worker: Worker | null = null;

  /** Each race has a worker of its own, since ending that is what stops a race and frees its memory. */
  start(bodies: number): void {
    this.#end("running");
    this.turns = [];
    const worker = (this.#worker = new RaceWorker());
    worker.onmessage = ({ data }: MessageEvent<News>) => this.#hear(data);
    worker.onerror = () =>
      this.#hear({ failure: "The race could not start. Reload the page and try again." });
    worker.postMessage({ ...SIEGE, bodies: [bodies] });
  }

  stop(): void {
    this.#end("stopped");
  }

  #hear(news: News): void {
    if ("turn" in news) {
      if (news.turn.share > 0) this.turns = [...this.turns, news.turn];
    } else if ("comparison" in news) {
      const { comparison } = news;
      this.results = [comparison, ...this.results.filter(({ bodies }) => bodies !== comparison.bodies)];
      this.#end("done");
    } else {
      this.failure = news.failure;
      this.#end("failed");
    }
  }

  #end(status: Race["status"]): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.status = status;
  }
}
