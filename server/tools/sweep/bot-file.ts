/** A user's own bot, which `sweep --bot FILE` loads in each of its threads. */
import { randomUUID } from "node:crypto";
import { realpath } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { createContext, Script } from "node:vm";
import { isMisspelling } from "../../../content/misspelling.ts";
import { quote } from "../../../content/validation.ts";
import type { Bot, CommandSequence } from "../../../host/tools/bots/bot.ts";
import { BotError, describeThrown } from "../../../host/tools/bots/checked-commands.ts";
import { UserError } from "../../common/user-error.ts";

/** The longest that a bot may think between two commands. */
const MAX_THINKING_MS = 30_000;

const CALL_STEP = new Script("step()");

/** Only `vm` can interrupt code that never returns and leave its thread alive. It is no sandbox. */
function timeLimiter(name: keyof Bot, timeout: number): <Value>(step: () => Value) => Value {
  const context = createContext();
  return (step) => {
    context.step = step;
    try {
      return CALL_STEP.runInContext(context, { timeout, displayErrors: false });
    } catch (error) {
      if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      throw new BotError(`The bot's ${name} ran for ${timeout / 1000} s without yielding or returning.`);
    }
  };
}

function withTimeLimit<Args extends unknown[]>(
  name: keyof Bot,
  begin: (...args: Args) => CommandSequence,
  timeoutMs: number,
): (...args: Args) => CommandSequence {
  const limited = timeLimiter(name, timeoutMs);
  return (...args) => {
    const sequence = limited(() => begin(...args));
    const next = sequence?.next?.bind(sequence);
    if (next) sequence.next = (...answer) => limited(() => next(...answer));
    return sequence;
  };
}

/** Its own, and its class's. A bot may have helpers, so an unknown name alone is no fault. */
function methodsOf(bot: Bot): string[] {
  return [bot, Object.getPrototypeOf(bot) ?? {}]
    .flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
    .filter(([, { value }]) => typeof value === "function")
    .map(([name]) => name);
}

/** Each call evaluates the file anew, so that what one run leaves in its variables cannot reach the next. */
export async function loadBotFile(path: string, maxThinkingMs = MAX_THINKING_MS): Promise<Bot> {
  const refuse = (cause: string): never => {
    throw new UserError(`Cannot load the bot ${path}: ${cause}.`);
  };
  const { default: bot }: { default?: Bot } = await import(
    `${pathToFileURL(path)}?run=${randomUUID()}`
  ).catch(async (error) => refuse(`${describeThrown(error)}${await placeOf(error, path)}`));
  if (typeof bot?.plan !== "function" || !["function", "undefined"].includes(typeof bot.fight))
    return refuse(
      "its default export must be an object with *plan(getSnapshot), and perhaps *fight(getSnapshot, getHorde)",
    );
  const misspelt = bot.fight ? undefined : methodsOf(bot).find((name) => isMisspelling(name, "fight"));
  if (misspelt)
    return refuse(`it has no *fight, but it has ${quote(misspelt)}, which looks like a misspelling`);
  return {
    plan: withTimeLimit("plan", bot.plan.bind(bot), maxThinkingMs),
    fight: bot.fight && withTimeLimit("fight", bot.fight.bind(bot), maxThinkingMs),
  };
}

/** The last line of the bot's file that led to an error, in brackets after a space; nothing if its stack names none. */
export async function placeOf(error: unknown, path: string): Promise<string> {
  const [, after = ""] = String(Object(error).stack).split(pathToFileURL(await realpath(path)).href);
  const [, line] = /^\?run=[\w-]+:(\d+)/.exec(after) ?? [];
  if (line) return ` (${path}:${line})`;
  return error instanceof SyntaxError ? ` (node --check ${path} shows where)` : "";
}
