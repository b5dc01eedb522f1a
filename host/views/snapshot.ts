/** Builds the root snapshot, working each section out again only when what it depends on has changed. */
import { at, byId } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { actionFor } from "../commands/check.ts";
import { redo, undo } from "../commands/run.ts";
import { repairAll } from "../commands/upkeep.ts";
import { purchaseUpgrade } from "../commands/village-upgrades.ts";
import { abandonDrill, startWave, upgradeScouting } from "../commands/waves.ts";
import { memoFor } from "../common/memo.ts";
import { deepCopy, deepFreeze } from "../common/plain-data.ts";
import { CENTER, ENDGATE, envelopeRect, MAP } from "../map/dimensions.ts";
import { endgateHp, upgradeLevel } from "../rules/bonuses.ts";
import { envelopeAfter, threatExposure, zonesBought } from "../rules/land.ts";
import { layoutOf } from "../rules/layout.ts";
import { perimeterOf } from "../rules/spawn-arcs.ts";
import { nextWave } from "../rules/wave-director.ts";
import type { Session } from "../session/session.ts";
import { catalog, goblinTemplates } from "./catalog.ts";
import { guidance } from "./guidance.ts";
import { heroView, trackViews } from "./heroes.ts";
import { slotViews, zoneViews } from "./land.ts";
import { retryView, waveIntel, wavePlan } from "./scouting.ts";
import type { MapView, RunView, Snapshot } from "./snapshot-types.ts";
import { buildingView, StructureRows, wallPieceView } from "./structures.ts";
import type { VillageUpgradeView } from "./village-types.ts";

export function buildSnapshot(session: Session): Snapshot {
  const { content, map, run, context, battle, history, feedback } = session;
  const { village } = run;
  const keep = memoFor(session);

  const exposure = keep("exposure", [map, village.zones.length], () =>
    threatExposure(map, perimeterOf(context)),
  );
  const tracks = keep("tracks", [run], () => run.roster.map((hero) => trackViews(session, hero)));
  const walls = keep("walls", [map, village], () => {
    return new StructureRows(layoutOf(context).walls, (structure, damage) =>
      wallPieceView(context, structure, damage),
    );
  });
  const buildings = keep("buildings", [run], () => {
    return new StructureRows(layoutOf(context).buildings, (structure, damage) =>
      buildingView(session, structure, damage),
    );
  });
  const maxHp = endgateHp(context);

  return deepFreeze({
    run: runView(session),
    objective: { ...CENTER, hp: Math.ceil(battle?.objectiveHp ?? maxHp), maxHp, footprint: ENDGATE },
    map: keep("map", [village.zones, battle], () => mapView(session)),
    zones: keep("zones", [map, village.zones, run.energy], () => zoneViews(session, exposure)),
    slots: keep("slots", [village], () => slotViews(context)),
    buildings: buildings.read(session),
    wallPieces: walls.read(session),
    characters: run.roster.map((hero, index) => heroView(session, hero, at(tracks, index))),
    ...keep("plans", [run, history], () => planViews(session)),
    lastOutcome: session.lastOutcome,
    goblinTemplates: keep("goblins", [], () => goblinTemplates(content)),
    catalog: keep("catalog", [], () => catalog(content)),
    corpses: feedback.corpses,
    combatEvents: feedback.combatEvents,
  });
}

export function runView(session: Session): RunView {
  const { run, battle, playback } = session;
  const { queued, active, killed } = battle
    ? session.core.census()
    : { queued: 0, active: 0, killed: run.killedEnemies };
  return {
    seed: run.seed,
    tick: session.tick,
    serial: session.serial,
    phase: session.phase,
    status: run.status,
    currentWave: run.currentWave,
    waveAttempt: run.waveAttempt,
    finalWave: session.content.waves.finalWave,
    energy: run.energy,
    energyAdvance: run.energyAdvance,
    speed: session.speed,
    scoutingLevel: run.scoutingLevel,
    activeEnemyCapacity: session.maxLiveEnemies,
    queuedEnemies: queued,
    activeEnemies: active,
    killedEnemies: killed,
    mainDownedPenalty: session.isDowned(byId(run.roster, MAIN_HERO)),
    drill: run.beforeDrill !== null,
    retry: retryView(session.context),
    playback: playback && { seekingTick: playback.seekingTick, difference: deepCopy(playback.difference) },
  };
}

function mapView({ content, run, context, battle }: Session): MapView {
  const perimeter = perimeterOf(context);
  return {
    width: MAP.width,
    height: MAP.height,
    envelope: envelopeRect(envelopeAfter(content, zonesBought(run.village))),
    startingEnvelope: envelopeRect(envelopeAfter(content, 0)),
    perimeter,
    perimeterInset: perimeter.y,
    edgeSpawnArcs: battle ? [...battle.arcs] : [],
  };
}

function planViews(
  session: Session,
): Pick<Snapshot, "villageUpgrades" | "actions" | "waveIntel" | "wavePlan" | "guidance"> {
  const { run, context, battle } = session;
  const wave = battle?.wave ?? nextWave(context);
  return {
    villageUpgrades: upgradeViews(session),
    actions: {
      startWave: actionFor(
        session,
        startWave,
        {},
        `${run.retry ? "Retry" : "Start"} wave ${run.currentWave}`,
      ),
      abandonDrill: actionFor(session, abandonDrill, {}, "Abandon drill"),
      scout: actionFor(session, upgradeScouting, {}, "Send scouts"),
      repairAll: actionFor(session, repairAll, {}, "Repair all"),
      undo: actionFor(session, undo, {}, "Undo"),
      redo: actionFor(session, redo, {}, "Redo"),
    },
    waveIntel: waveIntel(context, wave),
    wavePlan: wavePlan(context, wave),
    guidance: guidance(session),
  };
}

function upgradeViews(session: Session): VillageUpgradeView[] {
  return session.content.economy.upgrades.map(({ id: upgradeId, name, description, stat, prices }) => ({
    upgradeId,
    name,
    description,
    stat,
    level: upgradeLevel(session.run.village, upgradeId),
    maxLevel: prices.length,
    action: actionFor(session, purchaseUpgrade, { upgradeId }, "Buy"),
  }));
}
