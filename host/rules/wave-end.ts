/** What the end of a wave makes of the run. */
import type { Outcome } from "../battle/battle.ts";
import type { WaveBattle } from "../battle/wave-battle.ts";
import { withMilestone } from "../state/milestones.ts";
import type { Run, RunContext } from "../state/run.ts";
import { compound } from "./growth.ts";
import { layoutOf } from "./layout.ts";
import { payout } from "./payout.ts";
import { updateStructures } from "./structure-updates.ts";

export function runAfterWave(context: RunContext, battle: WaveBattle, outcome: Outcome): Run {
  const structures = [...layoutOf(context).byId.values()];
  const roster = context.run.roster.map((it) => ({
    ...it,
    downed: it.unlocked && battle.hero(it.id).hp <= 0,
  }));
  const run = { ...context.run, roster };
  if (outcome === "failed")
    return afterFailure(
      context,
      battle,
      updateStructures(run, structures, () => ({ paid: 0 })),
    );
  return afterClear(
    context,
    battle,
    updateStructures(run, structures, (structure) => ({ paid: 0, damage: battle.damageOf(structure) })),
  );
}

function afterFailure({ content }: RunContext, { wave }: WaveBattle, run: Run): Run {
  const { failurePercent, failureShrink, failureCapPercent } = content.economy;
  const shrunk = compound((wave.reward * failurePercent) / 100, failureShrink, run.waveAttempt - 1, Infinity);
  const allowed = Math.floor((wave.reward * failureCapPercent) / 100) - run.energyAdvance;
  const advance = Math.max(0, Math.min(shrunk, allowed));
  return {
    ...run,
    status: "wave_failed_retry_pending",
    waveAttempt: run.waveAttempt + 1,
    energy: run.energy + advance,
    energyAdvance: run.energyAdvance + advance,
    retry: wave,
  };
}

function afterClear(context: RunContext, battle: WaveBattle, run: Run): Run {
  return {
    ...run,
    status: run.currentWave === context.content.waves.finalWave ? "victory" : "wave_cleared",
    currentWave: run.currentWave + 1,
    waveAttempt: 1,
    energy: run.energy + payout(context, battle.wave, (structure) => battle.damageOf(structure) < 1),
    energyAdvance: 0,
    milestones: withMilestone(run.milestones, "cleared_wave"),
    retry: null,
    beforeDrill: null,
  };
}
