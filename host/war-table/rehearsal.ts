import { Feedback } from "../battle/feedback.ts";
import type { Core } from "../engine/index.ts";
import type { OnProgress } from "../game-shape.ts";
import type { Realm } from "../run/run.ts";
import { endgateHp } from "../village/bonuses.ts";
import { Combat } from "../waves/combat.ts";
import { nextWave, sizeOf } from "../waves/director.ts";
import type { WaveReport } from "./shape.ts";

const PROGRESS_TICKS = 20;

/** Plays the next wave with no orders, through the same `Combat` as the real one. */
export function rehearse(core: Core, realm: Realm, onProgress?: OnProgress): WaveReport {
  const combat = new Combat(core, realm, nextWave(realm), new Feedback());
  const size = sizeOf(combat.wave);
  for (let tick = 1; ; tick++) {
    const outcome = combat.tick(tick);
    if (outcome) return combat.chronicle.report(outcome);
    if (tick % PROGRESS_TICKS !== 0) continue;
    // How near either end is: each goblin has to enter and to die, or the Endgate to fall.
    const { queued, killed } = core.census();
    onProgress?.(Math.max((size - queued + killed) / (2 * size), 1 - combat.objectiveHp / endgateHp(realm)));
  }
}
