/** What the war table's queries answer, in metres, ticks and hit points. */
import type { Point, StructureRole } from "../engine/specs.ts";
import type { Side } from "../state/wave-schema.ts";
import type { Outcome } from "./battle.ts";

export interface Route {
  side: Side;
  /** Ids in `goblinTemplates` of those that would go this way. */
  templates: string[];
  /** From a spawn arc to the route's goal, within a metre of the field's way near the village. */
  points: Point[];
}

export interface WallCell extends Point {
  cellId: string;
}

export interface RoutesView {
  /** Whether these are the wave's own fields. Below full scouting they leave out its target policy, which is hidden. */
  exact: boolean;
  routes: Route[];
  /** The standing walls and gates that the routes go through. */
  breaks: WallCell[];
}

export interface Moment {
  /** From the wave's start. */
  tick: number;
  activeEnemies: number;
  objectiveHp: number;
}

/** `x` and `y` are a structure's centre, where a hero stood at the end, or the place of a group's deadliest. */
export interface DefenderReport extends Point {
  /** A `buildingId` or `characterId`. Traps are grouped by kind, as "trap:KIND", and all wall as "walls". */
  id: string;
  name: string;
  role: "tower" | "building" | "hero" | "trap" | "wall" | "objective";
  kills: number;
  damageDealt: number;
  damageTaken: number;
  fallen: boolean;
}

export type KillCause = "weapon" | "fire" | "poison" | "trap" | "power" | "goblin" | "reaction";

export interface GoblinReport {
  templateId: string;
  name: string;
  deaths: number;
  damageDealt: Record<StructureRole | "hero", number>;
  destroyed: Record<StructureRole | "hero", number>;
}

/** `x` and `y` are the tile's top left corner. */
export interface HeatTile extends Point {
  value: number;
}

export interface WaveReport {
  wave: number;
  attempt: number;
  /** It was practice before that wave, not the wave itself. */
  drill: boolean;
  outcome: Outcome;
  ticks: number;
  killed: number;
  fled: number;
  objectiveHp: number;
  objectiveMaxHp: number;
  /** Walls and gates broken. */
  breaches: number;
  /** Ids of the zones that the horde overran. */
  lootedZones: string[];
  firstBreach: (WallCell & { tick: number }) | null;
  /** Evenly spaced, and then the last tick. */
  timeline: Moment[];
  /** What killed the horde. "goblin" is a bomber's own death, and those that it took with it; "reaction" is relics' bursts. */
  causes: Record<KillCause, { kills: number; damage: number }>;
  /** What the horde's weight did to the village. It is in no goblin's row. */
  crush: { damageDealt: number; destroyed: number };
  /** Every hero, and every structure that can fight or has kills; the most kills first. */
  defenders: DefenderReport[];
  /** The kinds that died or dealt damage. */
  goblins: GoblinReport[];
  /** Goblins killed and damage to the village, in the tiles that saw any. */
  heat: { tileMeters: number; deaths: HeatTile[]; damage: HeatTile[] };
  /** The last 160 m or more of the way taken by some of the goblins that reached the Endgate. */
  leaks: Point[][];
}
