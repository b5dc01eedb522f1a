/** The root snapshot: plain JSON in metres, ticks and hit points. */
import type { Difficulty } from "../../content/schemas/campaign.ts";
import type { CombatEventRow, CorpseRow } from "../battle/feedback-types.ts";
import type { Action } from "../commands/receipt-types.ts";
import type { Point, Rect } from "../engine/specs.ts";
import type { LandformView } from "../map/terrain-types.ts";
import type { OutcomeView, Phase, Speed } from "../session/game-state.ts";
import type { PlaybackView } from "../session/replay-types.ts";
import type { Status } from "../state/run.ts";
import type { SpawnArc } from "../state/wave-schema.ts";
import type { CampaignView, LootingView, SummaryView } from "./campaign-types.ts";
import type { BossView, LeaderView } from "./bosses.ts";
import type { RelicOfferView, RelicView } from "./relics.ts";
import type { CatalogView, GoblinTemplateView } from "./catalog-types.ts";
import type { CharacterView } from "./hero-types.ts";
import type {
  BuildingView,
  SlotView,
  TrapView,
  VillageUpgradeView,
  WallPieceView,
  ZoneView,
} from "./village-types.ts";
import type { RetryView, TideView, WaveIntelView, WavePlanView } from "./wave-types.ts";

export interface RunView {
  seed: number;
  difficulty: Difficulty;
  /** Ids in `campaign.omens`. */
  omens: string[];
  /** `summary` says how it is made up. */
  score: number;
  tick: number;
  /** Rises whenever the run is replaced: by a restart, a new map or a load. */
  serial: number;
  phase: Phase;
  status: Status;
  currentWave: number;
  waveAttempt: number;
  /** Clearing this wave wins. */
  finalWave: number;
  energy: number;
  /** Failure energy received so far, which this wave's reward will repay. */
  energyAdvance: number;
  /** Ticks a heartbeat. While the horde marches in, it may be above `chosenSpeed`. */
  speed: Speed;
  /** What `run.set_speed` last set. */
  chosenSpeed: Speed;
  scoutingLevel: number;
  activeEnemyCapacity: number;
  queuedEnemies: number;
  activeEnemies: number;
  /** In this wave; in planning, in the wave just fought. */
  killedEnemies: number;
  /** Likewise. With the queued, the active and the killed, they make up the wave. */
  fledEnemies: number;
  /** Whether the horde presses harder because the main character is down. */
  mainDownedPenalty: boolean;
  /** Whether a drill is running or waiting for its retry. */
  drill: boolean;
  retry: RetryView | null;
  /** Null unless this game is an opened replay. */
  playback: PlaybackView | null;
}

/** `x` and `y` are the Endgate's centre. */
export interface ObjectiveView extends Point {
  hp: number;
  maxHp: number;
  /** As a wall piece's. */
  strain: number;
  footprint: Rect;
}

export interface MapView {
  width: number;
  height: number;
  /** The land that may be bought now. */
  envelope: Rect;
  /** What the camera frames on reset. */
  startingEnvelope: Rect;
  /** Goblins enter just outside this. */
  perimeter: Rect;
  perimeterInset: number;
  /** As in `map.terrain`. With `run.seed`, it decides all the terrain. */
  landform: LandformView | null;
  /** Empty in planning. */
  edgeSpawnArcs: SpawnArc[];
}

/** A circle round `x` and `y`, or a band from `from` to there. */
export interface AreaView extends Point {
  id: number;
  /** "pending" is a fuse burning down. */
  kind: "fire" | "poison" | "lure" | "barrier" | "other" | "pending";
  from: Point | null;
  radiusMeters: number;
  /** A barrier may be broken sooner. */
  endsTick: number;
  /** Whose it is, as in a combat event. */
  defenderId: string | null;
}

/** `x` and `y` are the tile's centre. */
export interface FireView extends Point {
  count: number;
}

export type MapMode =
  "select" | "assign" | "wall" | "gate" | "tower" | "trap" | "build" | "zone_buy" | "power";

export interface GuidanceView {
  /** An id, such as "build_wall". In combat it is "fight", "use_power", "shelter_hero" or "meet_boss". It is "done" once the guide has ended. */
  step: string;
  title: string;
  text: string;
  mapMode: MapMode;
  /** A method that accepts `params` now; both are null if there is nothing to do. */
  commandId: string | null;
  params: Record<string, unknown> | null;
  /** Where to look. For a cell, it is the middle. */
  focus: Point;
  /** The ids of those reached; `catalog.milestones` names them all. */
  milestones: string[];
}

export interface Snapshot {
  run: RunView;
  objective: ObjectiveView;
  map: MapView;
  /** Keyed by `zoneId`. */
  zones: ZoneView[];
  /** Keyed by `slotId`. */
  slots: SlotView[];
  /** Slot buildings and towers, keyed by `buildingId`. */
  buildings: BuildingView[];
  /** Keyed by `cellId`. */
  wallPieces: WallPieceView[];
  /** The cells of wall to be had at the usual price, and what each further one costs on top. Null if there is no limit. */
  wallSupply: { cellsLeft: number; surcharge: number } | null;
  /** By kind of trap, how many more cells of it the land supplies. A kind without a limit is left out. */
  trapSupply: Record<string, number>;
  /** Keyed by `trapId`. */
  traps: TrapView[];
  /** Keyed by `characterId`. */
  characters: CharacterView[];
  /** Keyed by `upgradeId`. */
  villageUpgrades: VillageUpgradeView[];
  actions: Record<"startWave" | "abandonDrill" | "scout" | "repairAll" | "undo" | "redo", Action>;
  waveIntel: WaveIntelView;
  wavePlan: WavePlanView;
  /** Null if the content has no Tides. */
  nextTide: TideView | null;
  campaign: CampaignView;
  summary: SummaryView;
  /** Empty in planning. */
  looting: LootingView[];
  /** Those held, in the order chosen. */
  relics: RelicView[];
  /** Null unless a pick is waiting. It stays the same until it is taken, and holds up no wave. */
  relicOffer: RelicOfferView | null;
  /** Those alive on the field, up to 5 ticks old. */
  bosses: BossView[];
  /** Likewise the other leaders: the 48 nearest the Endgate, nearest first. */
  chiefs: LeaderView[];
  /** How the last wave ended; null in combat and before the first. */
  lastOutcome: OutcomeView | null;
  guidance: GuidanceView;
  goblinTemplates: GoblinTemplateView[];
  catalog: CatalogView;
  /** What lingers on the ground in a fight, keyed by `id`. At most 1,200, the widest first. */
  areas: AreaView[];
  /** The 4 m tiles where goblins burn, up to 4 ticks old. At most the 400 fiercest. */
  fires: FireView[];
  corpses: CorpseRow[];
  combatEvents: CombatEventRow[];
}
