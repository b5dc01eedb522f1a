// The data that the core runs on. Each `define` returns an id, counted from 0 since the last reset.
import { Effect, HIT_POINT, Limit, METER, NONE, Priority, ROUTE_METER, Role, Status } from "../abi";
import { TICKS_PER_SECOND } from "../abi";
import { mulDiv, within } from "../arithmetic";
import { abilities } from "../combat/abilities";
import { archetypes } from "../horde/archetypes";
import { HAS_AURA, HAS_LEASH, POLICY_SHIFT, withSpeed } from "../horde/body-state";
import { div, max } from "../platform";
import { addField, routing } from "../routing/fields";
import { BREAK_COST_HP } from "../routing/search";
import { isAbility, isAbilityOrNone, isHp, isLength, isSpeed, isBetweenTicks } from "./argument-checks";

const SEEKABLE_ROLES = (1 << Role.Tower) | (1 << Role.Building);
const STRUCTURE_ROLES = (1 << Role.Vacant) - (1 << Role.Wall);

/**
 * Returns a movement policy. `breakLength` is the detour that one whole hit point of a structure is worth.
 * `seeks` has a bit for each role, `Tower` or `Building`, that is a goal too, and is preferred to the objective
 * even when it is `seekMeters` farther.
 */
export function defineMovement(breakLength: i32, seeks: i32, seekMeters: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    isLength(breakLength, Limit.BreakMetersPerHp) &&
    (seeks & ~SEEKABLE_ROLES) == 0 &&
    within(seekMeters, 0, Limit.SeekMeters);
  if (!valid) return Status.BadArgument;
  if (routing.defined == routing.fields.length) return Status.Full;
  const breakCost = mulDiv(breakLength, ROUTE_METER * BREAK_COST_HP, METER * HIT_POINT);
  return addField(breakCost, seeks, seekMeters * ROUTE_METER);
}

/** Returns an ability, which has no effects until `addEffect`. `melee` is 0 or 1. */
export function defineAbility(
  cooldownTicks: i32,
  range: i32,
  radius: i32,
  priority: i32,
  minTargets: i32,
  maxTargets: i32,
  melee: i32,
  durationTicks: i32,
): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    within(cooldownTicks, 1, Limit.CooldownTicks) &&
    isLength(range, Limit.RangeMeters) &&
    isLength(radius, Limit.RadiusMeters) &&
    within(priority, Priority.Nearest, Priority.Dangerous) &&
    within(minTargets, 1, Limit.Bodies) &&
    within(maxTargets, 1, Limit.Bodies) &&
    within(melee, 0, 1) &&
    within(durationTicks, 1, Limit.DurationTicks);
  if (!valid) return Status.BadArgument;
  if (abilities.defined == Limit.Abilities) return Status.Full;

  const ability = abilities.all[abilities.defined];
  ability.cooldownTicks = cooldownTicks;
  ability.range = range;
  ability.radius = radius;
  ability.priority = priority;
  ability.enoughTargets = 1;
  ability.minTargets = minTargets;
  ability.maxTargets = maxTargets;
  ability.melee = melee == 1;
  ability.durationTicks = durationTicks;
  ability.effects.fill(0);
  return abilities.defined++;
}

/** The strength is in hit points for damage, heal and mend, and in percent for the rest. */
export function addEffect(ability: i32, effect: i32, strength: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAbility(ability) || !within(effect, 0, Effect.Count - 1)) return Status.BadArgument;
  if (!within(strength, 0, strongest(effect))) return Status.BadArgument;
  abilities.all[ability].effects[effect] = strength;
  return Status.Ok;
}

/**
 * When a hit on its usual target would reach fewer than `enoughTargets` goblins, a defender's ability aims at the
 * thickest crowd instead: among those that its priority puts first, or among all if only that reaches `minTargets`.
 * It needs a range and a radius.
 */
export function aimAtCrowd(ability: i32, enoughTargets: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAbility(ability) || !within(enoughTargets, 1, Limit.Bodies)) return Status.BadArgument;
  const aimed = abilities.all[ability];
  if (aimed.range == 0 || aimed.radius == 0) return Status.BadArgument;
  aimed.enoughTargets = enoughTargets;
  return Status.Ok;
}

function strongest(effect: Effect): i32 {
  if (effect == Effect.Slow) return Limit.ReductionPercent;
  return effect == Effect.Haste || effect == Effect.Empower ? Limit.Percent : Limit.HitPoints * HIT_POINT;
}

/**
 * Returns the archetype. `speed` is length a tick, and `aura` may be `NONE`. The last five arguments are its behaviour: `attacksOnSight`
 * has a bit for each role, and the objective's is always set.
 */
export function defineGoblin(
  hp: i32,
  speed: i32,
  movement: i32,
  strike: i32,
  wallDamagePercent: i32,
  aura: i32,
  heroLure: i32,
  towerLure: i32,
  leash: i32,
  patienceTicks: i32,
  attacksOnSight: i32,
): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    isHp(hp) &&
    isSpeed(speed, Limit.GoblinMetersPerSecond) &&
    within(movement, 0, routing.defined - 1) &&
    isAbility(strike) &&
    within(wallDamagePercent, 1, Limit.Percent) &&
    isAbilityOrNone(aura) &&
    isLength(heroLure, Limit.LureMeters) &&
    isLength(towerLure, Limit.LureMeters) &&
    isLength(leash, Limit.LeashMeters) &&
    within(patienceTicks, 1, Limit.PatienceTicks) &&
    (attacksOnSight & ~STRUCTURE_ROLES) == 0;
  if (!valid) return Status.BadArgument;
  if (archetypes.defined == Limit.Archetypes) return Status.Full;

  const archetype = archetypes.defined++;
  const definition = archetypes.all[archetype];
  const blow = abilities.all[strike];
  const marks = (aura == NONE ? 0 : HAS_AURA) | (leash > 0 && max(heroLure, towerLure) > 0 ? HAS_LEASH : 0);
  definition.maxHp = hp;
  definition.state = withSpeed(archetype | (movement << POLICY_SHIFT) | marks, speed, 0);
  definition.strike = strike;
  definition.wallDamagePercent = wallDamagePercent;
  definition.aura = aura;
  definition.danger = div(blow.effects[Effect.Damage] * TICKS_PER_SECOND, blow.cooldownTicks);
  definition.heroLure = heroLure;
  definition.towerLure = towerLure;
  definition.leash = leash;
  definition.patienceTicks = patienceTicks;
  definition.attacksOnSight = attacksOnSight | (1 << Role.Objective);
  definition.queued = 0;
  return archetype;
}
