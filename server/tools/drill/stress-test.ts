/** A stress test is what `endgate drill` runs: the siege or one wave, with every tick timed. */
import { fork } from "node:child_process";
import type { Build, Machine } from "../../../host/tools/provenance.ts";
import { UserError } from "../../common/user-error.ts";
import type { SiegeJob, SiegeResult } from "./time-siege.ts";
import type { WaveJob, WaveResult } from "./time-wave.ts";

/** Jobs and results are plain JSON. */
export type StressTestJob = SiegeJob | WaveJob;
export type StressTestResult = Build & (SiegeResult | WaveResult) & { machine: Machine };
export type ChildMessage = { share: number } | { result: StressTestResult } | { refusal: string };

/** Runs it in a process of its own, so that its memory and its warm-up owe nothing to the one before. */
export function runStressTest(
  job: StressTestJob,
  onProgress: (share: number) => void,
): Promise<StressTestResult> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL("./child-process.js", import.meta.url), {
      stdio: ["ignore", "ignore", "inherit", "ipc"],
      // Out of reach of the terminal's Ctrl+C, after which a worker finishes its job. It ends when this process does.
      detached: true,
    });
    child.on("error", reject);
    child.on("exit", (code, signal) =>
      reject(new UserError(`The drill's process ended early (${signal ?? `exit code ${code}`}).`)),
    );
    child.on("message", (message: ChildMessage) => {
      if ("share" in message) return onProgress(message.share);
      child.disconnect();
      if ("result" in message) resolve(message.result);
      else reject(new UserError(message.refusal));
    });
    child.send(job);
  });
}
