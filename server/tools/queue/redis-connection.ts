import type { RedisClient } from "bullmq";
import { Redis, ReplyError } from "ioredis";
import { UserError } from "../../common/user-error.ts";

const CONNECT_MS = 4000;
const OUTAGE_SECONDS = 8;
const ACL_RULES = "~bull:endgate-* +@all -@dangerous";

/** A URL may hold a password, so messages name only this. */
export const addressOf = (redis: Redis): string => `${redis.options.host}:${redis.options.port}`;

function checkUrl(url: string): void {
  if (!/^rediss?:\/\/./.test(url))
    throw new UserError(
      "The address of Redis must start with redis:// or rediss://, as redis://127.0.0.1:6379 does.",
    );
  try {
    const { username, password, pathname } = new URL(url);
    decodeURIComponent(username + password);
    if (/^\/?\d*$/.test(pathname)) return;
  } catch {
    // The error would quote the password.
  }
  throw new UserError(
    "The address of Redis must read redis://USER:PASSWORD@HOST:PORT/NUMBER, with any % / ? # in the password percent-encoded. Only the host is needed.",
  );
}

/** Redis has answered, and said no. */
export const isRedisReplyError = (error: unknown): error is Error => error instanceof ReplyError;

/** A refusal that no retry will change: the user lacks a permission. Inside a script, each version words it anew. */
export const isRedisPermissionError = (error: unknown): boolean =>
  isRedisReplyError(error) && /^NOPERM|ACL failure|user executing the script/.test(error.message);

/** A refusal as a sentence, without the name and line of BullMQ's script. */
export function toUserError(redis: Redis, error: Error): UserError {
  const reason = error.message.replace(/ script: \w+, on .*/s, "").replace(/\.$/, "");
  const advice = isRedisPermissionError(error) ? ` Its user needs these ACL rules: ${ACL_RULES}` : "";
  return new UserError(`Redis at ${addressOf(redis)} refuses a command: ${reason}.${advice}`);
}

/** What BullMQ's queues and workers take to share one connection. */
export interface QueueConnection {
  connection: Redis;
  skipVersionCheck: boolean;
}

/** Rejects within seconds if Redis does not answer. Once connected, it reconnects for as long as it is open. */
export async function connectRedis(url: string): Promise<QueueConnection> {
  checkUrl(url);
  // BullMQ's blocking commands must outlast a lost connection.
  const redis = new Redis(url, { maxRetriesPerRequest: null, enableReadyCheck: false });
  let timer: NodeJS.Timeout | undefined;
  try {
    // Both libraries check the server with INFO, which is one of the commands that an ACL calls dangerous.
    const mayAskInfo = await new Promise<boolean>((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MS, new Error("it does not answer"));
      redis.on("error", reject).once("ready", () => {
        redis.info().then(
          () => resolve(true),
          (error) =>
            isRedisReplyError(error) && !/^NOAUTH/.test(error.message) ? resolve(false) : reject(error),
        );
      });
    });
    redis.options.enableReadyCheck = mayAskInfo;
    return { connection: redis, skipVersionCheck: !mayAskInfo };
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "ECONNREFUSED" ? "nothing is listening there" : message.replace(/\.$/, "");
    throw new UserError(`Cannot reach Redis at ${addressOf(redis)}: ${cause}.`);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * In an outage, BullMQ waits for a blocking connection to end and then opens it again, even if `close` was what ended
 * it. The process would then never exit.
 */
export function keepClosedAfter(closed: AbortSignal, opening: Promise<RedisClient> | undefined): void {
  const guard = (client: RedisClient): void => {
    const connect = client.connect.bind(client);
    client.connect = async () => {
      closed.throwIfAborted();
      return connect();
    };
  };
  // A connection that fails to open is reported by its owner.
  opening?.then(guard, () => {});
}

/** Rejects once Redis has not answered for some seconds. It is asked, since a network that drops closes no socket. */
export function rejectOnOutage(redis: Redis): Promise<never> {
  return new Promise((_, reject) => {
    let silentSeconds = 0;
    const pinger = setInterval(() => {
      if (++silentSeconds === OUTAGE_SECONDS)
        reject(new UserError(`Lost Redis at ${addressOf(redis)}, and it has not come back.`));
      redis.ping((error) => {
        if (!error || isRedisPermissionError(error)) silentSeconds = 0;
      });
    }, 1000).unref();
    redis.once("end", () => clearInterval(pinger));
  });
}
