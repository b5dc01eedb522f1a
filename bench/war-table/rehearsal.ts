import { readFileSync } from "node:fs";
import { TICKS_PER_SECOND } from "../../host/engine/index.ts";
import { createGame, type Game, type WaveReport } from "../../host/index.ts";
import type { Clock } from "../../host/tools/compare/timed-siege.ts";
import { formatNumber } from "../../host/tools/format.ts";
import { mustCall } from "../must-call.ts";
import type { Suite, Target } from "../results.ts";
import { measureMs } from "../timing.ts";

const BODIES = 10_000;
const LATE_SAVE = new URL("../../test/fixtures/v1/late-game.json", import.meta.url);

/** A village that the `builder` bot made, fully scouted, before its first planned wave of 10,000 or more. */
async function lateVillage(): Promise<Game> {
  const game = await createGame({ maxLiveEnemies: 131_072 });
  mustCall(game, "save.load", { save: readFileSync(LATE_SAVE, "utf8") });
  const save = { ...mustCall(game, "save.export"), scoutingLevel: 3 };
  for (let { currentWave } = save; (game.snapshot().wavePlan.enemyCount ?? 0) < BODIES; currentWave++) {
    mustCall(game, "save.load", { save: { ...save, currentWave } });
  }
  return game;
}

function rehearse(nowMs: Clock, game: Game): Target {
  let report!: WaveReport;
  const tookMs = measureMs(nowMs, () => (report = mustCall(game, "wave.rehearse")));
  const playedMs = (1000 * report.ticks) / TICKS_PER_SECOND;
  const peak = Math.max(...report.timeline.map(({ activeEnemies }) => activeEnemies));
  if (peak < BODIES / 2) throw new Error(`Only ${peak} goblins were ever on the field.`);
  return {
    measure: "real time / a rehearsal of 10,000 bodies",
    ratio: playedMs / tookMs,
    atLeast: 40,
    from: `${formatNumber(playedMs)} ms / ${formatNumber(tookMs)} ms; ${formatNumber(peak)} bodies at once, ${formatNumber(report.breaches)} breaches`,
  };
}

/** From a cold start: making the spare core is part of the time. */
export const suite: Suite = async (nowMs) => ({
  targets: [rehearse(nowMs, await lateVillage())],
});
