/** The sending side: queues jobs and gathers their results. */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Queue, QueueEvents } from "bullmq";
import { UserError } from "../user-error.ts";
import { queueName, type Work, wrap } from "./parcel.ts";
import { addressOf, connectRedis, outage } from "./redis.ts";
import { stopRequest } from "./stop-request.ts";

/** Each job carries its content, so a long list goes in parts that a slow link can pass in a second or two. */
const BATCH_JOBS = 50;
const ROLL_CALL_MS = 1000;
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
  const lost = outage(connection);
  const queue = new Queue(queueName(kind), { connection });
  const events = new QueueEvents(queueName(kind), { connection });
  // A lost connection is retried, and reported once by `outage`.
  for (const emitter of [queue, events]) emitter.setMaxListeners(0).addListener("error", () => {});

  const ended = new AbortController();
  const ids: string[] = [];
  const awaited = new Set<Job>();

  async function send(): Promise<void> {
    await events.waitUntilReady();
    while (ids.length < jobs.length) {
      ended.signal.throwIfAborted();
      const batch = jobs.slice(ids.length, ids.length + BATCH_JOBS).map((job) => ({
        name: kind,
        data: wrap(job),
        // Redis's own ids start again when it loses its data, and another sender's results would pass for these.
        opts: { jobId: randomUUID(), removeOnComplete: KEEP_FINISHED, removeOnFail: KEEP_FINISHED },
      }));
      ids.push(...batch.map(({ opts }) => opts.jobId));
      for (const job of await queue.addBulk(batch)) awaited.add(job);
    }
    if ((await queue.getWorkersCount()) === 0)
      console.error("Waiting for a worker. Start one with `endgate worker` and the same --redis.");
  }

  async function resultOf(job: Job): Promise<Work[Kind]["result"]> {
    const result = await job.waitUntilFinished(events).catch((error: Error) => {
      throw new UserError(error.message);
    });
    awaited.delete(job);
    onProgress(1 - awaited.size / jobs.length);
    return result;
  }

  /** No event tells of jobs that went with a restart or a flush. */
  async function forgotten(): Promise<never> {
    for (;;) {
      await sleep(ROLL_CALL_MS, null, { signal: ended.signal });
      const [job] = awaited;
      if ((await job?.getState()) === "unknown")
        throw new UserError(`Redis at ${addressOf(connection)} has lost the runs. Was it restarted?`);
    }
  }

  const stopped = stopRequest().then(() => {
    throw new UserError("Stopped. The runs that had not begun are off the queue.");
  });
  try {
    const results = send().then(() => Promise.all([...awaited].map(resultOf)));
    return await Promise.race([results, lost, forgotten(), stopped]);
  } finally {
    ended.abort();
    // A job that a worker holds cannot be removed, and expires later.
    await Promise.race([Promise.allSettled(ids.map((id) => queue.remove(id))), lost.catch(() => {})]);
    connection.disconnect();
    // Not awaited: without Redis it drops its socket, but never settles.
    events.close().catch(() => {});
  }
}
