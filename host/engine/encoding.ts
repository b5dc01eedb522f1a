// Specs as the arguments of the core's exports. Abilities are defined apart, so they come in as ids.
import { type Effect, Limit, UNBREAKABLE } from "./built/abi.ts";
import type { CoreExports } from "./built/exports.ts";
import type { AbilitySpec, GoblinSpec, HeroSpec, HostileMovement, StructureSpec } from "./specs.ts";
import { cells, hitPoints, length, percent, position, speed, int32 } from "./units.ts";
import { EFFECTS, PRIORITIES, ROLES, codeOf, roleBits } from "./enum-names.ts";

type ArgumentsOf<Name extends keyof CoreExports> = Parameters<CoreExports[Name]>;

export function encodeMovement(spec: HostileMovement): ArgumentsOf<"defineMovement"> {
  return [length(spec.breakMetersPerHp), roleBits(spec.seeks), int32(Math.round(spec.seekMeters ?? 0))];
}

export function encodeAbility(spec: AbilitySpec): ArgumentsOf<"defineAbility"> {
  return [
    int32(spec.cooldownTicks),
    length(spec.rangeMeters ?? 0),
    length(spec.radiusMeters ?? 0),
    codeOf(PRIORITIES, spec.priority ?? "nearest"),
    int32(spec.minTargets ?? 1),
    int32(spec.maxTargets ?? Limit.Bodies),
    Number(spec.melee === true),
    int32(spec.durationTicks ?? Math.min(spec.cooldownTicks, Limit.DurationTicks)),
  ];
}

export function encodeEffects(spec: AbilitySpec): [effect: Effect, strength: number][] {
  return EFFECTS.filter(([name]) => spec[name] !== undefined).map(([name, effect, convert]) => [
    effect,
    convert(spec[name] as number),
  ]);
}

export function encodeGoblin(spec: GoblinSpec, strike: number, aura: number): ArgumentsOf<"defineGoblin"> {
  const { behavior } = spec;
  return [
    hitPoints(spec.hp),
    speed(spec.metersPerSecond),
    int32(spec.movement),
    strike,
    percent(spec.wallDamagePercent ?? 100),
    aura,
    length(behavior.heroLureMeters),
    length(behavior.towerLureMeters),
    length(behavior.leashMeters),
    int32(behavior.patienceTicks),
    roleBits(behavior.attacksOnSight),
  ];
}

export function encodeStructure(spec: StructureSpec, ability: number): ArgumentsOf<"addStructure"> {
  const strength = (hp: number): number => (hp === Infinity ? UNBREAKABLE : hitPoints(hp));
  return [
    codeOf(ROLES, spec.role),
    ...cells(spec),
    strength(spec.hp ?? spec.maxHp),
    strength(spec.maxHp),
    ability,
  ];
}

export function encodeHero(spec: HeroSpec, attack: number, special: number): ArgumentsOf<"addHero"> {
  return [
    ...position(spec),
    hitPoints(spec.hp ?? spec.maxHp),
    hitPoints(spec.maxHp),
    speed(spec.metersPerSecond),
    percent(spec.armorPercent ?? 0),
    attack,
    special,
  ];
}
