import { GOLDEN_RATIO, hash32 } from "./arithmetic";

/** Time and chance: the two things that a reset starts afresh. */
class Clock {
  tick: i32 = 0;
  /** The next phase to run: the first, between ticks. */
  phase: i32 = 0;
  randomState: i32 = 0;

  reset(seed: i32): void {
    this.tick = 0;
    this.phase = 0;
    this.randomState = hash32(seed);
  }

  endTick(): void {
    this.tick++;
    this.phase = 0;
  }

  /** The next number of the seeded stream, from 0 up to but not including `bound`. */
  randomBelow(bound: i32): i32 {
    this.randomState = (this.randomState + GOLDEN_RATIO) | 0;
    return (hash32(this.randomState) >>> 1) % bound;
  }
}

export const clock = new Clock();
