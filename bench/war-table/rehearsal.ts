import { readFileSync } from "node:fs";
import { TICKS_PER_SECOND } from "../../host/engine/index.ts";
import { createGame, type Game, type WaveReport } from "../../host/index.ts";
import type { Clock } from "../../host/tools/compare/clock.ts";
import { formatNumber } from "../../host/tools/format.ts";
import { mustCall } from "../must-call.ts";
import type { Suite, Target } from "../results.ts";
import { measureMs } from "../timing.ts";

const BODIES = 10_000;
const LATE_SAVE = new URL("../../test/fixtures/v1/late-game.json", import.meta.url);

/** A late village that the `builder` bot made, fully scouted, before the Tide of 10,000. */
async function lateVillage(): Promise<Game> {
  const game = await createGame({ maxLiveEnemies: 131_072 });
  mustCall(game, "save.load", { save: readFileSync(LATE_SAVE, "utf8") });
  const save = {
    ...mustCall(game, "save.export"),
    scoutingLevel: 3,
    difficulty: "standard",
    currentWave: 10,
  };
  mustCall(game, "save.load", { save });
  return game;
}

function rehearse(nowMs: Clock, game: Game): Target {
  let report!: WaveReport;
  const tookMs = measureMs(nowMs, () => (report = mustCall(game, "wave.rehearse")));
  const playedMs = (1000 * report.ticks) / TICKS_PER_SECOND;
  const peak = Math.max(...report.timeline.map(({ activeEnemies }) => activeEnemies));
  if (Math.abs(peak / BODIES - 1) > 0.2) throw new Error(`${peak} goblins were on the field at once.`);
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
