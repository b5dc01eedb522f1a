/** The sending side: queues jobs and gathers their results. */
import { once } from "node:events";
import { type Job, Queue, QueueEvents } from "bullmq";
import { UserError } from "../user-error.ts";
import { queueName, type Work, wrap } from "./parcel.ts";
import { addressOf, connectRedis, outage } from "./redis.ts";

const OUTAGE_PATIENCE_MS = 8000;
/** The sender removes its jobs. These are for one that was killed. */
const KEEP_FINISHED = { age: 24 * 60 * 60 };

/** Answers in the jobs' order, whichever workers do them. The first failure ends it. */
export async function dispatch<Kind extends keyof Work>(
  url: string,
  kind: Kind,
  jobs: readonly Work[Kind]["job"][],
  onProgress: (share: number) => void,
): Promise<Work[Kind]["result"][]> {
  const connection = await connectRedis(url);
  const lost = outage(connection, OUTAGE_PATIENCE_MS);
  const queue = new Queue(queueName(kind), { connection });
  const events = new QueueEvents(queueName(kind), { connection });
  // A lost connection is retried, and reported once by `outage`.
  for (const emitter of [queue, events]) emitter.setMaxListeners(0).addListener("error", () => {});

  const finished = new AbortController();
  const stopped = ["SIGINT", "SIGTERM"].map(async (name) => {
    await once(process, name, { signal: finished.signal });
    throw new UserError("Stopped. The runs that had not begun are off the queue.");
  });

  let queued: Job[] = [];
  async function gather(): Promise<Work[Kind]["result"][]> {
    await events.waitUntilReady();
    const opts = { removeOnComplete: KEEP_FINISHED, removeOnFail: KEEP_FINISHED };
    queued = await queue.addBulk(jobs.map((job) => ({ name: kind, data: wrap(job), opts })));
    if ((await queue.getWorkersCount()) === 0) {
      console.error(
        `Waiting for a worker. Start one with: endgate worker --redis redis://${addressOf(connection)}`,
      );
    }
    let done = 0;
    return Promise.all(
      queued.map(async (job) => {
        const result = await job.waitUntilFinished(events).catch((error: Error) => {
          throw new UserError(error.message);
        });
        onProgress(++done / jobs.length);
        return result;
      }),
    );
  }

  try {
    return await Promise.race([gather(), lost, ...stopped]);
  } finally {
    finished.abort();
    // A job that a worker holds cannot be removed, and expires later.
    await Promise.race([Promise.allSettled(queued.map((job) => job.remove())), lost.catch(() => {})]);
    connection.disconnect();
    // Not awaited: without Redis it drops its socket, but never settles.
    events.close().catch(() => {});
  }
}
