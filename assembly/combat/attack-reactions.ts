// Reactions to a defender's attack, which look at the whole of `impact` and not at one goblin.
import { AreaField, AreaKind, GAIT_BURNING, METER, ReactionOption, Trigger } from "../abi";
import { lengthOf, mulDiv, squared } from "../arithmetic";
import { goblinsNear, goblinsNearDefender } from "../horde/nearby";
import { pool } from "../horde/pool";
import { statuses } from "../horde/statuses";
import { areas } from "./areas";
import { impact, squaredToSegment } from "./impact";
import { admits, concerns, queueBursts, reactions } from "./reactions";

/** A shot passes through a fire that is this near its way. */
const FLAME_REACH = (METER * 3) >> 1;

/** `goblinsNear` has those that it reaches: one or more. */
export function reactToAttack(): void {
  // A line ends where its range does, which may be far from any goblin.
  const spot = goblinsNear.bodies[goblinsNear.count >> 1];
  const x = impact.ability.line ? pool.bodies.x[spot] : impact.x;
  const y = impact.ability.line ? pool.bodies.y[spot] : impact.y;
  for (let id = 0; id < reactions.defined; id++) {
    if (!concerns(id, Trigger.Attack, impact.defender)) continue;
    if (!admits(id, ReactionOption.DamageKinds, 1 << impact.ability.damageKind)) continue;
    if (reactions.option(id, ReactionOption.ThroughFire) == 1 && !passesFire(x, y)) continue;
    queueBursts(id, impact.defender, x, y);
  }
}

function passesFire(toX: i32, toY: i32): bool {
  const dx = toX - impact.fromX;
  const dy = toY - impact.fromY;
  const length = lengthOf(dx, dy) + 1;
  for (let along = length; statuses.inUse && along > 0; along -= FLAME_REACH) {
    const x = impact.fromX + mulDiv(dx, along, length);
    const y = impact.fromY + mulDiv(dy, along, length);
    goblinsNearDefender.gatherMarked(x, y, FLAME_REACH, GAIT_BURNING, GAIT_BURNING);
    if (goblinsNearDefender.count > 0) return true;
  }
  for (let index = 0; index < areas.count; index++) {
    const row = index * AreaField.Count;
    if (areas.rows[row + AreaField.Kind] != AreaKind.Fire) continue;
    const x = areas.rows[row + AreaField.X] - impact.fromX;
    const y = areas.rows[row + AreaField.Y] - impact.fromY;
    const reach = areas.rows[row + AreaField.Radius] + FLAME_REACH;
    if (squaredToSegment(x, y, dx, dy, length) <= squared(reach, 0)) return true;
  }
  return false;
}
