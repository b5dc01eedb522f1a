import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { sum } from "../../../host/common/statistics.ts";
import type { SweepJob, SweepRun } from "./run.ts";

/** Plays the jobs on this many threads at most, and answers in the jobs' order. */
export async function runSweepJobs(
  jobs: readonly SweepJob[],
  onProgress: (share: number) => void,
  threads = availableParallelism(),
): Promise<SweepRun[]> {
  const size = Math.min(threads, jobs.length);
  const pool = new Piscina<SweepJob, SweepRun>({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: size,
    maxThreads: size,
  });
  const wavesInAll = sum(jobs.map(({ waves }) => waves));
  let wavesDone = 0;
  const advance = (waves: number): void => onProgress((wavesDone += waves) / wavesInAll);
  pool.on("message", () => advance(1));
  try {
    return await Promise.all(
      jobs.map(async (job) => {
        const run = await pool.run(job);
        advance(job.waves - run.attempts.filter(({ cleared }) => cleared).length);
        return run;
      }),
    );
  } finally {
    pool.removeAllListeners("message");
    await pool.destroy();
  }
}
