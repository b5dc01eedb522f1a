/** Lets a bot play a game, one step at a time. */
import type { Game, OutcomeView } from "../../index.ts";
import { type Bot, type BotCommand, command, type CommandSequence } from "./bot.ts";

export const BOT_MAX_LIVE_ENEMIES = 131_072;
export const FAILURES_TO_GIVE_UP = 3;

/** About as often as a player gives orders. */
const REACTION_TICKS = 40;

/**
 * What has just been done to the game. Another game of the same seed, content and pool that takes the same
 * commands and ticks stays equal to it. Refused commands changed nothing, and are left out. An `attempt` only reports
 * the wave that has just ended.
 */
export type CampaignStep = { command: BotCommand } | { ticks: number } | { attempt: WaveAttempt };

export interface WaveAttempt extends Pick<OutcomeView, "wave" | "ticks" | "breaches"> {
  cleared: boolean;
  /** The most goblins on the field after any tick. */
  liveMax: number;
}

/** Plays on from planning until `lastWave` is cleared or the bot gives up. */
export function* campaignSteps(game: Game, bot: Bot, lastWave: number): Generator<CampaignStep, void> {
  while (game.run().currentWave <= lastWave && game.run().waveAttempt <= FAILURES_TO_GIVE_UP) {
    yield* runCommands(game, bot.plan(game.sharedSnapshot));
    yield { attempt: yield* fightWave(game, bot) };
  }
}

export function* runCommands(game: Game, sequence: CommandSequence): Generator<CampaignStep, void> {
  for (let next = sequence.next(); !next.done;) {
    const { method, params } = next.value;
    const { ok } = game.call(method, params);
    if (ok) yield { command: { method, params } };
    next = sequence.next(ok);
  }
}

function* fightWave(game: Game, bot: Bot): Generator<CampaignStep, WaveAttempt> {
  const start = command("wave.start_next", {});
  const started = game.call(start.method, start.params);
  if (!started.ok) throw new Error(`A bot cannot start its wave. ${started.message}`);
  yield { command: start };

  let liveMax = 0;
  for (let run = game.run(); run.phase === "combat";) {
    if (bot.fight) yield* runCommands(game, bot.fight(game.sharedSnapshot));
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
