/** The taking side. Simulation runs in other threads and processes, so this loop is always free to renew its locks. */
import { hostname } from "node:os";
import { UnrecoverableError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { runDrill } from "../drill/run.ts";
import { log } from "../log.ts";
import { runJobs } from "../sweep/pool.ts";
import type { SweepRun } from "../sweep/shape.ts";
import { mismatch, type Parcel, queueName, type Work } from "./parcel.ts";
import { connectRedis } from "./redis.ts";

/** A dead worker's job goes to another after about this long. */
const LOCK_MS = 5000;
const STALL_CHECK_MS = 1000;
/** A job that outlives this many workers is taken to be what kills them. */
const MAX_STALLS = 5;

const unwatched = (): void => {};

/** Resolves once it is taking jobs, with the function that finishes those in hand and stops. */
export async function startWorker(url: string, threads: number): Promise<() => Promise<void>> {
  const connection = await connectRedis(url);
  const workers = [
    take(connection, "sweep", threads, async (job) => (await runJobs([job], unwatched))[0] as SweepRun),
    // Drills are timed, so they do not run side by side.
    take(connection, "drill", 1, (job) => runDrill(job, unwatched)),
  ];
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));
  return async () => {
    await Promise.all(workers.map((worker) => worker.close(connection.status !== "ready")));
    connection.disconnect();
  };
}

function take<Kind extends keyof Work>(
  connection: Redis,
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
      connection,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: MAX_STALLS,
    },
  );
  worker.on("active", ({ id }) => log.info({ kind, id }, "job taken"));
  worker.on("completed", ({ id }) => log.info({ kind, id }, "job done"));
  worker.on("failed", (job, { message }) => log.warn({ kind, id: job?.id, cause: message }, "job failed"));
  worker.on("error", ({ message }) => log.warn({ kind, cause: message }, "queue error"));
  return worker;
}
