/** What the end of a wave makes of the run. */
import { withMilestone } from "../state/milestones.ts";
import type { Clear, Hero, Run, RunContext } from "../state/run.ts";
import type { Wave } from "../state/wave-schema.ts";
import { endgateHp } from "./bonuses.ts";
import { compoundGrowth } from "./compound-growth.ts";
import { layoutOf, type Structure } from "./structure-index.ts";
import { payout } from "./payout.ts";
import { updateStructures } from "./structure-updates.ts";
import { nextWave } from "./wave-director.ts";

/** How a wave has left the village. */
export interface WaveEndState {
  wave: Wave;
  isDowned(hero: Hero): boolean;
  /** The share of its hit points that it has lost. */
  damageOf(structure: Structure): number;
  /** Zone ids. */
  looted: ReadonlySet<string>;
  ticks: number;
  killed: number;
  objectiveHp: number;
}

export function runAfterFailure(context: RunContext, result: WaveEndState): Run {
  const { wave } = result;
  const run = settled(context, { ...result, damageOf: ({ state }) => state.damage });
  const { failurePercent, failureShrink, failureCapPercent } = context.content.economy;
  const shrunk = compoundGrowth(
    (wave.reward * failurePercent) / 100,
    failureShrink,
    run.waveAttempt - 1,
    Infinity,
  );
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

export function runAfterClear(context: RunContext, result: WaveEndState): Run {
  const run = settled(context, result);
  const counts = run.currentWave <= context.content.waves.finalWave;
  const due = payoutOf(context, result);
  const next: Run = {
    ...run,
    clears: counts ? [...run.clears, clearOf(context, result)] : run.clears,
    status: run.currentWave === context.content.waves.finalWave ? "victory" : "wave_cleared",
    currentWave: run.currentWave + 1,
    waveAttempt: 1,
    energy: run.energy + Math.max(0, due),
    energyAdvance: 0,
    milestones: withMilestone(run.milestones, "cleared_wave"),
    retry: null,
    beforeDrill: null,
  };
  // If looters have left less than was advanced, the next wave repays the rest.
  return due >= 0
    ? next
    : { ...next, energyAdvance: Math.min(-due, nextWave({ ...context, run: next }).reward) };
}

/** What a clear would have paid besides, had no zone been looted. */
export function lootedEnergy(context: RunContext, result: WaveEndState): number {
  return payoutOf(context, { ...result, looted: new Set() }) - payoutOf(context, result);
}

function payoutOf(context: RunContext, { wave, damageOf, looted }: WaveEndState): number {
  return payout(context, wave, (structure) => damageOf(structure) < 1, looted);
}

function clearOf(context: RunContext, { looted, ticks, killed, objectiveHp }: WaveEndState): Clear {
  const { currentWave, waveAttempt, village } = context.run;
  return {
    wave: currentWave,
    attempts: waveAttempt,
    ticks,
    killed,
    zonesHeld: village.zones.length - looted.size,
    zonesLooted: looted.size,
    endgateHealth: Math.round((100 * objectiveHp) / endgateHp(context)) / 100,
  };
}

/** The wave's damage is written down, and nothing counts as just bought any more. */
function settled(context: RunContext, { isDowned, damageOf }: WaveEndState): Run {
  const roster = context.run.roster.map((hero) => ({ ...hero, downed: isDowned(hero) }));
  const structures = [...layoutOf(context).byId.values()];
  return updateStructures({ ...context.run, roster }, structures, (it) => ({
    paid: 0,
    damage: damageOf(it),
  }));
}
