/** One bot's campaign on one seed. Job and result are plain JSON, and the result depends on the job alone. */
import type { EngineName } from "../../../host/engine/index.ts";
import {
  checkContent,
  createGame,
  type GameOptions,
  type Reason,
  type Save,
  type Snapshot,
  stockContentFiles,
} from "../../../host/index.ts";
import type { Bot } from "../../../host/tools/bots/bot.ts";
import { BOTS } from "../../../host/tools/bots/registry.ts";
import {
  BOT_MAX_LIVE_ENEMIES,
  campaignSteps,
  type OnRefusal,
  type WaveAttempt,
} from "../../../host/tools/bots/campaign.ts";
import type { BotName } from "../../../host/tools/bots/names.ts";
import { getOrCreate } from "../../common/get-or-create.ts";

export interface SweepJob extends Pick<GameOptions, "content" | "difficulty"> {
  /** Left out for a bot from a file. */
  bot?: BotName;
  seed: number;
  /** The run ends when this wave is cleared. */
  waves: number;
  engine: EngineName;
  /** The bot takes over this run, in place of a fresh one. */
  from?: Save;
  keepSaves?: boolean;
}

/** The commands of one method that were refused for one reason. */
export interface RefusalCount {
  method: string;
  reason: Reason;
  count: number;
  /** Of the first. */
  message: string;
}

export interface SweepRun {
  seed: number;
  /** With those that its save had cleared. */
  wavesCleared: number;
  failures: number;
  score: number;
  hash: string;
  /** Every wave that was fought, in order. */
  attempts: WaveAttempt[];
  /** The ids of every kind of tower, building and trap, and every hero, that it had in some wave. */
  bought: string[];
  refusals: RefusalCount[];
  /** If they were asked for: the run as it stood before the bot planned for each Tide. */
  saves?: Save[];
}

/** The wave whose clearing wins the campaign. The content must have passed its check. */
export function finalWave(files: SweepJob["content"]): number {
  const check = checkContent(files ?? stockContentFiles());
  if (!check.ok) throw new Error("A sweep was given unchecked content.");
  return check.content.waves.finalWave;
}

/** `onWave` is told the number of waves cleared, whenever it rises. */
export function runBot(job: SweepJob, onWave?: (cleared: number) => void): Promise<SweepRun> {
  if (!job.bot || !Object.hasOwn(BOTS, job.bot)) throw new Error("A sweep's job names no stock bot.");
  return playRun(job, BOTS[job.bot], onWave);
}

/** The same with any bot. */
export async function playRun(
  job: SweepJob,
  bot: Bot,
  onWave?: (cleared: number) => void,
): Promise<SweepRun> {
  const { seed, waves, engine, content, difficulty, from, keepSaves } = job;
  const game = await createGame({ seed, engine, content, difficulty, maxLiveEnemies: BOT_MAX_LIVE_ENEMIES });
  const loaded = from && game.call("save.load", { save: from });
  if (loaded?.ok === false) throw new Error(`A sweep was given an unchecked save. ${loaded.message}`);
  const attempts: WaveAttempt[] = [];
  const bought = new Set<string>();
  const saves: Save[] = [];
  const refusals = new Map<string, RefusalCount>();
  const onRefusal: OnRefusal = ({ method }, { reason, message }) => {
    getOrCreate(refusals, `${reason} ${method}`, () => ({ method, reason, count: 0, message })).count++;
  };
  for (const step of campaignSteps(game, bot, waves, onRefusal)) {
    if (!("attempt" in step)) continue;
    const snapshot = game.sharedSnapshot();
    attempts.push(step.attempt);
    for (const id of possessionsOf(snapshot)) bought.add(id);
    if (!step.attempt.cleared) continue;
    onWave?.(step.attempt.wave);
    const save = keepSaves && snapshot.waveIntel.isTide && game.call("save.export");
    if (save && save.ok) saves.push(save.value);
  }
  const { currentWave, score } = game.run();
  return {
    seed,
    wavesCleared: currentWave - 1,
    failures: attempts.filter(({ cleared }) => !cleared).length,
    score,
    hash: game.hash(),
    attempts,
    bought: [...bought].sort(),
    refusals: [...refusals.values()],
    ...(keepSaves && { saves }),
  };
}

function possessionsOf({ buildings, traps, characters }: Snapshot): string[] {
  const heroes = characters.filter(({ unlocked }) => unlocked).map(({ characterId }) => characterId);
  return [...[...buildings, ...traps].map(({ kind }) => kind), ...heroes];
}
