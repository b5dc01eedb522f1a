/** The taking side. Simulation runs in other threads and processes, so this loop is always free to renew its locks. */
import { hostname } from "node:os";
import { UnrecoverableError, Worker } from "bullmq";
import { runDrill } from "../drill/stress-test.ts";
import { log } from "../../common/log.ts";
import { runJobs } from "../sweep/pool.ts";
import type { SweepRun } from "../sweep/shape.ts";
import type { UserError } from "../../common/user-error.ts";
import { mismatch, type Parcel, queueName, type Work } from "./job-payload.ts";
import { connectRedis, isDenial, type QueueConnection, refusedBy } from "./redis.ts";

/** A dead worker's job goes to another after about this long. */
const LOCK_MS = 5000;
const STALL_CHECK_MS = 1000;
/** A job that outlives this many workers is taken to be what kills them. */
const MAX_STALLS = 5;

const unwatched = (): void => {};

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
  const workers = [
    take(options, "sweep", threads, async (job) => (await runJobs([job], unwatched))[0] as SweepRun),
    // Drills are timed, so they do not run side by side.
    take(options, "drill", 1, (job) => runDrill(job, unwatched)),
  ];
  async function close(atOnce: boolean): Promise<void> {
    await Promise.all(workers.map((worker) => worker.close(atOnce)));
    connection.disconnect();
  }
  const denied = new Promise<Error>((resolve) => {
    for (const worker of workers) worker.on("error", (error) => isDenial(error) && resolve(error));
  }).then(async (error) => {
    await close(true);
    return refusedBy(connection, error);
  });
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  return { denied, stop: () => close(connection.status !== "ready") };
}

function take<Kind extends keyof Work>(
  options: QueueConnection,
  kind: Kind,
  concurrency: number,
  perform: (job: Work[Kind]["job"]) => Promise<Work[Kind]["result"]>,
): Worker {
  const worker = new Worker<Parcel<Work[Kind]["job"]>>(
    queueName(kind),
    async ({ data }) => {
      const refusal = mismatch(data);
      if (refusal) throw new UnrecoverableError(`The worker on ${hostname()} refuses the job. ${refusal}`);
      return perform(data.job);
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
  worker.on("error", (error) => isDenial(error) || log.warn({ kind, cause: error.message }, "queue error"));
  return worker;
}
