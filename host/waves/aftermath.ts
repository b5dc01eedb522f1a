/** What the end of a wave makes of the run. */
import type { Outcome } from "../battle/battle.ts";
import { reach } from "../guide/milestones.ts";
import { grow } from "../run/growth.ts";
import type { Realm, Run } from "../run/run.ts";
import { layoutOf } from "../village/layout.ts";
import { rework } from "../village/rework.ts";
import type { Combat } from "./combat.ts";
import { payout } from "./payout.ts";

export function aftermath(realm: Realm, combat: Combat, outcome: Outcome): Run {
  const sites = [...layoutOf(realm).byId.values()];
  const roster = realm.run.roster.map((it) => ({ ...it, downed: it.unlocked && combat.hero(it.id).hp <= 0 }));
  const run = { ...realm.run, roster };
  if (outcome === "failed")
    return afterFailure(
      realm,
      combat,
      rework(run, sites, () => ({ paid: 0 })),
    );
  return afterClear(
    realm,
    combat,
    rework(run, sites, (site) => ({ paid: 0, damage: combat.damageOf(site) })),
  );
}

function afterFailure({ content }: Realm, { wave }: Combat, run: Run): Run {
  const { failurePercent, failureShrink, failureCapPercent } = content.economy;
  const shrunk = grow((wave.reward * failurePercent) / 100, failureShrink, run.waveAttempt - 1, Infinity);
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

function afterClear(realm: Realm, combat: Combat, run: Run): Run {
  return {
    ...run,
    status: run.currentWave === realm.content.waves.finalWave ? "victory" : "wave_cleared",
    currentWave: run.currentWave + 1,
    waveAttempt: 1,
    energy: run.energy + payout(realm, combat.wave, (site) => combat.damageOf(site) < 1),
    energyAdvance: 0,
    milestones: reach(run.milestones, "cleared_wave"),
    retry: null,
    beforeDrill: null,
  };
}
