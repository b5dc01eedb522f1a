/** A token bucket. It may be overdrawn, so that a cost can be paid once it is known. */
export class TokenBucket {
  #left: number;
  #atMs = 0;

  constructor(
    private readonly perSecond: number,
    private readonly capacity: number,
  ) {
    this.#left = capacity;
  }

  isEmpty(nowMs: number): boolean {
    this.#left = Math.min(this.capacity, this.#left + ((nowMs - this.#atMs) / 1000) * this.perSecond);
    this.#atMs = nowMs;
    return this.#left < 1;
  }

  spend(amount: number): void {
    this.#left -= amount;
  }
}
