/** An answer that a slow network or a hidden tab has held up is no reason to pause for longer. */
const MAX_PAUSE_MS = 600;

type Query<Answer> = () => Promise<Answer | null>;

/** A query whose input keeps changing. One is in flight at a time, and only the latest waits behind it. */
export class LatestQuery<Answer> {
  answer = $state.raw<Answer | null>(null);
  private latest: Query<Answer> | null = null;
  private isDue = false;
  private busy = false;
  private cancelled = false;
  private minPauseMs = 0;

  /** After each answer it pauses for `pauseFactor` times as long as the answer took. */
  constructor(private readonly pauseFactor = 0) {}

  /** Null cancels the query and clears its answer. */
  ask(query: Query<Answer> | null): void {
    [this.latest, this.isDue] = [query, true];
    if (!query) [this.answer, this.cancelled] = [null, true];
    else if (!this.busy) void this.drain();
  }

  /** For a query to call when the server is too busy for it. */
  askAgainIn(pauseMs: number): void {
    [this.isDue, this.minPauseMs] = [true, pauseMs];
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.isDue && this.latest) {
      [this.isDue, this.cancelled, this.minPauseMs] = [false, false, 0];
      const askedMs = performance.now();
      const answer = await this.latest();
      if (!this.cancelled) this.answer = answer;
      const pauseMs = Math.max(this.minPauseMs, this.pauseFactor * (performance.now() - askedMs));
      if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, Math.min(pauseMs, MAX_PAUSE_MS)));
    }
    this.busy = false;
  }
}
