/** One bot's campaign on one seed. Job and result are plain JSON, and the result depends on the job alone. */
import type { EngineName } from "../../../host/engine/index.ts";
import { checkContent, createGame, type GameOptions, stockContentFiles } from "../../../host/index.ts";
import { BOTS } from "../../../host/tools/bots/registry.ts";
import { BOT_MAX_LIVE_ENEMIES, campaignSteps, type WaveAttempt } from "../../../host/tools/bots/campaign.ts";
import type { BotName } from "../../../host/tools/bots/names.ts";

export interface SweepJob extends Pick<GameOptions, "content"> {
  bot: BotName;
  seed: number;
  /** The run ends when this wave is cleared. */
  waves: number;
  engine: EngineName;
}

export interface SweepRun {
  seed: number;
  wavesCleared: number;
  failures: number;
  hash: string;
  /** Every wave that was fought, in order. */
  attempts: WaveAttempt[];
}

/** The wave whose clearing wins the campaign. The content must have passed its check. */
export function finalWave(files: SweepJob["content"]): number {
  const check = checkContent(files ?? stockContentFiles());
  if (!check.ok) throw new Error("A sweep was given unchecked content.");
  return check.content.waves.finalWave;
}

/** `onWave` is told the number of waves cleared, whenever it rises. */
export async function runBot(job: SweepJob, onWave?: (cleared: number) => void): Promise<SweepRun> {
  const { bot, seed, waves, engine, content } = job;
  const game = await createGame({ seed, engine, content, maxLiveEnemies: BOT_MAX_LIVE_ENEMIES });
  const attempts: WaveAttempt[] = [];
  for (const step of campaignSteps(game, BOTS[bot], waves)) {
    if (!("attempt" in step)) continue;
    attempts.push(step.attempt);
    if (step.attempt.cleared) onWave?.(step.attempt.wave);
  }
  const wavesCleared = attempts.filter(({ cleared }) => cleared).length;
  return { seed, wavesCleared, failures: attempts.length - wavesCleared, hash: game.hash(), attempts };
}
