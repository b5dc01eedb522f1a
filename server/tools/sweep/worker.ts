import { parentPort } from "node:worker_threads";
import { runBot } from "./run.ts";
import type { SweepJob, SweepRun } from "./shape.ts";

/** Piscina passes on each message as an event of its pool. */
export default function play(job: SweepJob): Promise<SweepRun> {
  return runBot(job, () => parentPort?.postMessage("wave cleared"));
}
