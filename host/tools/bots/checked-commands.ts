/** Holds a bot to its contract, since it may be anyone's JavaScript. */
import type { Method } from "../../index.ts";
import type { Bot, BotCommand, CommandSequence } from "./bot.ts";

/** In one call of `plan` or `fight`. A bot that sends more is taken to be in a loop. */
export const MAX_COMMANDS_A_CALL = 20_000;

const REPLACES_THE_RUN = "a bot may not replace its run";

/** With any of these, a campaign might never end. */
const FORBIDDEN: ReadonlyMap<string, string> = new Map<Method, string>([
  ["wave.start_next", "each wave starts by itself when plan returns"],
  ["run.start", REPLACES_THE_RUN],
  ["map.regenerate", REPLACES_THE_RUN],
  ["save.load", REPLACES_THE_RUN],
]);

/** A bot has broken its contract, or has thrown the `cause`. */
export class BotError extends Error {}

/** What `begin` yields, for as long as the bot behaves. `name` says which of its functions that calls. */
export function* checkedCommands(name: keyof Bot, begin: () => CommandSequence | undefined): CommandSequence {
  const fail = (fault: string, options?: ErrorOptions): never => {
    throw new BotError(`The bot's ${name} ${fault}.`, options);
  };
  const attempt = <Value>(step: () => Value): Value => {
    try {
      return step();
    } catch (cause) {
      if (cause instanceof BotError) throw cause;
      return fail(`threw ${describeThrown(cause)}`, { cause });
    }
  };

  const sequence = attempt(begin);
  if (typeof sequence?.next !== "function" || !(Symbol.iterator in sequence))
    return fail(`must be a generator, written *${name}(), and not async`);
  for (let sent = 0, accepted = true; ; sent++) {
    const { done, value } = attempt(() => sequence.next(accepted));
    if (done) return;
    if (!isCommand(value))
      return fail("must yield commands, as { method, params }; call another generator with yield*");
    if (FORBIDDEN.has(value.method)) fail(`sent ${value.method}, but ${FORBIDDEN.get(value.method)}`);
    if (sent === MAX_COMMANDS_A_CALL) {
      const held = name === "plan" ? "its wave never started" : "its wave never went on";
      fail(
        `sent ${MAX_COMMANDS_A_CALL} commands without returning, so ${held}. The last was ${value.method}`,
      );
    }
    accepted = yield value;
  }
}

const isCommand = (value: unknown): value is BotCommand => typeof Object(value).method === "string";

/** Without a full stop, for the middle of a sentence. */
export function describeThrown(thrown: unknown): string {
  const isPrintable = thrown instanceof Error || Object(thrown) !== thrown;
  return isPrintable ? String(thrown).replace(/\.$/, "") : "something that is not an Error";
}
