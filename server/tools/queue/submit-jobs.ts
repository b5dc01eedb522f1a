/** The sending side: queues jobs and gathers their results. */
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { entryAt } from "../../../content/lookup.ts";
import { UserError } from "../../common/user-error.ts";
import { type JobKinds, queueName, sharedFilesOf, toPayload } from "./job-payload.ts";
import {
  addressOf,
  connectRedis,
  isRedisPermissionError,
  isRedisReplyError,
  keepClosedAfter,
  rejectOnOutage,
  toUserError,
} from "./redis-connection.ts";
import { waitForStopSignal } from "./stop-signal.ts";

/** A job may carry a save, so a long list goes in parts that a slow link can pass in a second or two. */
const BATCH_JOBS = 50;
const HOW_TO_WORK = "with `endgate worker` and the same --redis.";
const JOB_CHECK_MS = 1000;
/** The sender removes its jobs and their files. These are for one that was killed. */
const KEEP_FINISHED = { age: 24 * 60 * 60 };
const KEEP_FILES_SECONDS = KEEP_FINISHED.age;

/** Answers in the jobs' order, whichever workers do them. They must all have the same content and save. The first failure ends it. */
export async function submitJobs<Kind extends keyof JobKinds>(
  url: string,
  kind: Kind,
  jobs: readonly JobKinds[Kind]["job"][],
  onProgress: (share: number) => void,
): Promise<JobKinds[Kind]["result"][]> {
  const options = await connectRedis(url);
  const { connection } = options;
  const lost = rejectOnOutage(connection);
  const ended = new AbortController();
  // Redis's own ids start again when it loses its data, and another sender's results would pass for these.
  const ids = jobs.map((): string => randomUUID());
  const awaited = new Set(ids);
  let queued = 0;

  let onError!: (error: Error) => void;
  // Any other error is a lost connection, which is retried, and reported once by `rejectOnOutage`.
  const denied = new Promise<never>(
    (_, reject) => (onError = (error) => isRedisPermissionError(error) && reject(error)),
  );
  const queue = new Queue(queueName(kind), options).on("error", onError);
  const filesKey = queue.toKey(`files:${randomUUID()}`);

  /** Hears every event from now on, even one that comes before its own connection is open. */
  async function listen(): Promise<QueueEvents> {
    const [latest] = await connection.xrevrange(queue.toKey("events"), "+", "-", "COUNT", 1);
    ended.signal.throwIfAborted();
    const events = new QueueEvents(queue.name, {
      ...options,
      lastEventId: latest?.[0] ?? "0",
      autorun: false,
    });
    // BullMQ would name this connection, and hear nothing if CLIENT SETNAME were denied. Nothing reads that name.
    events.getBackend().setName = async () => {};
    events.on("error", onError).run().catch(onError);
    keepClosedAfter(ended.signal, events.getBackend().client);
    // `close` alone would wait for a connection that is still opening, for ever if Redis has fallen silent.
    ended.signal.addEventListener(
      "abort",
      () => void Promise.allSettled([events.close(), events.getBackend().close(true)]),
    );
    return events;
  }

  /** `Job.waitUntilFinished` is not used, because a failure of its own query cannot be caught. */
  function resultOf(id: string, events: QueueEvents): Promise<JobKinds[Kind]["result"]> {
    return new Promise((resolve, reject) => {
      events.once(`failed:${id}` as "failed", ({ failedReason }) => reject(new UserError(failedReason)));
      events.once(`completed:${id}` as "completed", ({ returnvalue }) => {
        awaited.delete(id);
        onProgress(1 - awaited.size / jobs.length);
        resolve(returnvalue as unknown as JobKinds[Kind]["result"]);
      });
    });
  }

  async function send(): Promise<void> {
    await connection.set(filesKey, JSON.stringify(sharedFilesOf(entryAt(jobs, 0))), "EX", KEEP_FILES_SECONDS);
    while (queued < jobs.length) {
      ended.signal.throwIfAborted();
      const batch = jobs.slice(queued, queued + BATCH_JOBS).map((job, index) => ({
        name: kind,
        data: toPayload(job, filesKey),
        opts: { jobId: ids[queued + index], removeOnComplete: KEEP_FINISHED, removeOnFail: KEEP_FINISHED },
      }));
      await queue.addBulk(batch);
      queued += batch.length;
    }
    // Counting takes CLIENT LIST, which a Redis user may lack.
    const workers = await queue.getWorkersCount().catch(() => null);
    ended.signal.throwIfAborted();
    if (workers === 0) console.error(`Waiting for a worker. Start one ${HOW_TO_WORK}`);
    if (workers === null)
      console.error(`The runs are queued. If no worker runs yet, start one ${HOW_TO_WORK}`);
  }

  async function gather(): Promise<JobKinds[Kind]["result"][]> {
    const events = await listen();
    const [results] = await Promise.all([Promise.all(ids.map((id) => resultOf(id, events))), send()]);
    return results;
  }

  /** No event tells of jobs that went with a restart or a flush. This also keeps the files for as long as the sender lives. */
  async function rejectOnLostJobs(): Promise<never> {
    for (;;) {
      await sleep(JOB_CHECK_MS, null, { signal: ended.signal });
      const [id = ""] = awaited;
      if (!ids.slice(0, queued).includes(id)) continue;
      const found = await Promise.all([
        connection.exists(queue.toKey(id)),
        connection.expire(filesKey, KEEP_FILES_SECONDS),
      ]);
      if (found.includes(0))
        throw new UserError(`Redis at ${addressOf(connection)} has lost the runs. Was it restarted?`);
    }
  }

  const stopped = waitForStopSignal().then(() => {
    throw new UserError("Stopped. The runs that had not begun are off the queue.");
  });
  try {
    return await Promise.race([gather(), lost, denied, rejectOnLostJobs(), stopped]);
  } catch (error) {
    throw isRedisReplyError(error) ? toUserError(connection, error) : error;
  } finally {
    ended.abort();
    // The last batch may be on its way.
    const sent = ids.slice(0, queued + BATCH_JOBS);
    // A job that a worker holds cannot be removed, and expires later.
    const removed = Promise.allSettled(sent.map((id) => queue.remove(id)));
    await Promise.race([removed.then(() => connection.del(filesKey)).catch(() => {}), lost.catch(() => {})]);
    connection.disconnect();
  }
}
