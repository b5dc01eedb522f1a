/** Lets a bot play a game, one step at a time. */
import type { DefenderReport, Game, OutcomeView, Refusal, Snapshot } from "../../index.ts";
import { type Bot, type BotCommand, command, type CommandSequence } from "./bot.ts";
import { checkedCommands } from "./checked-commands.ts";
import { WaveMeter, type WavePace } from "./wave-meter.ts";

/** It holds every stock Tide whole. Room that is never used costs nothing. */
export const BOT_MAX_LIVE_ENEMIES = 1_048_576;
export const FAILURES_TO_GIVE_UP = 3;

/** About as often as a player gives orders. */
const REACTION_TICKS = 40;

/**
 * What has just been done to the game. Another game of the same seed, content and pool that takes the same
 * commands and ticks stays equal to it. Refused commands changed nothing, and are left out. An `attempt` only reports
 * the wave that has just ended.
 */
export type CampaignStep = { command: BotCommand } | { ticks: number } | { attempt: WaveAttempt };

export interface WaveAttempt extends Pick<OutcomeView, "wave" | "ticks" | "breaches">, WavePace {
  cleared: boolean;
  isTide: boolean;
  /** By the id of a kind of tower, building or trap, or of a hero. */
  kills: Record<string, number>;
}

/** A bot learns only that a command was refused. This is for whoever wants to know why. */
export type OnRefusal = (command: BotCommand, refusal: Refusal) => void;

/** Plays on from planning until `lastWave` is cleared or the bot gives up. A faulty bot throws a `BotError`. */
export function* campaignSteps(
  game: Game,
  bot: Bot,
  lastWave: number,
  onRefusal?: OnRefusal,
): Generator<CampaignStep, void> {
  while (game.run().currentWave <= lastWave && game.run().waveAttempt <= FAILURES_TO_GIVE_UP) {
    const commands = checkedCommands("plan", () => bot.plan(game.sharedSnapshot));
    yield* runCommands(game, commands, onRefusal);
    yield { attempt: yield* fightWave(game, bot, onRefusal) };
  }
}

/** The same in one go. It returns every wave that was fought, in order. */
export function playCampaign(game: Game, bot: Bot, lastWave: number, onRefusal?: OnRefusal): WaveAttempt[] {
  const steps = [...campaignSteps(game, bot, lastWave, onRefusal)];
  return steps.flatMap((step) => ("attempt" in step ? step.attempt : []));
}

export function* runCommands(
  game: Game,
  sequence: CommandSequence,
  onRefusal?: OnRefusal,
): Generator<CampaignStep, void> {
  for (let next = sequence.next(); !next.done;) {
    const { method, params } = next.value;
    const result = game.call(method, params);
    if (result.ok) yield { command: { method, params } };
    else onRefusal?.({ method, params }, result);
    next = sequence.next(result.ok);
  }
}

function* fightWave(game: Game, bot: Bot, onRefusal?: OnRefusal): Generator<CampaignStep, WaveAttempt> {
  const start = command("wave.start_next", {});
  const started = game.call(start.method, start.params);
  if (!started.ok) throw new Error(`A bot cannot start its wave. ${started.message}`);
  yield { command: start };

  const { isTide } = game.sharedSnapshot().waveIntel;
  const meter = new WaveMeter(game);
  for (let run = game.run(); run.phase === "combat";) {
    const commands = checkedCommands("fight", () => bot.fight?.(game.sharedSnapshot, game.hordeInPlace));
    if (bot.fight) yield* runCommands(game, commands, onRefusal);
    let ticks = 0;
    for (; ticks < REACTION_TICKS && run.phase === "combat"; ticks++) run = meter.tick();
    yield { ticks };
  }

  const report = game.call("wave.report");
  if (!report.ok) throw new Error(report.message);
  const { wave, ticks, breaches, outcome, defenders } = report.value;
  const kills = killsByKind(defenders, game.sharedSnapshot());
  return { wave, ticks, breaches, cleared: outcome === "cleared", isTide, ...meter.pace, kills };
}

function killsByKind(defenders: readonly DefenderReport[], { buildings }: Snapshot): Record<string, number> {
  const kinds = new Map(buildings.map(({ buildingId, kind }) => [buildingId, kind]));
  const byKind = new Map<string, number>();
  for (const { id, kills } of defenders.filter((it) => it.kills > 0)) {
    const kind = kinds.get(id) ?? id.replace(/^trap:/, "");
    byKind.set(kind, (byKind.get(kind) ?? 0) + kills);
  }
  return Object.fromEntries(byKind);
}
