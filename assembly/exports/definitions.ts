// The data that the core runs on. Each `define` returns an id, counted from 0 since the last reset.
import { AbilityOption, DamageKind, Effect, GAIT_FLYING, GOBLIN_MASS, GoblinTrait, HIT_POINT } from "../abi";
import { Limit, METER, NONE, Priority, ROUTE_METER, Role, Status, TICKS_PER_SECOND } from "../abi";
import { mulDiv, within } from "../arithmetic";
import { Ability, abilities } from "../combat/abilities";
import { hurtsAnyBody } from "../combat/damage-over-time";
import { archetypes } from "../horde/archetypes";
import { isFlying, withSpeed } from "../horde/body-state";
import { div, lowestBit } from "../platform";
import { addField, routing } from "../routing/fields";
import { BREAK_COST_HP } from "../routing/search";
import { grid } from "../world/grid";
import { hasRadius, isAbility, isAbilityOrNone, isArchetype, isBetweenTicks, isHp } from "./argument-checks";
import { isLength, isSpeed } from "./argument-checks";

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
  ability.minTargets = minTargets;
  ability.maxTargets = maxTargets;
  ability.melee = melee == 1;
  ability.durationTicks = durationTicks;
  ability.clear(abilities.defined);
  return abilities.defined++;
}

/** Takes away an ability's effects and options, and gives it another duration, so that `affectFound` can use it again. */
export function clearAbility(ability: i32, durationTicks: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAbility(ability) || !within(durationTicks, 1, Limit.DurationTicks)) return Status.BadArgument;
  abilities.all[ability].clear(ability);
  abilities.all[ability].durationTicks = durationTicks;
  return Status.Ok;
}

/** 1 while a body burns or is poisoned by an ability, and so would feel a change to it; else 0. It looks through the whole horde. */
export function isAbilityFelt(ability: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAbility(ability)) return Status.BadArgument;
  return hurtsAnyBody(ability) ? 1 : 0;
}

/**
 * The strength is in hundredths of a hit point for `Damage`, `Heal`, `Mend`, `Barrier` and `Feed`, and in hundredths a
 * second for `Burn` and `Poison`. It is a percentage for `Slow`, `Haste`, `Empower`, `Cover` and `Raise`; ticks for `Oil`,
 * `Rout` and `Silence`; a length for `Knockback`; and 0 or 1 for `Lure` and `Douse`.
 */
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
  if (effect == Effect.Slow || effect == Effect.Cover) return Limit.ReductionPercent;
  if (effect == Effect.Haste || effect == Effect.Empower) return Limit.Percent;
  if (effect == Effect.Oil || effect == Effect.Rout || effect == Effect.Silence) return Limit.StatusTicks;
  if (effect == Effect.Knockback) return Limit.KnockbackMeters * METER;
  if (effect == Effect.Lure || effect == Effect.Douse) return 1;
  return effect == Effect.Raise ? 100 : Limit.HitPoints * HIT_POINT;
}

/** Sets an `AbilityOption`. */
export function setAbilityOption(ability: i32, option: i32, value: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isAbility(ability) || !isOptionValue(abilities.all[ability], option, value)) return Status.BadArgument;
  const changed = abilities.all[ability];
  if (option == AbilityOption.DamageKind) changed.damageKind = value;
  if (option == AbilityOption.BurnTicks) changed.burnTicks = value;
  if (option == AbilityOption.PoisonTicks) changed.poisonTicks = value;
  if (option == AbilityOption.DelayTicks) changed.delayTicks = value;
  if (option == AbilityOption.LingerTicks) changed.lingerTicks = value;
  if (option == AbilityOption.PulseTicks) changed.pulseTicks = value;
  if (option == AbilityOption.Line) changed.line = value == 1;
  if (option == AbilityOption.GroundOnly) changed.groundOnly = value == 1;
  if (option == AbilityOption.HarmsVillage) changed.harmsVillage = value == 1;
  return Status.Ok;
}

