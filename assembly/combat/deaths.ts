// Every death, kept until the caller takes it. Nothing in the core reads them.
import { DeathField, Feature } from "../abi";
import { clock } from "../clock";
import { features } from "../features";
import { archetypeIdOf } from "../horde/body-state";
import { pool } from "../horde/pool";
import { Ints, ints } from "../platform";
import { publicId } from "../world/defenders";

class Deaths {
  /** @live this.count * DeathField.Count */
  rows: Ints = ints(0);
  count: i32 = 0;
}

export const deaths = new Deaths();

export function createDeaths(): void {
  if (features.has(Feature.Deaths)) deaths.rows = ints(2 * pool.capacity * DeathField.Count);
}

/** While this holds, a whole pool can die and be logged. No body may enter the world unless it does. */
export function hasRoomForDeaths(): bool {
  return deaths.count <= pool.capacity;
}

export function logDeath(body: i32, defender: i32, cause: i32): void {
  if (!features.has(Feature.Deaths)) return;
  const rows = deaths.rows;
  const row = deaths.count++ * DeathField.Count;
  rows[row + DeathField.Id] = pool.id[pool.bodies.slot[body]];
  rows[row + DeathField.Archetype] = archetypeIdOf(pool.bodies.state[body]);
  rows[row + DeathField.X] = pool.bodies.x[body];
  rows[row + DeathField.Y] = pool.bodies.y[body];
  rows[row + DeathField.Defender] = publicId(defender);
  rows[row + DeathField.Cause] = cause;
  rows[row + DeathField.Tick] = clock.tick;
}
