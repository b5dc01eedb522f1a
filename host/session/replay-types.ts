/**
 * What an opened replay tells of itself. It has a clock of its own, which is its game's `run.tick`: fights take
 * their real ticks, and each planning phase a few seconds, however long the player thought.
 */
import type { Difficulty } from "../../content/schemas/campaign.ts";
import type { Save } from "../formats/save.ts";
import type { Replay, ReplayCommand, WaveEnd } from "../formats/replay.ts";

export interface TimelineWave {
  wave: number;
  attempt: number;
  /** Null for the last, which was still being played. */
  outcome: WaveEnd["outcome"] | null;
  /** Its checkpoint. */
  fromTick: number;
  /** Where its fight begins; `toTick` if none can be shown. */
  fightTick: number;
  toTick: number;
  /** False if it was played under other rules, content or pool size: only its checkpoint can be shown. */
  exact: boolean;
}

export interface Timeline {
  ticks: number;
  waves: TimelineWave[];
  /** Why the replay cannot be verified; null if it can. */
  caveat: string | null;
}

/** The first wave seen to go otherwise than recorded. */
export interface Difference {
  wave: number;
  attempt: number;
  message: string;
}

export interface PlaybackView {
  /** The tick that a gradual seek is making for. */
  seekingTick: number | null;
  difference: Difference | null;
}

export interface Verdict {
  verified: boolean;
  /** Of the game where the replay ends, or where it first differs. */
  hash: string;
  difference: Difference | null;
  message: string;
  /** Where the replay ends; null unless it is verified. */
  score: number | null;
  difficulty: Difficulty;
  omens: string[];
  /** If not, it begins at a save, and what that save claims was never played here. */
  beginsAtFreshRun: boolean;
  /** Whether goblins of a wave had to wait for room in the pool, which makes it easier. Drills do not count. */
  poolWasFull: boolean;
}

/** A moment of a replay, as all that a new game needs to go on from it. Ticks are the original run's. */
export interface Fork {
  maxLiveEnemies: number;
  /** The last planning state, and the record that leads to it. */
  save: Save;
  replay: Replay;
  /** The fight since then, from `wave.start_next` on; empty in planning. */
  journal: Omit<ReplayCommand, "step">[];
  tick: number;
}
