import { GOLDEN, scramble } from "./arithmetic";

/** Time and chance: the two things that a reset starts afresh. */
class Clock {
  tick: i32 = 0;
  /** The next phase to run: the first, between ticks. */
  phase: i32 = 0;
  chance: i32 = 0;

  reset(seed: i32): void {
    this.tick = 0;
    this.phase = 0;
    this.chance = scramble(seed);
  }

  endTick(): void {
    this.tick++;
    this.phase = 0;
  }

  /** The next number of the seeded stream, from 0 up to but not including `bound`. */
  roll(bound: i32): i32 {
    this.chance = (this.chance + GOLDEN) | 0;
    return (scramble(this.chance) >>> 1) % bound;
  }
}

export const clock = new Clock();
