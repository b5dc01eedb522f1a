import { parentPort } from "node:worker_threads";
import { runBot, type SweepJob, type SweepRun } from "./run.ts";

/** Piscina passes on each message as an event of its pool. */
export default function play(job: SweepJob): Promise<SweepRun> {
  return runBot(job, () => parentPort?.postMessage("wave cleared"));
}
