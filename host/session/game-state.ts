import type { Feedback } from "../battle/feedback.ts";
import type { PlanningWalks } from "../battle/planning-walks.ts";
import type { WaveBattle } from "../battle/wave-battle.ts";
import type { Hero, Run, RunContext } from "../state/run.ts";
import type { UndoHistory } from "../state/undo-history.ts";
import type { Playback } from "./replay-playback.ts";

export type Phase = "planning" | "combat";
export type Speed = 0 | 1 | 2 | 4 | 8 | 16;

/** What a command's check, a view or the recorder may read of a game in progress. */
export interface GameState extends RunContext {
  readonly maxLiveEnemies: number;
  readonly phase: Phase;
  readonly tick: number;
  /** The chosen speed, or a higher one on the march. */
  readonly speed: Speed;
  readonly chosenSpeed: Speed;
  /** Rises whenever the run is replaced. */
  readonly serial: number;
  readonly history: UndoHistory;
  readonly lastOutcome: OutcomeView | null;
  readonly battle: Omit<WaveBattle, "tick" | "order" | "revive" | "useSpecial" | "usePower"> | null;
  readonly walks: Pick<PlanningWalks, "positions" | "checkWalk">;
  readonly feedback: Pick<Feedback, "corpses" | "combatEvents">;
  /** Set if a replay gives the orders. */
  readonly playback: Playback | null;
  /** In combat the core knows; between waves the run does. */
  isDowned(hero: Hero): boolean;
  hash(): string;
  /** The hash that this game would have in planning with that run. */
  hashOf(run: Run): string;
}

export interface OutcomeView {
  /** Rises with each wave that ends, so that a banner shows once. */
  id: number;
  outcome: "cleared" | "failed" | "abandoned";
  wave: number;
  attempt: number;
  drill: boolean;
  /** A cleared drill: it ends as if abandoned. */
  practice: boolean;
  /** This clear won the campaign. */
  victory: boolean;
  ticks: number;
  killed: number;
  fled: number;
  breaches: number;
  objectiveHp: number;
  /** Ids of the zones that the horde overran, which paid nothing. */
  lootedZones: string[];
  scoreGained: number;
  /** What the clear paid, or the failure energy. */
  energyGained: number;
  /** What the clear would have paid besides, had no zone been looted. */
  energyLooted: number;
}
