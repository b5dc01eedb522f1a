// Heroes and their orders.
import { Limit, NONE, Status } from "../abi";
import { within } from "../arithmetic";
import { clock } from "../clock";
import { abilities } from "../combat/abilities";
import { useSpecial } from "../combat/defence";
import { dropDeliveredEvents } from "../combat/events";
import { pickTarget } from "../combat/targeting";
import { sortHorde } from "../horde/sorting";
import { findHeroPath, isWalkable } from "../routing/hero-paths";
import { defenders, isStanding } from "../world/defenders";
import { heroes, createHero, sendHero } from "../village/heroes";
import { nodeUnder } from "../world/grid";
import { isAbility, isAbilityOrNone, isHeroId, isHp, isPosition, isSpeed } from "./argument-checks";
import { isBetweenTicks } from "./argument-checks";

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
  useSpecial(hero, 0);
  sortHorde();
  return Status.Ok;
}
