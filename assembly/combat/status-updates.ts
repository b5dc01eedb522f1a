// The part of a tick that comes before a goblin's own choices: it burns, is thrown or routed, or takes to the air.
import { GAIT_BURNING, GAIT_FLYING, GAIT_POISONED, NONE } from "../abi";
import { lengthOf } from "../arithmetic";
import { clock } from "../clock";
import { archetypes, policyOf } from "../horde/archetypes";
import { Activity, HAS_TIMERS, isFlying } from "../horde/body-state";
import { slowPath } from "../horde/chunks";
import { archetypeOf, isDoing, pool, removeBody, setActivity } from "../horde/pool";
import { driveBack } from "../horde/knockback-and-rout";
import { FLEEING, STATUS_TICKS, StatusByte, statuses } from "../horde/statuses";
import { driveToward } from "../horde/steering";
import { goals, nearestGoal } from "../routing/goals";
import { nearestObjective } from "../village/structures";
import { defenders } from "../world/defenders";
import { burn, sufferPoison } from "./damage-over-time";
import { logDeath } from "./deaths";
import { tallies } from "./tallies";

export function updateStatuses(): void {
  if (!statuses.inUse && !archetypes.anyFlies) return;
  const states = pool.bodies.state;
  for (let index = 0; index < slowPath.count; index++) {
    const body = slowPath.bodies[index];
    const state = states[body];
    if ((state & (HAS_TIMERS | GAIT_FLYING)) == 0) continue;
    const slot = pool.bodies.slot[body];
    if (isFlying(state)) flyToNearest(body);
    if (statuses.running[slot] == 0) continue;
    const routed = statuses.byte(slot, StatusByte.Rout) > 0;
    if (routed) driveBack(body);
    if (routed || statuses.byte(slot, StatusByte.Throw) > 0) setActivity(body, Activity.Chase);
    if (((clock.tick + slot) & (STATUS_TICKS - 1)) == 0) takeTurn(body, slot);
  }
}

function flyToNearest(body: i32): void {
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  const objective = nearestObjective(x, y);
  const goal = nearestGoal(policyOf(pool.bodies.state[body]), x, y);
  const toGoal =
    goal != NONE &&
    (objective == NONE ||
      lengthOf(goals.x[goal] - x, goals.y[goal] - y) <
        lengthOf(defenders.x[objective] - x, defenders.y[objective] - y));
  if (toGoal) driveToward(body, goals.x[goal], goals.y[goal]);
  else if (objective == NONE) pool.drive[body] = 0;
  else driveToward(body, defenders.x[objective], defenders.y[objective]);
}

function takeTurn(body: i32, slot: i32): void {
  if (countDown(slot, StatusByte.Burn)) burn(body);
  if (countDown(slot, StatusByte.Poison) && !isDoing(body, Activity.Dead)) sufferPoison(body);
  if (isDoing(body, Activity.Dead)) return;
  countDown(slot, StatusByte.Oil);
  countDown(slot, StatusByte.Rout);

  const burning = statuses.byte(slot, StatusByte.Burn);
  const poisoned = statuses.byte(slot, StatusByte.Poison);
  const routed = statuses.byte(slot, StatusByte.Rout);
  const any =
    burning | poisoned | routed | statuses.byte(slot, StatusByte.Oil) | statuses.byte(slot, StatusByte.Throw);
  let state = pool.bodies.state[body];
  if (burning == 0) state &= ~GAIT_BURNING;
  if (poisoned == 0) state &= ~GAIT_POISONED;
  if (any == 0) statuses.running[slot] = 0;
  if (any == 0 && (archetypeOf(body).state & HAS_TIMERS) == 0) state &= ~HAS_TIMERS;
  pool.bodies.state[body] = state;
  if (routed > 0 || statuses.byte(slot, StatusByte.Setbacks) != FLEEING) return;
  removeBody(body);
  logDeath(body, NONE, NONE);
  tallies.fled++;
}

/** Says whether it had a turn left. */
function countDown(slot: i32, status: StatusByte): bool {
  const turns = statuses.byte(slot, status);
  if (turns > 0) statuses.setByte(slot, status, turns - 1);
  return turns > 0;
}
