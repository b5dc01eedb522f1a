/** A question whose subject keeps changing. One is on its way at a time, and only the latest waits behind it. */
export class Inquiry<Answer> {
  answer = $state.raw<Answer | null>(null);
  private waiting: (() => Promise<Answer | null>) | null = null;
  private busy = false;
  private withdrawn = false;

  /** Null withdraws the question and its answer. */
  ask(question: (() => Promise<Answer | null>) | null): void {
    this.waiting = question;
    if (!question) [this.answer, this.withdrawn] = [null, true];
    else if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    this.busy = true;
    for (let question = this.waiting; question; question = this.waiting) {
      [this.waiting, this.withdrawn] = [null, false];
      const answer = await question();
      if (!this.withdrawn) this.answer = answer;
    }
    this.busy = false;
  }
}
