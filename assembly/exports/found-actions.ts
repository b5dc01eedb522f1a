// What the caller can do to the bodies that it has found. Those that die drop out of the list.
import { Cause, DamageKind, Effect, HIT_POINT, Limit, METER, NONE, Status } from "../abi";
import { absolute, lengthOf, within } from "../arithmetic";
import { abilities } from "../combat/abilities";
import { damageGoblin } from "../combat/damage";
import { dropDeliveredEvents } from "../combat/display-events";
import { harmGoblin, helpGoblin } from "../combat/effects";
import { restoreGoblin } from "../combat/goblin-healing";
import { impact } from "../combat/impact";
import { archetypes } from "../horde/archetypes";
import { Activity, RESTING, isFlying } from "../horde/body-state";
import { placeBody } from "../horde/displaced";
import { found } from "../horde/found";
import { pushBody } from "../horde/knockback-and-rout";
import { changeArchetype, isDoing, pool, removeBody } from "../horde/pool";
import { FLEEING, StatusByte, statuses } from "../horde/statuses";
import { min } from "../platform";
import { callerId, defenders } from "../world/defenders";
import { nodeUnder } from "../world/grid";
import { isSolid } from "../world/passability";
import { isAbility, isArchetype, isBetweenTicks, isHeroId, isLength } from "./argument-checks";
import { isPosition, isShapePoint, isStructureId } from "./argument-checks";

/**
 * Hurts each found body as a weapon would, less its resistance and as far as its next charm, and returns how many died.
 * `kind` is a `DamageKind`. `defender` is credited, and may be `NONE`. Its events are listed with the next tick's.
 */
export function damageFound(damage: i32, kind: i32, defender: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAmount(damage) || !within(kind, 0, DamageKind.Count - 1) || !isCreditable(defender))
    return Status.BadArgument;
  if (damage == 0) return 0;
  const wasSorted = pool.sorted;
  const freeBefore = pool.freeCount;
  dropDeliveredEvents();
  for (let index = 0; index < found.count; index++) {
    const body = found.bodies[index];
    if (!isDoing(body, Activity.Dead))
      damageGoblin(creditFor(body, defender), Cause.Weapon, body, damage, kind);
  }
  return leaveRowsEmpty(pool.freeCount - freeBefore, wasSorted);
}

/**
 * Gives each found body all of an ability's effects that a goblin can bear, harmful and helpful, and returns how many
 * died. The ability's range, radius and cooldown play no part, and its rout and knockback do not count toward
 * `Limit.Setbacks`. `defender` is as for `damageFound`.
 */
export function affectFound(ability: i32, defender: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAbility(ability) || !isCreditable(defender)) return Status.BadArgument;
  const used = abilities.all[ability];
  const wasSorted = pool.sorted;
  const freeBefore = pool.freeCount;
  dropDeliveredEvents();
  for (let index = 0; index < found.count; index++) {
    const body = found.bodies[index];
    if (isDoing(body, Activity.Dead)) continue;
    const source = creditFor(body, defender);
    impact.begin(used, source, Cause.Weapon, defenders.x[source], defenders.y[source]);
    // Haste passes the resting by.
    if (used.has(Effect.Haste)) pool.bodies.state[body] &= ~RESTING;
    const slot = pool.bodies.slot[body];
    const setbacks = statuses.byte(slot, StatusByte.Setbacks);
    if (setbacks != FLEEING) statuses.setByte(slot, StatusByte.Setbacks, 0);
    harmGoblin(body, used.effects[Effect.Damage], 0);
    if (isDoing(body, Activity.Dead)) continue;
    statuses.setByte(slot, StatusByte.Setbacks, setbacks);
    helpGoblin(used, body);
  }
  return leaveRowsEmpty(pool.freeCount - freeBefore, wasSorted);
}

/** Gives each found body hit points, up to its archetype's but never past a charm. Returns how many bodies there are. */
export function healFound(hp: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAmount(hp)) return Status.BadArgument;
  for (let index = 0; index < found.count; index++) restoreGoblin(found.bodies[index], hp);
  return found.count;
}

