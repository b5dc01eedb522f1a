/** The village in the snapshot. In every row here, `x` and `y` are the top left cell. */
import type { Action } from "../commands/receipt-types.ts";
import type { Reason } from "../common/result.ts";
import type { Point, Rect } from "../engine/specs.ts";
import type { ForkView } from "./catalog-types.ts";

export type ZoneState =
  "owned_buildable" | "owned_reserved" | "purchasable" | "unaffordable" | "locked" | "wilderness" | "blocked";

export interface ZoneView extends Rect {
  /** `zone:zoneX:zoneY` */
  zoneId: string;
  zoneX: number;
  zoneY: number;
  state: ZoneState;
  /** Why it cannot be bought, or "available". */
  reason: Reason | "available";
  message: string;
  /** 0 once it is owned. */
  price: number;
  /** Ids in `catalog.traits`. */
  traits: string[];
  /** 0 to 1: how near it lies to the routes from the whole perimeter. */
  threatExposure: number;
  /** The change of `map.perimeterInset` if it is bought. */
  perimeterImpact: number;
}

export interface SlotView extends Rect {
  slotId: string;
  zoneX: number;
  zoneY: number;
  slotClass: string;
  state: "free" | "occupied" | "reserved";
}

/** The rectangle is the footprint as rotated. */
export interface BuildingView extends Rect {
  buildingId: string;
  /** In `catalog.buildings` or `catalog.towers`. */
  kind: string;
  name: string;
  domain: "zone_slot" | "wall_tower";
  slotId: string | null;
  rotation: number;
  /** From 1. */
  tier: number;
  hp: number;
  maxHp: number;
  /** As a wall piece's. */
  strain: number;
  ruined: boolean;
  /** A goblin's curse keeps it from acting for now. */
  silenced: boolean;
  /** Below 100 if earlier buildings of its kind weaken it. `effect` counts that. */
  strengthPercent: number;
  /** The reach of its attack or aura from its centre, with all bonuses; 0 if it has neither. */
  rangeMeters: number;
  /** What it does, in words, with village upgrades and its zone's traits. An aura such as a forge's adds to it. */
  effect: string;
  /** The same at its next tier; null at the highest. */
  nextEffect: string | null;
  /** The fork that its tier has taken, and whose name it bears; null if that tier does not fork. */
  fork: string | null;
  /** What its next tier forks into, if anything. `actions` has an upgrade for each. */
  nextForks: ForkView[];
  /** Empty in combat. */
  actions: Action[];
}

/** The query `building.actions` gives a piece's actions. */
export interface WallPieceView extends Point {
  /** `wall:x:y` */
  cellId: string;
  kind: "wall" | "gate";
  /** Its neighbours, standing or not: north 1, east 2, south 4, west 8. */
  mask: number;
  /** From 1. */
  tier: number;
  hp: number;
  maxHp: number;
  /** From 0 to 1: how near a pile's weight is to breaking it. */
  strain: number;
  /** The detour, in metres, that an ordinary goblin will walk to avoid it, before a wave's aims scale that. */
  blockerStrength: number;
  /** Whether characters can walk through. */
  passable: boolean;
  breached: boolean;
  geometry: WallGeometry;
}

/** The piece's cell, and the shape that its mask makes. */
export interface WallGeometry extends Rect {
  shape: "post" | "end" | "straight" | "corner" | "tee" | "cross";
  /** Degrees clockwise from an end open to the north, a north-south straight, a north-east corner or a tee that lacks west. */
  rotation: number;
}

/** `x` and `y` are its cell. */
export interface TrapView extends Point {
  trapId: string;
  /** In `catalog.traps`. */
  kind: string;
  /** Uses left in this wave; null if it has no end of them. Every wave begins with all. */
  charges: number | null;
}

export interface VillageUpgradeView {
  upgradeId: string;
  name: string;
  description: string;
  stat: "objectiveHp" | "wallHp" | "towerDamage" | "income";
  level: number;
  maxLevel: number;
  action: Action;
}
