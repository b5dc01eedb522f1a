/** One bot's campaign on one seed. Job and result are plain JSON, and the result depends on the job alone. */
import type { EngineName } from "../../../host/engine/index.ts";
import {
  checkContent,
  createGame,
  type GameOptions,
  type Save,
  type Snapshot,
  stockContentFiles,
} from "../../../host/index.ts";
import { BOTS } from "../../../host/tools/bots/registry.ts";
import { BOT_MAX_LIVE_ENEMIES, campaignSteps, type WaveAttempt } from "../../../host/tools/bots/campaign.ts";
import type { BotName } from "../../../host/tools/bots/names.ts";

export interface SweepJob extends Pick<GameOptions, "content" | "difficulty"> {
  bot: BotName;
  seed: number;
  /** The run ends when this wave is cleared. */
  waves: number;
  engine: EngineName;
  /** The bot takes over this run, in place of a fresh one. */
  from?: Save;
  keepSaves?: boolean;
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
export async function runBot(job: SweepJob, onWave?: (cleared: number) => void): Promise<SweepRun> {
  const { bot, seed, waves, engine, content, difficulty, from, keepSaves } = job;
  const game = await createGame({ seed, engine, content, difficulty, maxLiveEnemies: BOT_MAX_LIVE_ENEMIES });
  const loaded = from && game.call("save.load", { save: from });
  if (loaded?.ok === false) throw new Error(`A sweep was given an unchecked save. ${loaded.message}`);
  const attempts: WaveAttempt[] = [];
  const bought = new Set<string>();
  const saves: Save[] = [];
  for (const step of campaignSteps(game, BOTS[bot], waves)) {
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
    ...(keepSaves && { saves }),
  };
}

function possessionsOf({ buildings, traps, characters }: Snapshot): string[] {
  const heroes = characters.filter(({ unlocked }) => unlocked).map(({ characterId }) => characterId);
  return [...[...buildings, ...traps].map(({ kind }) => kind), ...heroes];
}
