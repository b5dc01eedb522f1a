/** Builds the root snapshot, working each section out again only when what it depends on has changed. */
import { byId, entryAt } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { offeredAction } from "../commands/check-command.ts";
import { redo, undo } from "../commands/run-controls.ts";
import { repairAll } from "../commands/upgrade-repair-salvage.ts";
import { purchaseUpgrade } from "../commands/village-upgrades.ts";
import { abandonDrill, startWave, upgradeScouting } from "../commands/waves.ts";
import { memoFor } from "../common/memo.ts";
import { deepCopy, deepFreeze } from "../common/plain-data.ts";
import { shownStrain } from "../common/rounding.ts";
import { CENTER, ENDGATE, envelopeRect, MAP } from "../map/dimensions.ts";
import { endgateHp, upgradeLevel } from "../rules/bonuses.ts";
import { envelopeAfter, threatExposure, zonesBought } from "../rules/land.ts";
import { contentInForce } from "../rules/modifiers.ts";
import { perimeterOf } from "../rules/spawn-arcs.ts";
import { nextWave } from "../rules/wave-director.ts";
import { wallSupplyCells } from "../rules/wall-supply.ts";
import type { GameState } from "../session/game-state.ts";
import { BOSS_READING_TICKS, leaderViews } from "./bosses.ts";
import { catalogView, goblinTemplates } from "./catalog.ts";
import { areaViews, FIRE_READING_TICKS, fireViews } from "./areas-and-fires.ts";
import { campaignView, lootingViews, summaryView, tideView } from "./campaign.ts";
import type { SummaryView } from "./campaign-types.ts";
import { guidanceView } from "./guidance.ts";
import { heroView, trackViews } from "./heroes.ts";
import { zoneViews } from "./land.ts";
import { retryView, waveIntel, wavePlan } from "./scouting.ts";
import { heldRelicViews, relicOfferView } from "./relics.ts";
import type { MapView, RunView, Snapshot } from "./snapshot-types.ts";
import { rowInputs, StructureRows } from "./structure-rows.ts";
import { trapSupplyView } from "./traps.ts";
import type { VillageUpgradeView } from "./village-types.ts";

function wallSupplyView(game: GameState): Snapshot["wallSupply"] {
  const { wallSupply } = game.content.structures;
  const cellsLeft = Math.max(0, wallSupplyCells(game) - game.run.village.walls.length);
  return wallSupply ? { cellsLeft, surcharge: wallSupply.surcharge } : null;
}

export function buildSnapshot(game: GameState): Snapshot {
  const { map, run, battle, history, feedback } = game;
  const { village } = run;
  const keep = memoFor(game);

  const exposure = keep("exposure", [map, village.zones.length], () =>
    threatExposure(map, perimeterOf(game)),
  );
  const tracks = keep("tracks", [run], () => run.roster.map((hero) => trackViews(game, hero)));
  const rows = keep("rows", rowInputs(game), () => new StructureRows(game));
  const inForce = contentInForce(game);
  const maxHp = endgateHp(game);
  const characters = run.roster.map((hero, index) => heroView(game, hero, entryAt(tracks, index)));
  const plans = keep("plans", [run, history], () => planViews(game));
  const leaders = keep("leaders", [battle, Math.floor(game.tick / BOSS_READING_TICKS)], () =>
    leaderViews(game),
  );

  return deepFreeze({
    run: runView(game),
    objective: {
      ...CENTER,
      hp: Math.ceil(battle?.objectiveHp ?? maxHp),
      maxHp,
      strain: shownStrain(battle?.strainOf() ?? 0),
      footprint: ENDGATE,
    },
    map: keep("map", [map, village.zones, battle], () => mapView(game)),
    zones: keep("zones", [map, village.zones, run.energy], () => zoneViews(game, exposure)),
    ...rows.read(game),
    wallSupply: keep("wallSupply", [village], () => wallSupplyView(game)),
    trapSupply: keep("trapSupply", [village], () => trapSupplyView(game)),
    characters,
    ...plans,
    guidance: guidanceView(game, { characters, waveIntel: plans.waveIntel, bosses: leaders.bosses }),
    nextTide: keep("tide", [run.currentWave], () => tideView(game)),
    campaign: keep("campaign", [run.seed], () => campaignView(game)),
    summary: summaryOf(game),
    looting: keep("looting", [battle?.looting.state()], () => lootingViews(game)),
    relics: keep("relics", [run.relics], () => heldRelicViews(game)),
    relicOffer: keep("relicOffer", [run], () => relicOfferView(game)),
    ...leaders,
    lastOutcome: game.lastOutcome,
    goblinTemplates: keep("goblins", [inForce], () => goblinTemplates(inForce)),
    catalog: keep("catalog", [inForce], () => catalogView(inForce)),
    areas: areaViews(game),
    fires: keep("fires", [battle, Math.floor(game.tick / FIRE_READING_TICKS)], () => fireViews(game)),
    corpses: feedback.corpses,
    combatEvents: feedback.combatEvents,
  });
}

