import type { CharacterLook } from "../../content/looks.ts";
import type { CharacterRoot } from "../engine/results.ts";
import type { Point } from "../engine/specs.ts";
import type { Action } from "../commands/receipt-types.ts";

export interface CharacterView extends Point {
  characterId: string;
  name: string;
  description: string;
  look: CharacterLook;
  unlocked: boolean;
  downed: boolean;
  hp: number;
  maxHp: number;
  activity: CharacterRoot["activity"];
  /** The last destination accepted. */
  post: Point;
  /** The post while the character is walking to it, else null. */
  destination: Point | null;
  rangeMeters: number;
  damagePerSecond: number;
  special: {
    name: string;
    description: string;
    radiusMeters: number;
    cooldownTicks: number;
    readyInTicks: number;
  };
  /** Null once unlocked. */
  unlock: Action | null;
  /** Null unless downed. */
  revive: Action | null;
  /** Empty while locked. */
  tracks: TrackView[];
}

export interface TrackView {
  track: string;
  name: string;
  description: string;
  level: number;
  maxLevel: number;
  /** Its value in words, such as "240 HP", now and at the next level. */
  now: string;
  next: string | null;
  action: Action;
}
