import { GOLDEN, scramble } from "./arithmetic";

/** Time and chance: the two things that a reset starts afresh. */
class Clock {
  tick: i32 = 0;
  chance: i32 = 0;

  reset(seed: i32): void {
    this.tick = 0;
    this.chance = scramble(seed);
  }

  /** The next number of the seeded stream, from 0 up to but not including `bound`. */
  roll(bound: i32): i32 {
    this.chance = (this.chance + GOLDEN) | 0;
    return (scramble(this.chance) >>> 1) % bound;
  }
}

export const clock = new Clock();
