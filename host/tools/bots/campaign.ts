/** Lets a bot play a game, one step at a time. */
import type { Game } from "../../game-types.ts";
import type { OutcomeView } from "../../session/game-state.ts";
import { type Bot, type Order, order, type Turn } from "./bot.ts";

export const BOT_POOL = 131_072;
export const FAILURES_TO_GIVE_UP = 3;

/** About as often as a player gives orders. */
const REACTION_TICKS = 40;

/**
 * What has just been done to the game. Another game of the same seed, content and pool that takes the same
 * orders and ticks stays equal to it. Refused orders changed nothing, and are left out. An `attempt` only reports
 * the wave that has just ended.
 */
export type Step = { order: Order } | { ticks: number } | { attempt: Attempt };

export interface Attempt extends Pick<OutcomeView, "wave" | "ticks" | "breaches"> {
  cleared: boolean;
  /** The most goblins on the field after any tick. */
  liveMax: number;
}

/** Plays on from planning until `lastWave` is cleared or the bot gives up. */
export function* campaignSteps(game: Game, bot: Bot, lastWave: number): Generator<Step, void> {
  while (game.run().currentWave <= lastWave && game.run().waveAttempt <= FAILURES_TO_GIVE_UP) {
    yield* carryOut(game, bot.plan(game.sharedSnapshot));
    yield { attempt: yield* fightWave(game, bot) };
  }
}

export function* carryOut(game: Game, turn: Turn): Generator<Step, void> {
  for (let next = turn.next(); !next.done;) {
    const { method, params } = next.value;
    const { ok } = game.call(method, params);
    if (ok) yield { order: { method, params } };
    next = turn.next(ok);
  }
}

function* fightWave(game: Game, bot: Bot): Generator<Step, Attempt> {
  const start = order("wave.start_next", {});
  const started = game.call(start.method, start.params);
  if (!started.ok) throw new Error(`A bot cannot start its wave. ${started.message}`);
  yield { order: start };

  let liveMax = 0;
  for (let run = game.run(); run.phase === "combat";) {
    if (bot.fight) yield* carryOut(game, bot.fight(game.sharedSnapshot));
    let ticks = 0;
    for (; ticks < REACTION_TICKS && run.phase === "combat"; ticks++) {
      game.tick();
      run = game.run();
      liveMax = Math.max(liveMax, run.activeEnemies);
    }
    yield { ticks };
  }

  const { lastOutcome } = game.sharedSnapshot();
  if (!lastOutcome) throw new Error("A wave has ended without an outcome.");
  const { wave, ticks, breaches, outcome } = lastOutcome;
  return { wave, ticks, breaches, cleared: outcome === "cleared", liveMax };
}
