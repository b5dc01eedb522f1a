import { TokenBucket } from "../common/token-bucket.ts";
import { type Reply, refusal } from "../protocol/calls.ts";

/** The shell asks for a third of a room's time at most, while a wall is dragged. */
const MS_PER_SECOND = 500;
const BURST_MS = 500;

/** Each supposed plan's routes take longer than a heartbeat, so a room gives them only a share of its time. */
export class RouteBudget {
  readonly #time = new TokenBucket(MS_PER_SECOND, BURST_MS);

  constructor(private readonly nowMs = (): number => performance.now()) {}

  spendOn(trace: () => Reply): Reply {
    const startMs = this.nowMs();
    if (this.#time.isEmpty(startMs))
      return refusal(
        "rate_limited",
        "Routes for plans may take half of a room's time. Ask again in a moment.",
      );
    const reply = trace();
    this.#time.spend(this.nowMs() - startMs);
    return reply;
  }
}