export function runView(game: GameState): RunView {
  const { run, battle, playback } = game;
  const { queued, active, killed, fled } = battle?.census() ?? {
    queued: 0,
    active: 0,
    killed: run.killedEnemies,
    fled: run.fledEnemies,
  };
  return {
    seed: run.seed,
    difficulty: run.difficulty,
    omens: [...run.omens],
    score: summaryOf(game).score,
    tick: game.tick,
    serial: game.serial,
    phase: game.phase,
    status: run.status,
    currentWave: run.currentWave,
    waveAttempt: run.waveAttempt,
    finalWave: game.content.waves.finalWave,
    energy: run.energy,
    energyAdvance: run.energyAdvance,
    speed: game.speed,
    chosenSpeed: game.chosenSpeed,
    scoutingLevel: run.scoutingLevel,
    activeEnemyCapacity: game.maxLiveEnemies,
    queuedEnemies: queued,
    activeEnemies: active,
    killedEnemies: killed,
    fledEnemies: fled,
    mainDownedPenalty: game.isDowned(byId(run.roster, MAIN_HERO)),
    drill: run.beforeDrill !== null,
    retry: retryView(game),
    playback: playback && { seekingTick: playback.seekingTick, difference: deepCopy(playback.difference) },
  };
}

function summaryOf(game: GameState): SummaryView {
  const { clears, currentWave, difficulty, omens } = game.run;
  return memoFor(game)("summary", [clears, currentWave, difficulty, omens], () => summaryView(game));
}

function mapView(game: GameState): MapView {
  const { content, run, battle } = game;
  const perimeter = perimeterOf(game);
  return {
    width: MAP.width,
    height: MAP.height,
    envelope: envelopeRect(envelopeAfter(content, zonesBought(run.village))),
    startingEnvelope: envelopeRect(envelopeAfter(content, 0)),
    perimeter,
    perimeterInset: perimeter.y,
    landform: game.map.landform,
    edgeSpawnArcs: battle ? [...battle.arcs] : [],
  };
}

function planViews(
  game: GameState,
): Pick<Snapshot, "villageUpgrades" | "actions" | "waveIntel" | "wavePlan"> {
  const { run, battle } = game;
  const wave = battle?.wave ?? nextWave(game);
  return {
    villageUpgrades: upgradeViews(game),
    actions: {
      startWave: offeredAction(
        game,
        startWave,
        {},
        `${run.retry ? "Retry" : "Start"} ${run.beforeDrill ? "drill" : `wave ${run.currentWave}`}`,
      ),
      abandonDrill: offeredAction(game, abandonDrill, {}, "Abandon drill"),
      scout: offeredAction(game, upgradeScouting, {}, "Send scouts"),
      repairAll: offeredAction(game, repairAll, {}, "Repair all"),
      undo: offeredAction(game, undo, {}, "Undo"),
      redo: offeredAction(game, redo, {}, "Redo"),
    },
    waveIntel: waveIntel(game, wave),
    wavePlan: wavePlan(game, wave),
  };
}

function upgradeViews(game: GameState): VillageUpgradeView[] {
  return game.content.economy.upgrades.map(({ id: upgradeId, name, description, stat, prices }) => ({
    upgradeId,
    name,
    description,
    stat,
    level: upgradeLevel(game.run.village, upgradeId),
    maxLevel: prices.length,
    action: offeredAction(game, purchaseUpgrade, { upgradeId }, "Buy"),
  }));
}
