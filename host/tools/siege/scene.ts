import type { Core, DefenderId, Rect } from "../../engine/index.ts";
import type { MapSize } from "./terrain.ts";
import type { Archetype } from "./unit-stats.ts";

/** `siege` is the standard one, `tide` has every optional rule at work, and in `march` nobody stands still. */
export const SCENES = ["siege", "tide", "march"] as const;
export type SceneName = (typeof SCENES)[number];

/** What one benchmark puts on the map. */
export interface Scene {
  /** What is routed at 1 m. */
  window(map: MapSize): Rect;
  archetypes: Archetype[];
  openGround?: boolean;
  /** Builds the defence, and places the horde and its entrances. */
  deploy(core: Core, horde: HordePlan): Deployment;
}

export interface HordePlan {
  bodies: number;
  map: MapSize;
  terrain: Uint8Array;
  /** Spawns the next body of the mix. */
  place(x: number, y: number): void;
}

export interface Deployment {
  endgate: DefenderId;
  /** Whatever keeps the scene going, such as mending. */
  afterTick(tick: number): void;
}
