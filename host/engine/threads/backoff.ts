// On a busy machine a helper may lose its core in mid-task, and the ticking thread then waits for it.
// When such waits cost more than the helpers save, passes stay on one thread for a while.

/** The balance is in tasks that helpers have run. A millisecond is worth about 30; a wait is charged for more. */
const TASKS_PER_WAITED_MS = 100;
const OPENING_BALANCE = 300;
const HIGHEST_BALANCE = 10_000;
/** About a hundred ticks. */
const SKIPPED_PASSES = 600;

export class Backoff {
  private balance = OPENING_BALANCE;
  private passesToSkip = 0;

  record(helpersTasks: number, waitedMs: number): void {
    this.balance = Math.min(this.balance + helpersTasks - waitedMs * TASKS_PER_WAITED_MS, HIGHEST_BALANCE);
    if (this.balance >= 0) return;
    this.balance = OPENING_BALANCE;
    this.passesToSkip = SKIPPED_PASSES;
  }

  /** Ask once for each pass. */
  skipsPass(): boolean {
    return this.passesToSkip > 0 && this.passesToSkip-- > 0;
  }
}
