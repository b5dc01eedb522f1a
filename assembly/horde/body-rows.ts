// Found bodies, described for the caller a few rows at a time. No tick reads it.
import { BodyField, FOUND_ROWS } from "../abi";
import { pairX, pairY } from "../arithmetic";
import { Ints, div, ints, min } from "../platform";
import { archetypeIdOf, speedOf } from "./body-state";
import { found } from "./found";
import { archetypeOf, hasStatus, pool } from "./pool";
import { STATUS_TICKS, StatusByte, statuses } from "./statuses";

/** @scratch */
class BodyRows {
  rows: Ints = ints(FOUND_ROWS * BodyField.Count);

  /** Returns how many rows it wrote. The details are several reads far from the sorted columns, for each body. */
  write(first: i32, withDetails: bool): i32 {
    const rows = this.rows;
    const bodies = pool.bodies;
    const count = min(found.count - first, FOUND_ROWS);
    for (let index = 0, row = 0; index < count; index++, row += BodyField.Count) {
      const body = found.bodies[first + index];
      rows[row + BodyField.Id] = pool.id[bodies.slot[body]];
      rows[row + BodyField.Archetype] = archetypeIdOf(bodies.state[body]);
      rows[row + BodyField.X] = bodies.x[body];
      rows[row + BodyField.Y] = bodies.y[body];
      if (withDetails) this.writeDetails(row, body);
    }
    return count;
  }

  private writeDetails(row: i32, body: i32): void {
    const rows = this.rows;
    const bodies = pool.bodies;
    const slot = bodies.slot[body];
    const archetype = archetypeOf(body);
    const natural = speedOf(archetype.state);
    rows[row + BodyField.StepX] = pairX(bodies.velocity[body]);
    rows[row + BodyField.StepY] = pairY(bodies.velocity[body]);
    rows[row + BodyField.Hp] = pool.hp[slot];
    rows[row + BodyField.MaxHp] = archetype.maxHp;
    rows[row + BodyField.SpeedPercent] = div(100 * speedOf(bodies.state[body]) + (natural >> 1), natural);
    rows[row + BodyField.EmpowerPercent] = pool.empowerment.strongest(slot, 0);
    rows[row + BodyField.BurnTicks] = statusLeft(body, StatusByte.Burn) * STATUS_TICKS;
    rows[row + BodyField.PoisonTicks] = statusLeft(body, StatusByte.Poison) * STATUS_TICKS;
    rows[row + BodyField.OilTicks] = statusLeft(body, StatusByte.Oil) * STATUS_TICKS;
    rows[row + BodyField.RoutTicks] = statusLeft(body, StatusByte.Rout) * STATUS_TICKS;
    rows[row + BodyField.ThrowTicks] = statusLeft(body, StatusByte.Throw);
  }
}

export const bodyRows = new BodyRows();

function statusLeft(body: i32, status: StatusByte): i32 {
  return hasStatus(body, status) ? statuses.byte(pool.bodies.slot[body], status) : 0;
}
