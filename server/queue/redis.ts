import { Redis } from "ioredis";
import { UserError } from "../user-error.ts";

const CONNECT_MS = 4000;

/** A URL may hold a password, so messages name only this. */
export const addressOf = (redis: Redis): string => `${redis.options.host}:${redis.options.port}`;

/** Rejects within seconds if Redis does not answer. Once connected, it reconnects for as long as it is open. */
export async function connectRedis(url: string): Promise<Redis> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new UserError(
      "The address of Redis must start with redis:// or rediss://, as redis://127.0.0.1:6379 does.",
    );
  }
  // BullMQ's blocking commands must outlast a lost connection.
  const redis = new Redis(url, { maxRetriesPerRequest: null });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MS, new Error("it does not answer"));
      redis.once("ready", resolve).on("error", reject);
    });
    return redis;
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "ECONNREFUSED" ? "nothing is listening there" : message.replace(/\.$/, "");
    throw new UserError(`Cannot reach Redis at ${addressOf(redis)}: ${cause}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** Rejects once Redis has been away for this long at a stretch. */
export function outage(redis: Redis, patienceMs: number): Promise<never> {
  return new Promise((_, reject) => {
    let timer: NodeJS.Timeout | undefined;
    const lost = new UserError(`Lost Redis at ${addressOf(redis)}, and it has not come back.`);
    redis.on("reconnecting", () => (timer ??= setTimeout(reject, patienceMs, lost).unref()));
    redis.on("ready", () => (timer = void clearTimeout(timer)));
  });
}
