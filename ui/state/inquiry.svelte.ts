/** An answer that a slow network or a hidden tab has held up is no reason to rest for longer. */
const LONGEST_REST_MS = 600;

type Question<Answer> = () => Promise<Answer | null>;

/** A question whose subject keeps changing. One is on its way at a time, and only the latest waits behind it. */
export class Inquiry<Answer> {
  answer = $state.raw<Answer | null>(null);
  private latest: Question<Answer> | null = null;
  private isDue = false;
  private busy = false;
  private withdrawn = false;
  private leastRestMs = 0;

  /** After each answer it rests for so many times as long as the answer took. */
  constructor(private readonly restPerAnswer = 0) {}

  /** Null withdraws the question and its answer. */
  ask(question: Question<Answer> | null): void {
    [this.latest, this.isDue] = [question, true];
    if (!question) [this.answer, this.withdrawn] = [null, true];
    else if (!this.busy) void this.drain();
  }

  /** For a question to call when the server is too busy for it. */
  askAgainIn(restMs: number): void {
    [this.isDue, this.leastRestMs] = [true, restMs];
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.isDue && this.latest) {
      [this.isDue, this.withdrawn, this.leastRestMs] = [false, false, 0];
      const askedMs = performance.now();
      const answer = await this.latest();
      if (!this.withdrawn) this.answer = answer;
      const restMs = Math.max(this.leastRestMs, this.restPerAnswer * (performance.now() - askedMs));
      if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, Math.min(restMs, LONGEST_REST_MS)));
    }
    this.busy = false;
  }
}
