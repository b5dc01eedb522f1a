/** Work that would hold up a heartbeat, each piece in a thread of its own. */
import { Worker } from "node:worker_threads";
import type { GameOptions, Save } from "../../host/index.ts";
import { log } from "../common/log.ts";
import { type Reply, refusal } from "../protocol/calls.ts";

export type Job = { options: GameOptions } & (
  | { kind: "rehearse"; save: Save }
  /** Answers with the replay as compact text, if it opens. */
  | { kind: "check_replay"; replay: unknown }
);

export interface JobSetup {
  job: Job;
  /** One shared cell: the share of the work that is done. */
  progress: Float64Array;
}

export interface RunningJob {
  /** Resolves once the thread is gone, and never rejects. */
  reply: Promise<Reply>;
  share(): number;
  cancel(): void;
}

export const CANCELLED = refusal("cancelled", "The rehearsal was called off.");

export function startJob(job: Job): RunningJob {
  const progress = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  const workerData: JobSetup = { job, progress };
  const worker = new Worker(new URL("./job-worker.js", import.meta.url), { workerData });
  let reply: Reply = CANCELLED;
  worker.on("message", (answer: Reply) => (reply = answer));
  worker.on("error", (error) => {
    log.error({ err: error, kind: job.kind }, "A job failed");
    reply = refusal("internal_error", "The server failed at this call.");
  });
  return {
    reply: new Promise((resolve) => worker.on("exit", () => resolve(reply))),
    share: () => progress[0] ?? 0,
    cancel: () => void worker.terminate(),
  };
}
