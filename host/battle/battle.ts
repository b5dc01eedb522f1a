import type { Core } from "../engine/index.ts";
import type { DefenderId, TickPhase } from "../engine/result-types.ts";
import type { Feedback } from "./feedback.ts";

export type Outcome = "cleared" | "failed";

/** All that the host does on a tick of combat. It knows nothing of the campaign, so any fight can run through it. */
export class Battle {
  constructor(
    private readonly core: Core,
    private readonly objective: DefenderId,
    private readonly feedback: Feedback,
    /** What feedback rows call each defender. */
    private readonly defenderIds: readonly string[] = [],
  ) {}

  /** Advances to tick `now`, and tells how the fight has ended, if it has. */
  tick(now: number, afterPhase?: (phase: TickPhase) => void): Outcome | null {
    this.core.tick(afterPhase);
    this.feedback.update(now, this.core.events(), this.defenderIds);
    if (this.core.hp(this.objective) <= 0) return "failed";
    const { queued, active } = this.core.census();
    return queued + active === 0 ? "cleared" : null;
  }
}
