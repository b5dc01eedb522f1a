import type { Cadence, Point } from "../engine/specs.ts";
import type { Side, SpawnArc } from "../state/wave-schema.ts";

/** `x` and `y` are the camp's centre. */
export interface CampfireView extends Point {
  radiusMeters: number;
}

/** The next Tide, which everyone knows of whatever the scouting. */
export interface TideView {
  wave: number;
  /** 0 when it is the wave that is planned or being fought. */
  wavesAway: number;
  name: string;
  description: string;
  /** Its description gives its rule. */
  boss: { templateId: string; name: string; description: string } | null;
}

export interface WaveIntelView {
  pressure: Record<Side, "none" | "light" | "heavy">;
  /** A band of sizes that holds the wave, with a name such as "A warband". */
  sizeBand: { name: string; min: number; max: number };
  /** Empty below scouting level 1. */
  knownSpawnArcs: SpawnArc[];
  /** Ids in `goblinTemplates`; null below level 2. */
  templates: string[] | null;
  /** Null below level 2. */
  countRange: { min: number; max: number } | null;
  isTide: boolean;
  /** A Tide's camps, nearest first: none below level 1, more at each level, and all at level 3. */
  campfires: CampfireView[];
}

/** Each field is null below scouting level 3. */
export interface WavePlanView {
  scriptId: string | null;
  name: string | null;
  description: string | null;
  enemyCount: number | null;
  targetPolicy: string | null;
  targetPolicyDescription: string | null;
  /** The wave's own reward, before income, upgrades and advances. */
  rewards: { energy: number } | null;
  /** The energy that a clear adds if no building falls and no zone is looted: with income and upgrades, less any advance. 0 for practice. */
  payout: number | null;
  cadence: Cadence | null;
  mix: { templateId: string; count: number }[] | null;
}

/** Each field is null below scouting level 3. */
export interface RetryView {
  scriptId: string | null;
  enemyCount: number | null;
  cadence: Cadence | null;
}
