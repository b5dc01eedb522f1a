/** A token bucket. It may be overdrawn, so that a cost can be paid once it is known. */
export class Allowance {
  #left: number;
  #atMs = 0;

  constructor(
    private readonly perSecond: number,
    private readonly most: number,
  ) {
    this.#left = most;
  }

  isSpent(nowMs: number): boolean {
    this.#left = Math.min(this.most, this.#left + ((nowMs - this.#atMs) / 1000) * this.perSecond);
    this.#atMs = nowMs;
    return this.#left < 1;
  }

  spend(amount: number): void {
    this.#left -= amount;
  }
}
