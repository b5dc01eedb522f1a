// Moves walkers out of cells that are about to turn solid. Each goes to the nearest free cell by way of the
// other marked ones, so that it passes through nothing that was solid already.
import { Limit, METER, METER_SHIFT, NONE } from "../abi";
import { lengthOf, within } from "../arithmetic";
import { Ints, div, ints } from "../platform";
import { nearestObjective } from "../village/structures";
import { defenders } from "../world/defenders";
import { DIRECTIONS, nodeAt, stepX, stepY } from "../world/grid";
import { isSolid } from "../world/passability";
import { isFlying } from "./body-state";
import { BODY_RADIUS } from "./crowd-constants";
import { pool } from "./pool";
import { stir } from "./resting";
import { sortHorde } from "./sorting";

/** The widest circle, with a ring of cells round it. */
const SIDE = 2 * Limit.RadiusMeters + 5;
/** In place of a cell's steps from a free one. */
const UNMARKED = 0;
const ENCLOSED = -1;

class Evacuation {
  private left: i32 = 0;
  private top: i32 = 0;
  private side: i32 = 0;
  /** By cell of the square: how many steps from a free cell, and which that is. */
  private steps: Ints = ints(SIDE * SIDE);
  private exit: Ints = ints(SIDE * SIDE);

  /** Cells whose centres are in this circle may then be marked. */
  begin(x: i32, y: i32, radius: i32): void {
    const reach = (radius >> METER_SHIFT) + 2;
    this.left = (x >> METER_SHIFT) - reach;
    this.top = (y >> METER_SHIFT) - reach;
    this.side = 2 * reach + 1;
    this.steps.fill(UNMARKED, 0, this.side * this.side);
  }

  /** The cell must be free. */
  mark(column: i32, row: i32): void {
    this.steps[this.indexOf(column, row)] = ENCLOSED;
  }

  /** After `run`: whether the cell was marked and has no walker left in it. */
  isCleared(column: i32, row: i32): bool {
    return this.steps[this.indexOf(column, row)] != UNMARKED;
  }

  /** It leaves the horde sorted. */
  run(): void {
    let steps = 1;
    while (this.findExits(steps)) steps++;
    const bodies = pool.bodies;
    for (let body = 0; body < pool.count; body++) {
      const column = (bodies.x[body] >> METER_SHIFT) - this.left;
      const row = (bodies.y[body] >> METER_SHIFT) - this.top;
      if (!within(column, 0, this.side - 1) || !within(row, 0, this.side - 1)) continue;
      const cell = row * this.side + column;
      if (this.steps[cell] == UNMARKED || isFlying(bodies.state[body])) continue;
      if (this.steps[cell] == ENCLOSED) this.steps[cell] = UNMARKED;
      else this.move(body, this.exit[cell]);
    }
    sortHorde();
  }

  /** Says whether any marked cell is this many steps from a free one. */
  private findExits(steps: i32): bool {
    let found = false;
    for (let cell = 0; cell < this.side * this.side; cell++) {
      if (this.steps[cell] != ENCLOSED) continue;
      for (let direction = 0; direction < DIRECTIONS; direction += 2) {
        const neighbor = cell + stepY(direction) * this.side + stepX(direction);
        if (this.steps[neighbor] != steps - 1) continue;
        if (steps == 1 && isSolid(nodeAt(this.columnOf(neighbor), this.rowOf(neighbor)))) continue;
        const exit = steps == 1 ? neighbor : this.exit[neighbor];
        if (this.steps[cell] == steps && this.remoteness(exit) <= this.remoteness(this.exit[cell])) continue;
        this.steps[cell] = steps;
        this.exit[cell] = exit;
        found = true;
      }
    }
    return found;
  }

  /** Of two exits, the one farther from the objective is the outside. */
  private remoteness(cell: i32): i32 {
    const x = this.columnOf(cell) << METER_SHIFT;
    const y = this.rowOf(cell) << METER_SHIFT;
    const objective = nearestObjective(x, y);
    return objective == NONE ? 0 : lengthOf(x - defenders.x[objective], y - defenders.y[objective]);
  }

  private move(body: i32, exit: i32): void {
    const bodies = pool.bodies;
    bodies.x[body] = samePlaceIn(this.columnOf(exit), bodies.x[body]);
    bodies.y[body] = samePlaceIn(this.rowOf(exit), bodies.y[body]);
    stir(bodies.x[body], bodies.y[body]);
    pool.sorted = false;
  }

  private indexOf(column: i32, row: i32): i32 {
    return (row - this.top) * this.side + column - this.left;
  }

  private columnOf(cell: i32): i32 {
    return this.left + (cell % this.side);
  }

  private rowOf(cell: i32): i32 {
    return this.top + div(cell, this.side);
  }
}

export function samePlaceIn(cell: i32, position: i32): i32 {
  return (cell << METER_SHIFT) + BODY_RADIUS + ((position & (METER - 1)) >> 1);
}

export const evacuation = new Evacuation();
