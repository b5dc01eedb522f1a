// Estimates where goblins stand thickest, by counting a sample of them on a coarse grid round a defender.
import { divideUp } from "../arithmetic";
import { GoblinList } from "../horde/nearby";
import { pool } from "../horde/pool";
import { Ints, div, ints, max } from "../platform";

/** It bounds the work of one aim, however vast the horde. */
const MOST_SAMPLES = 256;
/** A square is half a splash radius wide, unless the range would then span more than this many. */
const SQUARES_IN_RANGE = 60;
/** Leaves room for a splash at the edge of the range. */
const MIDDLE = 64;
const SIDE = 2 * MIDDLE;

class Density {
  /** The bodies counted, spread evenly over the list, which is in order of place. */
  samples: Ints = ints(MOST_SAMPLES);
  sampleCount: i32 = 0;

  private squareOf: Ints = ints(MOST_SAMPLES);
  private counts: Ints = ints(SIDE * SIDE);
  /** From a square to each that a splash on it covers. */
  private offsets: Ints = ints(25);
  private offsetCount: i32 = 0;

  /** The list's bodies are within `range` of the position. */
  measure(list: GoblinList, x: i32, y: i32, range: i32, radius: i32): void {
    for (let sample = 0; sample < this.sampleCount; sample++) this.counts[this.squareOf[sample]] = 0;
    this.sampleCount = 0;
    // `gather` compares in 1/64 m, so a square is never finer than that.
    const size = max(max(radius >> 1, divideUp(range, SQUARES_IN_RANGE)), 1 << 9);
    const stride = max(divideUp(list.count, MOST_SAMPLES), 1);
    for (let index = 0; index < list.count; index += stride) {
      const body = list.bodies[index];
      const column = div(pool.bodies.x[body] - x + MIDDLE * size, size);
      const square = div(pool.bodies.y[body] - y + MIDDLE * size, size) * SIDE + column;
      this.counts[square] += 1;
      this.squareOf[this.sampleCount] = square;
      this.samples[this.sampleCount++] = body;
    }

    const reach = radius >= 2 * size ? 2 : radius >= size ? 1 : 0;
    this.offsetCount = 0;
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        if (across * across + down * down <= reach * reach)
          this.offsets[this.offsetCount++] = down * SIDE + across;
      }
    }
  }

  /** About how many samples a splash on this one would reach. Its own square counts twice, to favour a crowd's middle. */
  around(sample: i32): i32 {
    const square = this.squareOf[sample];
    let count = this.counts[square];
    for (let index = 0; index < this.offsetCount; index++) count += this.counts[square + this.offsets[index]];
    return count;
  }
}

export const density = new Density();
