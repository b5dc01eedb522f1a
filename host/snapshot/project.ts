/** Builds the root snapshot, working each section out again only when what it depends on has changed. */
import { at, byId } from "../../content/files.ts";
import { MAIN_CHARACTER } from "../../content/schemas/characters.ts";
import { guidance } from "../guide/guidance.ts";
import { CENTER, ENDGATE, envelopeRect, MAP } from "../map/geometry.ts";
import { actionFor } from "../router/appraisal.ts";
import { redo, undo } from "../run/operations.ts";
import type { Session } from "../run/session.ts";
import { endgateHp, upgradeLevel } from "../village/bonuses.ts";
import { envelopeAfter, purchasesOf, threatExposure } from "../village/land.ts";
import { layoutOf } from "../village/layout.ts";
import { purchaseUpgrade } from "../village/upgrades.ts";
import { repairAll } from "../village/upkeep.ts";
import { perimeterOf } from "../waves/arcs.ts";
import { nextWave } from "../waves/director.ts";
import { abandonDrill, startWave, upgradeScouting } from "../waves/operations.ts";
import { catalog, goblinTemplates } from "./catalog.ts";
import { retryView, waveIntel, wavePlan } from "./intel.ts";
import { slotViews, zoneViews } from "./land.ts";
import { characterView, trackViews } from "./roster.ts";
import type { MapView, RunView, Snapshot } from "./shape.ts";
import { copyOf, frozen, remember } from "./sharing.ts";
import { buildingView, StructureRows, wallPieceView } from "./structures.ts";
import type { VillageUpgradeView } from "./village-shape.ts";

export function project(session: Session): Snapshot {
  const { content, map, run, realm, combat, history, feedback } = session;
  const { village } = run;
  const keep = remember(session);

  const exposure = keep("exposure", [map, village.zones.length], () =>
    threatExposure(map, perimeterOf(realm)),
  );
  const tracks = keep("tracks", [run], () => run.roster.map((character) => trackViews(session, character)));
  const walls = keep("walls", [map, village], () => {
    return new StructureRows(layoutOf(realm).walls, (site, damage) => wallPieceView(realm, site, damage));
  });
  const buildings = keep("buildings", [run], () => {
    return new StructureRows(layoutOf(realm).roofed, (site, damage) => buildingView(session, site, damage));
  });
  const maxHp = endgateHp(realm);

  return frozen({
    run: runView(session),
    objective: { ...CENTER, hp: Math.ceil(combat?.objectiveHp ?? maxHp), maxHp, footprint: ENDGATE },
    map: keep("map", [village.zones, combat], () => mapView(session)),
    zones: keep("zones", [map, village.zones, run.energy], () => zoneViews(session, exposure)),
    slots: keep("slots", [village], () => slotViews(realm)),
    buildings: buildings.read(session),
    wallPieces: walls.read(session),
    characters: run.roster.map((character, index) => characterView(session, character, at(tracks, index))),
    ...keep("plans", [run, history], () => planViews(session)),
    lastOutcome: session.lastOutcome,
    goblinTemplates: keep("goblins", [], () => goblinTemplates(content)),
    catalog: keep("catalog", [], () => catalog(content)),
    corpses: feedback.corpses,
    combatEvents: feedback.combatEvents,
  });
}

export function runView(session: Session): RunView {
  const { run, combat, playback } = session;
  const { queued, active, killed } = combat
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
    mainDownedPenalty: session.isDowned(byId(run.roster, MAIN_CHARACTER)),
    drill: run.beforeDrill !== null,
    retry: retryView(session.realm),
    playback: playback && { seekingTick: playback.seekingTick, difference: copyOf(playback.difference) },
  };
}

function mapView({ content, run, realm, combat }: Session): MapView {
  const perimeter = perimeterOf(realm);
  return {
    width: MAP.width,
    height: MAP.height,
    envelope: envelopeRect(envelopeAfter(content, purchasesOf(run.village))),
    startingEnvelope: envelopeRect(envelopeAfter(content, 0)),
    perimeter,
    perimeterInset: perimeter.y,
    edgeSpawnArcs: combat ? [...combat.arcs] : [],
  };
}

function planViews(
  session: Session,
): Pick<Snapshot, "villageUpgrades" | "actions" | "waveIntel" | "wavePlan" | "guidance"> {
  const { run, realm, combat } = session;
  const wave = combat?.wave ?? nextWave(realm);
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
    waveIntel: waveIntel(realm, wave),
    wavePlan: wavePlan(realm, wave),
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
