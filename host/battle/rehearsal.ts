import type { OnProgress } from "../common/progress.ts";
import type { Core } from "../engine/index.ts";
import { endgateHp } from "../rules/bonuses.ts";
import { nextWave, waveSizeOf } from "../rules/wave-director.ts";
import type { RunContext } from "../state/run.ts";
import { Feedback } from "./feedback.ts";
import type { WaveReport } from "./report-types.ts";
import { WaveBattle } from "./wave-battle.ts";

const PROGRESS_TICKS = 20;

/** Plays the next wave with no orders, through the same `WaveBattle` as the real one. */
export function rehearse(core: Core, context: RunContext, onProgress?: OnProgress): WaveReport {
  const battle = new WaveBattle(core, context, nextWave(context), new Feedback());
  const size = waveSizeOf(battle.wave);
  for (let tick = 1; ; tick++) {
    const outcome = battle.tick(tick);
    if (outcome) return battle.reporter.report(outcome);
    if (tick % PROGRESS_TICKS !== 0) continue;
    // How near either end is: each goblin has to enter and to die, or the Endgate to fall.
    const { queued, killed, fled } = core.census();
    onProgress?.(
      Math.max((size - queued + killed + fled) / (2 * size), 1 - battle.objectiveHp / endgateHp(context)),
    );
  }
}
