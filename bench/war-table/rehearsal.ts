import { figure } from "../../host/compare/tables.ts";
import { TICKS_PER_SECOND } from "../../host/engine/index.ts";
import type { WaveReport } from "../../host/index.ts";
import type { Suite } from "../findings.ts";
import { timed } from "../turns.ts";
import { demand, villageAt } from "./village.ts";

const BODIES = 10_000;

/** The first planned wave of 10,000 or more, from a cold start: making the spare core is part of the time. */
export const suite: Suite = async (nowMs) => {
  const game = await villageAt(20);
  const size = (): number => game.snapshot().wavePlan.enemyCount ?? 0;
  while (size() < BODIES) {
    const save = demand(game, "save.export");
    demand(game, "save.load", { save: { ...save, currentWave: save.currentWave + 1 } });
  }
  let report!: WaveReport;
  const tookMs = timed(nowMs, () => (report = demand(game, "wave.rehearse")));
  const playedMs = (1000 * report.ticks) / TICKS_PER_SECOND;
  const peak = Math.max(...report.timeline.map(({ activeEnemies }) => activeEnemies));
  if (peak < BODIES / 2) throw new Error(`Only ${peak} goblins were ever on the field.`);
  return {
    targets: [
      {
        measure: "real time / a rehearsal of 10,000 bodies",
        ratio: playedMs / tookMs,
        atLeast: 40,
        from: `${figure(playedMs)} ms / ${figure(tookMs)} ms; ${figure(size())} bodies, ${figure(peak)} at once, ${figure(report.breaches)} breaches`,
      },
    ],
    tables: {},
  };
};
