import type { CharacterLook } from "../../content/looks.ts";
import type { Action } from "../commands/receipt-types.ts";
import type { CharacterRoot } from "../engine/result-types.ts";
import type { Point } from "../engine/specs.ts";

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
  /** What the player aims with `character.power`; null if it has none. */
  power: {
    name: string;
    description: string;
    /** A circle round the aim, or a line that runs `rangeMeters` from the character toward it. */
    shape: "circle" | "line";
    /** How far a circle's centre may be from the character; null if anywhere. */
    rangeMeters: number | null;
    /** For a line, half its width. */
    radiusMeters: number;
    cooldownTicks: number;
    readyInTicks: number;
  } | null;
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
