// Bodies that have been put somewhere else since the last sort, and so may be in the wrong bin.
import { Ints, ints } from "../platform";
import { RESTING } from "./body-state";
import { pool } from "./pool";
import { stir } from "./resting";
import { binnedRows } from "./spatial-bins";

const MOST_LISTED = 1024;

class Displaced {
  /** Rows of the pool, or `NONE` for one that has died. @live this.count */
  bodies: Ints = ints(MOST_LISTED);
  count: i32 = 0;

  /** If not, some are missing from the list, and no search can trust the bins. */
  isComplete(): bool {
    return this.count < MOST_LISTED;
  }

  add(body: i32): void {
    if (body >= binnedRows() || !this.isComplete()) return;
    for (let index = 0; index < this.count; index++) if (this.bodies[index] == body) return;
    this.bodies[this.count++] = body;
  }
}

export const displaced = new Displaced();

/** Between ticks. A walker's new place must not be solid. */
export function placeBody(body: i32, x: i32, y: i32): void {
  const bodies = pool.bodies;
  stir(bodies.x[body], bodies.y[body]);
  stir(x, y);
  bodies.x[body] = x;
  bodies.y[body] = y;
  bodies.velocity[body] = 0;
  bodies.state[body] &= ~RESTING;
  displaced.add(body);
  pool.sorted = false;
}
