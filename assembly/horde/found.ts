// The bodies that the caller has picked out, to read or to act on. No tick reads it, and every sort empties it.
import { Ints, ints, min } from "../platform";
import { isInSight } from "../world/line-of-sight";
import { Activity, archetypeIdOf } from "./body-state";
import { isDoing, pool } from "./pool";

/** @scratch */
class Found {
  /** Rows of the pool, all living. */
  bodies: Ints = ints(0);
  count: i32 = 0;
  /** The position that `keepNearest` measures from. */
  private x: i32 = 0;
  private y: i32 = 0;

  borrow(column: Ints): void {
    this.bodies = column;
    this.count = 0;
  }

  add(body: i32): void {
    this.bodies[this.count++] = body;
  }

  keepLiving(): void {
    const count = this.empty();
    for (let index = 0; index < count; index++)
      if (!isDoing(this.bodies[index], Activity.Dead)) this.add(this.bodies[index]);
  }

  /** The two words have a bit for each archetype. */
  keepArchetypes(low: i32, high: i32): void {
    const count = this.empty();
    for (let index = 0; index < count; index++) {
      const archetype = archetypeIdOf(pool.bodies.state[this.bodies[index]]);
      if ((((archetype < 32 ? low : high) >> (archetype & 31)) & 1) != 0) this.add(this.bodies[index]);
    }
  }

  keepInSight(x: i32, y: i32): void {
    const count = this.empty();
    for (let index = 0; index < count; index++) {
      const body = this.bodies[index];
      if (isInSight(pool.bodies.x[body], pool.bodies.y[body], x, y)) this.add(body);
    }
  }

  /** Leaves them nearest first. A heap holds the nearest so far, with the farthest of those on top. */
  keepNearest(x: i32, y: i32, limit: i32): void {
    const bodies = this.bodies;
    const kept = min(this.count, limit);
    this.x = x;
    this.y = y;
    for (let place = (kept >> 1) - 1; place >= 0; place--) this.sink(bodies[place], place, kept);
    for (let index = kept; index < this.count; index++)
      if (this.distanceOf(bodies[index]) < this.distanceOf(bodies[0])) this.sink(bodies[index], 0, kept);
    for (let end = kept - 1; end > 0; end--) {
      const last = bodies[end];
      bodies[end] = bodies[0];
      this.sink(last, 0, end);
    }
    this.count = kept;
  }

  /** Returns how many there were. They stay in the column, to be added again. */
  private empty(): i32 {
    const count = this.count;
    this.count = 0;
    return count;
  }

  /** Puts a body into the heap at a place, or as far below it as it belongs. */
  private sink(body: i32, place: i32, size: i32): void {
    const bodies = this.bodies;
    const distance = this.distanceOf(body);
    for (let child = 2 * place + 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && this.distanceOf(bodies[child + 1]) > this.distanceOf(bodies[child])) child++;
      if (this.distanceOf(bodies[child]) <= distance) break;
      bodies[place] = bodies[child];
      place = child;
    }
    bodies[place] = body;
  }

  /** Squared. */
  private distanceOf(body: i32): f64 {
    const dx = (pool.bodies.x[body] - this.x) as f64;
    const dy = (pool.bodies.y[body] - this.y) as f64;
    return dx * dx + dy * dy;
  }
}

export const found = new Found();
