/** The working side. Simulation runs in other threads and processes, so this loop is always free to renew its locks. */
import { hostname } from "node:os";
import { UnrecoverableError, Worker } from "bullmq";
import { entryAt } from "../../../content/lookup.ts";
import { log } from "../../common/log.ts";
import type { UserError } from "../../common/user-error.ts";
import { runStressTest } from "../drill/stress-test.ts";
import { runSweepJobs } from "../sweep/pool.ts";
import type { SweepJob, SweepRun } from "../sweep/run.ts";
import {
  describeBuildMismatch,
  type JobKinds,
  type JobPayload,
  queueName,
  type SharedFiles,
} from "./job-payload.ts";
import {
  connectRedis,
  isRedisPermissionError,
  keepClosedAfter,
  type QueueConnection,
  toUserError,
} from "./redis-connection.ts";

/** A dead worker's job goes to another after about this long. */
const LOCK_MS = 5000;
const STALL_CHECK_MS = 1000;
/** A job that outlives this many workers is taken to be what kills them. */
const MAX_STALLS = 5;

const ignoreProgress = (): void => {};

export interface RunningWorker {
  /** Resolves with the reason if Redis denies it a command that it needs. It then takes no more jobs. */
  denied: Promise<UserError>;
  /** Finishes the jobs in hand, and stops. */
  stop(): Promise<void>;
}

/** Resolves once it is taking jobs. */
export async function startWorker(url: string, threads: number): Promise<RunningWorker> {
  const options = await connectRedis(url);
  const { connection } = options;
  const runSweep = async (job: SweepJob): Promise<SweepRun> =>
    entryAt(await runSweepJobs([job], ignoreProgress), 0);
  const workers = [
    createWorker(options, "sweep", threads, runSweep),
    // Stress tests are timed, so they do not run side by side.
    createWorker(options, "drill", 1, (job) => runStressTest(job, ignoreProgress)),
  ];
  const closed = new AbortController();
  for (const worker of workers) keepClosedAfter(closed.signal, worker.getBackend().blockingClient);
  async function close(atOnce: boolean): Promise<void> {
    closed.abort();
    await Promise.all(workers.map((worker) => worker.close(atOnce)));
    connection.disconnect();
  }
  const denied = new Promise<Error>((resolve) => {
    for (const worker of workers)
      worker.on("error", (error) => isRedisPermissionError(error) && resolve(error));
  }).then(async (error) => {
    await close(true);
    return toUserError(connection, error);
  });
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  return { denied, stop: () => close(connection.status !== "ready") };
}

function createWorker<Kind extends keyof JobKinds>(
  options: QueueConnection,
  kind: Kind,
  concurrency: number,
  perform: (job: JobKinds[Kind]["job"]) => Promise<JobKinds[Kind]["result"]>,
): Worker {
  const worker = new Worker<JobPayload<JobKinds[Kind]["job"]>>(
    queueName(kind),
    async ({ data }) => {
      const refusal = describeBuildMismatch(data);
      if (refusal) throw new UnrecoverableError(`The worker on ${hostname()} refuses the job. ${refusal}`);
      const files = await options.connection.get(data.filesKey);
      if (files === null)
        throw new UnrecoverableError("Redis has lost the content of the runs. Is it short of memory?");
      return perform({ ...data.job, ...(JSON.parse(files) as SharedFiles) });
    },
    {
      ...options,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: MAX_STALLS,
    },
  );
  worker.on("active", ({ id }) => log.info({ kind, id }, "job taken"));
  worker.on("completed", ({ id }) => log.info({ kind, id }, "job done"));
  worker.on("failed", (job, { message }) => log.warn({ kind, id: job?.id, cause: message }, "job failed"));
  worker.on("error", (error) => {
    if (!isRedisPermissionError(error)) log.warn({ kind, cause: error.message }, "queue error");
  });
  return worker;
}