function isOptionValue(ability: Ability, option: i32, value: i32): bool {
  const wide = ability.radius > 0;
  if (option == AbilityOption.DamageKind) return within(value, 0, DamageKind.Count - 1);
  if (option == AbilityOption.BurnTicks || option == AbilityOption.PoisonTicks)
    return within(value, 1, Limit.StatusTicks);
  if (option == AbilityOption.DelayTicks) return within(value, 0, wide ? Limit.DurationTicks : 0);
  if (option == AbilityOption.LingerTicks) return within(value, 0, wide ? Limit.CooldownTicks : 0);
  if (option == AbilityOption.PulseTicks) return within(value, 1, Limit.CooldownTicks);
  if (option == AbilityOption.Line) return within(value, 0, wide && ability.range > 0 ? 1 : 0);
  return within(option, AbilityOption.GroundOnly, AbilityOption.HarmsVillage) && within(value, 0, 1);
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
  definition.maxHp = hp;
  definition.state = withSpeed(archetype, speed, 0);
  definition.strike = strike;
  definition.wallDamagePercent = wallDamagePercent;
  definition.aura = aura;
  definition.danger = div(blow.effects[Effect.Damage] * TICKS_PER_SECOND, blow.cooldownTicks);
  definition.heroLure = heroLure;
  definition.towerLure = towerLure;
  definition.leash = leash;
  definition.patienceTicks = patienceTicks;
  definition.attacksOnSight = attacksOnSight | (1 << Role.Objective);
  definition.clearTraits();
  definition.updateMarks();
  if (aura != NONE) archetypes.turnMask &= (1 << lowestBit(abilities.all[aura].cooldownTicks)) - 1;
  archetypes.policy[archetype] = movement;
  archetypes.firstFlow[archetype] = movement * grid.nodeCount;
  return archetype;
}

/** Sets a `GoblinTrait` of an archetype that has no body alive. A shot needs a range, up to `Limit.RadiusMeters`. */
export function setGoblinTrait(archetype: i32, trait: i32, value: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isArchetype(archetype) || !isTraitValue(trait, value)) return Status.BadArgument;
  const changed = archetypes.all[archetype];
  if (changed.alive > 0) return Status.WrongOrder;
  if (trait == GoblinTrait.Mass) changed.mass = value;
  if (trait == GoblinTrait.Flies) changed.state = (changed.state & ~GAIT_FLYING) | (value * GAIT_FLYING);
  if (trait == GoblinTrait.Leader) changed.leader = value == 1;
  if (trait == GoblinTrait.Explosive) changed.explosive = value == 1;
  if (trait == GoblinTrait.DiesOnStrike) changed.diesOnStrike = value == 1;
  if (trait == GoblinTrait.Shot) changed.shot = value;
  if (trait == GoblinTrait.OnDeath) changed.onDeath = value;
  if (isResistance(trait)) changed.resistances[trait - GoblinTrait.Resistance] = value;
  if (trait == GoblinTrait.Charms) changed.charms = value;
  if (isArmor(trait)) {
    changed.armor[trait - GoblinTrait.Armor] = value;
    changed.armored = true;
  }
  if (changed.shot != NONE) archetypes.anyShoots = true;
  if (isFlying(changed.state)) archetypes.anyFlies = true;
  changed.updateMarks();
  return Status.Ok;
}

/** Whether a `GoblinTrait` can take this value. Changes nothing. */
export function checkGoblinTrait(trait: i32, value: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  return isTraitValue(trait, value) ? Status.Ok : Status.BadArgument;
}

function isTraitValue(trait: i32, value: i32): bool {
  if (trait == GoblinTrait.Mass) return within(value, 0, Limit.Mass * GOBLIN_MASS);
  if (within(trait, GoblinTrait.Flies, GoblinTrait.DiesOnStrike)) return within(value, 0, 1);
  if (trait == GoblinTrait.Shot)
    return (
      value == NONE || (isAbility(value) && within(abilities.all[value].range, 1, Limit.RadiusMeters * METER))
    );
  if (trait == GoblinTrait.OnDeath) return value == NONE || hasRadius(value);
  if (trait == GoblinTrait.Charms) return within(value, 0, Limit.Charms);
  if (isArmor(trait)) return within(value, -Limit.WeaknessPercent, Limit.ReductionPercent);
  return isResistance(trait) && within(value, -Limit.WeaknessPercent, 100);
}

function isResistance(trait: i32): bool {
  return within(trait, GoblinTrait.Resistance, GoblinTrait.Resistance + DamageKind.Count - 1);
}

function isArmor(trait: i32): bool {
  return within(trait, GoblinTrait.Armor, GoblinTrait.Armor + Role.Trap);
}
