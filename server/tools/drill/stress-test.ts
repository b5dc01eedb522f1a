import { fork } from "node:child_process";
import { UserError } from "../../common/user-error.ts";
import type { SiegeJob, SiegeResult } from "./siege.ts";
import type { WaveJob, WaveResult } from "./wave.ts";

/** Jobs and results are plain JSON. */
export type DrillJob = SiegeJob | WaveJob;
export type DrillResult = SiegeResult | WaveResult;
export type DrillNews = { share: number } | { result: DrillResult } | { refusal: string };

/** Runs a drill in a process of its own, so that its memory and its warm-up owe nothing to the drill before. */
export function runDrill(job: DrillJob, onProgress: (share: number) => void): Promise<DrillResult> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL("./child-process.js", import.meta.url), {
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      // Out of reach of the terminal's Ctrl+C, after which a worker finishes its drill. It ends when this process does.
      detached: true,
    });
    child.on("error", reject);
    child.on("exit", (code, signal) =>
      reject(new UserError(`The drill's process ended early (${signal ?? `exit code ${code}`}).`)),
    );
    child.on("message", (news: DrillNews) => {
      if ("share" in news) return onProgress(news.share);
      child.disconnect();
      if ("result" in news) resolve(news.result);
      else reject(new UserError(news.refusal));
    });
    child.send(job);
  });
}
