import type { Cadence, Rect } from "../engine/specs.ts";

export type Side = "north" | "east" | "south" | "west";

/** A stretch of the perimeter where goblins enter. */
export interface SpawnArc extends Rect {
  side: Side;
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
  /** The energy that a clear adds if no building falls: with income and upgrades, less any advance. 0 for practice. */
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

export interface OutcomeView {
  /** Rises with each wave that ends, so that a banner shows once. */
  id: number;
  outcome: "cleared" | "failed" | "abandoned";
  wave: number;
  attempt: number;
  drill: boolean;
  /** A cleared drill too small or slow to count: it ends as if abandoned. */
  practice: boolean;
  /** This clear won the campaign. */
  victory: boolean;
  ticks: number;
  killed: number;
  breaches: number;
  objectiveHp: number;
  /** What the clear paid, or the failure energy. */
  energyGained: number;
}
