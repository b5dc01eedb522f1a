// The end of a wave: its last few run, so that nobody has to hunt stragglers.
import { EventKind, GoblinTally, NONE } from "../abi";
import { archetypes } from "../horde/archetypes";
import { entrances } from "../horde/entrances";
import { pool, startStatus } from "../horde/pool";
import { FLEEING, StatusByte, statuses } from "../horde/statuses";
import { emit } from "./display-events";
import { tallies } from "./tallies";

class Morale {
  /** With none, nobody flees. */
  fleePercent: i32 = 0;
  fleeTicks: i32 = 0;
  maxFleeing: i32 = 0;
}

export const morale = new Morale();

/** The horde must be sorted, so that the pool holds only the living. */
export function fleeIfBeaten(): void {
  if (morale.fleePercent == 0 || entrances.queued > 0 || pool.count > morale.maxFleeing) return;
  if (!isBeaten(pool.count, (tallies.killed as f64) + (tallies.fled as f64)) || isStillLed()) return;
  for (let body = 0; body < pool.count; body++) {
    const slot = pool.bodies.slot[body];
    if (statuses.byte(slot, StatusByte.Setbacks) == FLEEING) continue;
    statuses.setByte(slot, StatusByte.Setbacks, FLEEING);
    statuses.setByte(slot, StatusByte.Rout, 0);
    startStatus(body, StatusByte.Rout, morale.fleeTicks);
    const x = pool.bodies.x[body];
    const y = pool.bodies.y[body];
    emit(EventKind.Rout, NONE, NONE, x, y, x, y, 0, 0);
  }
}

function isBeaten(alive: i32, gone: f64): bool {
  return (alive as f64) * 100 <= ((alive as f64) + gone) * (morale.fleePercent as f64);
}

/** Each kind of leader must be beaten too. So a lone one must die, but not the last of hundreds. */
function isStillLed(): bool {
  for (let id = 0; id < archetypes.defined; id++) {
    const archetype = archetypes.all[id];
    const deaths = tallies.byArchetype[id * GoblinTally.Count + GoblinTally.Deaths];
    if (archetype.leader && !isBeaten(archetype.alive, deaths)) return true;
  }
  return false;
}