/**
 * Throws each found body by a length along each axis, `Limit.KnockbackMeters` at most in all, and returns how many.
 * It is a knockback that does not count toward `Limit.Setbacks`.
 */
export function pushFound(alongX: i32, alongY: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isShapePoint(alongX, alongY)) return Status.BadArgument;
  const length = lengthOf(alongX, alongY);
  if (!isLength(length, Limit.KnockbackMeters)) return Status.BadArgument;
  for (let index = 0; index < found.count; index++) pushBody(found.bodies[index], alongX, alongY, length);
  return found.count;
}

/** The same, away from a position. A negative length pulls, but no farther than the position. */
export function pushFoundFrom(x: i32, y: i32, length: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const longest = Limit.KnockbackMeters * METER;
  if (!isShapePoint(x, y) || !within(length, -longest, longest)) return Status.BadArgument;
  for (let index = 0; index < found.count; index++) {
    const body = found.bodies[index];
    const dx = pool.bodies.x[body] - x;
    const dy = pool.bodies.y[body] - y;
    if (length >= 0) pushBody(body, dx, dy, length);
    else pushBody(body, -dx, -dy, min(absolute(length), lengthOf(dx, dy)));
  }
  return found.count;
}

/** Puts the found bodies at a position, whether or not there is room, and returns how many. */
export function moveFound(x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isPosition(x, y)) return Status.BadArgument;
  for (let index = 0; index < found.count; index++)
    if (!canStand(pool.bodies.state[found.bodies[index]], x, y)) return Status.Blocked;
  for (let index = 0; index < found.count; index++) placeBody(found.bodies[index], x, y);
  return found.count;
}

/**
 * Makes each found body one of another archetype, with its id and place, full hit points and no effects. A flier over
 * something solid cannot become a walker, and stays as it is. Returns how many changed.
 */
export function convertFound(archetype: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isArchetype(archetype)) return Status.BadArgument;
  const state = archetypes.all[archetype].state;
  const bodies = pool.bodies;
  let changed = 0;
  for (let index = 0; index < found.count; index++) {
    const body = found.bodies[index];
    if (!canStand(state, bodies.x[body], bodies.y[body])) continue;
    // Fliers have bins of their own.
    if (isFlying(state) != isFlying(bodies.state[body])) placeBody(body, bodies.x[body], bodies.y[body]);
    changeArchetype(body, archetype);
    changed++;
  }
  return changed;
}

/** Takes the found bodies out of the world, and returns how many. They do not die: no tally, event or rule sees it. */
export function removeFound(): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const wasSorted = pool.sorted;
  const freeBefore = pool.freeCount;
  for (let index = 0; index < found.count; index++)
    if (!isDoing(found.bodies[index], Activity.Dead)) removeBody(found.bodies[index]);
  return leaveRowsEmpty(pool.freeCount - freeBefore, wasSorted);
}

function isAmount(hp: i32): bool {
  return within(hp, 0, Limit.HitPoints * HIT_POINT);
}

function isCreditable(defender: i32): bool {
  return defender == NONE || isHeroId(defender) || isStructureId(defender);
}

function canStand(state: i32, x: i32, y: i32): bool {
  return isFlying(state) || !isSolid(nodeUnder(x, y));
}

/** A hit that no defender dealt comes from where it lands. */
function creditFor(body: i32, defender: i32): i32 {
  if (defender != NONE) return defender;
  defenders.x[callerId()] = pool.bodies.x[body];
  defenders.y[callerId()] = pool.bodies.y[body];
  return callerId();
}

/** Compaction takes the dead out, so they call for no sort. Returns their count. */
function leaveRowsEmpty(dead: i32, wasSorted: bool): i32 {
  pool.emptiedRows += dead;
  pool.sorted = wasSorted;
  found.keepLiving();
  return dead;
}
