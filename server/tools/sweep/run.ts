/** One bot's campaign on one seed. Job and result are plain JSON, and the result depends on the job alone. */
import { BOTS } from "../../../host/tools/bots/bots.ts";
import { BOT_POOL, campaignSteps } from "../../../host/tools/bots/campaign.ts";
import { checkContent, createGame, stockContentFiles } from "../../../host/index.ts";
import type { SweepJob, SweepRun } from "./shape.ts";

/** The wave whose clearing wins the campaign. The content must have passed its check. */
export function finalWave(files: SweepJob["content"]): number {
  const check = checkContent(files ?? stockContentFiles());
  if (!check.ok) throw new Error("A sweep was given unchecked content.");
  return check.content.waves.finalWave;
}

/** `onWave` is told the number of waves cleared, whenever it rises. */
export async function runBot(job: SweepJob, onWave?: (cleared: number) => void): Promise<SweepRun> {
  const { bot, seed, waves, engine, content } = job;
  const game = await createGame({ seed, engine, content, maxLiveEnemies: BOT_POOL });
  const attempts: SweepRun["attempts"] = [];
  for (const step of campaignSteps(game, BOTS[bot], waves)) {
    if (!("attempt" in step)) continue;
    attempts.push(step.attempt);
    if (step.attempt.cleared) onWave?.(step.attempt.wave);
  }
  const wavesCleared = attempts.filter(({ cleared }) => cleared).length;
  return { seed, wavesCleared, failures: attempts.length - wavesCleared, hash: game.hash(), attempts };
}
