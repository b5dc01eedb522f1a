// Heroes and their orders.
import { Effect, Limit, NONE, Status } from "../abi";
import { lengthOf, within } from "../arithmetic";
import { clock } from "../clock";
import { abilities } from "../combat/abilities";
import { useSpecial } from "../combat/defender-actions";
import { dropDeliveredEvents } from "../combat/display-events";
import { usePower, powerWouldBeWasted } from "../combat/powers";
import { pickTarget } from "../combat/targeting";
import { compactPool } from "../horde/compaction";
import { sortHorde } from "../horde/sorting";
import { findHeroPath, isWalkable } from "../routing/hero-paths";
import { createHero, heroes, sendHero, stopHero } from "../village/heroes";
import { defenders, isStanding } from "../world/defenders";
import { nodeUnder } from "../world/grid";
import { hasRadius, isAbility, isAbilityOrNone, isBetweenTicks, isHeroId, isHp } from "./argument-checks";
import { isPosition, isSpeed } from "./argument-checks";

/** Returns a defender id. `speed` is length a tick, and `special` may be `NONE`. With no `hp` it starts downed. */
export function addHero(
  x: i32,
  y: i32,
  hp: i32,
  maxHp: i32,
  speed: i32,
  armorPercent: i32,
  attack: i32,
  special: i32,
): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    isPosition(x, y) &&
    isHp(maxHp) &&
    within(hp, 0, maxHp) &&
    isSpeed(speed, Limit.HeroMetersPerSecond) &&
    within(armorPercent, 0, Limit.ReductionPercent) &&
    isAbility(attack) &&
    isAbilityOrNone(special);
  if (!valid) return Status.BadArgument;
  if (defenders.heroCount == Limit.Heroes) return Status.Full;
  if (!isWalkable(nodeUnder(x, y))) return Status.Blocked;
  const hero = createHero(x, y, hp, maxHp, speed, attack, special);
  heroes.armorPercent[hero] = armorPercent;
  return hero;
}

/** While this hero is down, damage to the objective and goblins' lures and leashes are scaled by these. */
export function setLeader(hero: i32, objectiveDamagePercent: i32, lurePercent: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    isHeroId(hero) && within(objectiveDamagePercent, 1, Limit.Percent) && within(lurePercent, 0, 100);
  if (!valid) return Status.BadArgument;
  heroes.leader = hero;
  heroes.leaderlessDamagePercent = objectiveDamagePercent;
  heroes.leaderlessLurePercent = lurePercent;
  return Status.Ok;
}

/** Whether a hero could walk between two positions. Changes nothing. */
export function checkWalk(fromX: i32, fromY: i32, toX: i32, toY: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isPosition(fromX, fromY) || !isPosition(toX, toY)) return Status.BadArgument;
  const start = nodeUnder(fromX, fromY);
  const destination = nodeUnder(toX, toY);
  if (!isWalkable(start) || !isWalkable(destination)) return Status.Blocked;
  return findHeroPath(start, destination) ? Status.Ok : Status.Unreachable;
}

/** The hero finds its own way to a position, through gates, and fights as it walks. */
export function orderHero(hero: i32, x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isHeroId(hero) || !isPosition(x, y)) return Status.BadArgument;
  if (!isStanding(hero)) return Status.Downed;
  if (!isWalkable(nodeUnder(x, y))) return Status.Blocked;
  return sendHero(hero, x, y) ? Status.Ok : Status.Unreachable;
}

/** Puts a hero at a position at once, and ends its walk. It is for a hero that the caller steers. */
export function moveHero(hero: i32, x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isHeroId(hero) || !isPosition(x, y)) return Status.BadArgument;
  if (!isWalkable(nodeUnder(x, y))) return Status.Blocked;
  defenders.x[hero] = x;
  defenders.y[hero] = y;
  stopHero(hero);
  return Status.Ok;
}

/** What `orderSpecial` would answer. Changes nothing. */
export function checkSpecial(hero: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isHeroId(hero) || heroes.special[hero] == NONE) return Status.BadArgument;
  if (!isStanding(hero)) return Status.Downed;
  if (clock.tick < heroes.specialReadyAt[hero]) return Status.Cooling;
  const special = abilities.all[heroes.special[hero]];
  return special.range > 0 && pickTarget(hero, special) == NONE ? Status.NoTarget : Status.Ok;
}

/** Fires now, however few it would affect. Its events are listed with the next tick's. */
export function orderSpecial(hero: i32): i32 {
  const status = checkSpecial(hero);
  if (status != Status.Ok) return status;
  dropDeliveredEvents();
  compactPool();
  useSpecial(hero, 0);
  sortHorde();
  return Status.Ok;
}

/**
 * Gives a hero an ability that only `orderPower` fires. It needs a radius, and must end within its cooldown; a
 * lure or a barrier must linger. Its range is how far from the hero it may be aimed, or anywhere with none.
 */
export function setPower(hero: i32, ability: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isHeroId(hero)) return Status.BadArgument;
  const status = checkPowerAbility(ability);
  if (status == Status.Ok) heroes.power[hero] = ability;
  return status;
}

/** Whether `setPower` would take this ability. Changes nothing. */
export function checkPowerAbility(ability: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!hasRadius(ability)) return Status.BadArgument;
  const power = abilities.all[ability];
  const mustLinger = power.has(Effect.Lure) || power.has(Effect.Barrier);
  const valid = within(power.lingerTicks, mustLinger ? 1 : 0, power.cooldownTicks - power.delayTicks);
  return valid ? Status.Ok : Status.BadArgument;
}

/** What `orderPower` would answer. Changes nothing. */
export function checkPower(hero: i32, x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isHeroId(hero) || heroes.power[hero] == NONE || !isPosition(x, y)) return Status.BadArgument;
  if (!isStanding(hero)) return Status.Downed;
  if (clock.tick < heroes.powerReadyAt[hero]) return Status.Cooling;
  const power = abilities.all[heroes.power[hero]];
  const distance = lengthOf(x - defenders.x[hero], y - defenders.y[hero]);
  if (!power.line && power.range > 0 && distance > power.range) return Status.OutOfRange;
  return powerWouldBeWasted(power, x, y) ? Status.NoTarget : Status.Ok;
}

/** Fires a hero's power at a position, or a line toward it. Its events are listed with the next tick's. */
export function orderPower(hero: i32, x: i32, y: i32): i32 {
  const status = checkPower(hero, x, y);
  if (status != Status.Ok) return status;
  dropDeliveredEvents();
  usePower(hero, x, y);
  return Status.Ok;
}
