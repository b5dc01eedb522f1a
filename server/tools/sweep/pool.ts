import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { sum } from "../../../host/common/statistics.ts";
import { describeThrown } from "../../../host/tools/bots/checked-commands.ts";
import { UserError } from "../../common/user-error.ts";
import type { SweepJob, SweepRun } from "./run.ts";
import type { ThreadAnswer, ThreadMessage, ThreadSettings } from "./worker.ts";

/** Plays the jobs on this many threads at most, and answers in the jobs' order. */
export async function runSweepJobs(
  jobs: readonly SweepJob[],
  onProgress: (share: number) => void,
  { threads = availableParallelism(), botFile }: ThreadSettings & { threads?: number } = {},
): Promise<SweepRun[]> {
  const size = Math.min(threads, jobs.length);
  const pool = new Piscina<SweepJob, ThreadAnswer>({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: size,
    maxThreads: size,
    workerData: { botFile } satisfies ThreadSettings,
  });
  const wavesInAll = sum(jobs.map(({ waves }) => waves));
  let wavesDone = 0;
  const advance = (waves: number): void => onProgress((wavesDone += waves) / wavesInAll);
  pool.on("message", (message: ThreadMessage) =>
    "printed" in message ? console.error(message.printed) : advance(1),
  );
  /** A user's code can end its thread, with `process.exit` or a promise that nobody awaits. */
  const onCrash = (error: unknown): never => {
    if (botFile === undefined) throw error;
    throw new UserError(`A thread that ran ${botFile} ended early, with ${describeThrown(error)}.`);
  };
  const crashed = new Promise<never>((_, reject) => pool.on("error", reject)).catch(onCrash);
  try {
    const runs = Promise.all(
      jobs.map(async (job) => {
        const answer = await pool.run(job).catch(onCrash);
        if ("failure" in answer) throw new UserError(answer.failure);
        const { run } = answer;
        advance(job.waves - run.attempts.filter(({ cleared }) => cleared).length);
        return run;
      }),
    );
    return await Promise.race([runs, crashed]);
  } finally {
    await pool.destroy();
    pool.removeAllListeners("message");
  }
}
