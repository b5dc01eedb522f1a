// Specs as the arguments of the core's exports. Abilities are defined apart, so they come in as ids.
import { AbilityOption, Effect, GoblinTrait, Limit, NONE, TICKS_PER_SECOND } from "./built/abi.ts";
import { ReactionOption, UNBREAKABLE } from "./built/abi.ts";
import type { CoreExports } from "./built/exports.ts";
import {
  CONDITIONS,
  DAMAGE_CODES,
  DEFENDER_ROLES,
  PRIORITIES,
  ROLES,
  bitsOf,
  codeOf,
  roleBits,
} from "./enum-names.ts";
import type { AbilitySpec, CrushSpec, DamageKind, DeathSpec, FireSpec, GoblinSpec } from "./specs.ts";
import type { DefenderRole, HeroSpec, HostileBehavior, ReactionSpec } from "./specs.ts";
import type { HostileMovement, MoraleSpec, PowerSpec, StructureSpec, TrapSpec } from "./specs.ts";
import { cells, charges, hitPoints, int32, length, mass, percent, position, speed } from "./units.ts";

type ArgumentsOf<Name extends keyof CoreExports> = Parameters<CoreExports[Name]>;

/** An ability with the fields of all its uses. */
export type AnyAbility = AbilitySpec & Partial<PowerSpec & DeathSpec>;

/** A field of a spec, the core's code for it, and its conversion. */
type Field<Spec> = [name: keyof Spec, code: number, convert: (value: never) => number];

const UNLURED: HostileBehavior = { heroLureMeters: 0, towerLureMeters: 0, leashMeters: 0, patienceTicks: 60 };
/** The core wants a strike of every goblin, and an attack of every hero. */
export const HARMLESS: AbilitySpec = { cooldownTicks: Limit.CooldownTicks };

const flag = (value: boolean): number => Number(value === true);
const damageCode = (kind: DamageKind): number => codeOf(DAMAGE_CODES, kind);

const EFFECTS: Field<AnyAbility>[] = [
  ["damage", Effect.Damage, hitPoints],
  ["slowPercent", Effect.Slow, percent],
  ["heal", Effect.Heal, hitPoints],
  ["hastePercent", Effect.Haste, percent],
  ["mend", Effect.Mend, hitPoints],
  ["empowerPercent", Effect.Empower, percent],
  ["burnPerSecond", Effect.Burn, hitPoints],
  ["poisonPerSecond", Effect.Poison, hitPoints],
  ["oilTicks", Effect.Oil, int32],
  ["knockbackMeters", Effect.Knockback, length],
  ["routTicks", Effect.Rout, int32],
  ["coverPercent", Effect.Cover, percent],
  ["lure", Effect.Lure, flag],
  ["barrierHp", Effect.Barrier, hitPoints],
  ["raisePercent", Effect.Raise, percent],
  ["douse", Effect.Douse, flag],
  ["silenceTicks", Effect.Silence, int32],
  ["feed", Effect.Feed, hitPoints],
];

const OPTIONS: Field<AnyAbility>[] = [
  ["damageKind", AbilityOption.DamageKind, damageCode],
  ["burnTicks", AbilityOption.BurnTicks, int32],
  ["poisonTicks", AbilityOption.PoisonTicks, int32],
  ["delayTicks", AbilityOption.DelayTicks, int32],
  ["lingerTicks", AbilityOption.LingerTicks, int32],
  ["pulseTicks", AbilityOption.PulseTicks, int32],
  ["line", AbilityOption.Line, flag],
  ["groundOnly", AbilityOption.GroundOnly, flag],
  ["harmsVillage", AbilityOption.HarmsVillage, flag],
];

const TRAITS: Field<GoblinSpec>[] = [
  ["mass", GoblinTrait.Mass, mass],
  ["flies", GoblinTrait.Flies, flag],
  ["leader", GoblinTrait.Leader, flag],
  ["explosive", GoblinTrait.Explosive, flag],
  ["diesOnStrike", GoblinTrait.DiesOnStrike, flag],
  ["charms", GoblinTrait.Charms, int32],
];

const REACTION_OPTIONS: Field<ReactionSpec>[] = [
  ["conditions", ReactionOption.Conditions, (words) => bitsOf(CONDITIONS, words)],
  ["damageKinds", ReactionOption.DamageKinds, (words) => bitsOf(DAMAGE_CODES, words)],
  ["roles", ReactionOption.Roles, (words) => bitsOf(DEFENDER_ROLES, words)],
  ["throughFire", ReactionOption.ThroughFire, flag],
  ["chains", ReactionOption.Chains, flag],
  ["damagePercent", ReactionOption.DamagePercent, percent],
  ["chancePercent", ReactionOption.ChancePercent, percent],
  ["burstsPerSecond", ReactionOption.BurstsPerSecond, int32],
  ["bursts", ReactionOption.Bursts, int32],
  ["scatterMeters", ReactionOption.Scatter, length],
  ["atDefender", ReactionOption.AtDefender, flag],
];

function encodeFields<Spec>(fields: Field<Spec>[], spec: Spec): [code: number, value: number][] {
  return fields
    .filter(([name]) => spec[name] !== undefined)
    .map(([name, code, convert]) => [code, convert(spec[name] as never)]);
}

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

export function encodeEffects(spec: AnyAbility): [effect: Effect, strength: number][] {
  return encodeFields(EFFECTS, spec);
}

export function encodeOptions(spec: AnyAbility): [option: AbilityOption, value: number][] {
  return encodeFields(OPTIONS, spec);
}

/** A death or a reaction has no cooldown, so a slow or a haste that it gives lasts a second unless it says otherwise. */
export function burstAbility(burst: DeathSpec | undefined): AnyAbility | undefined {
  return burst && { ...burst, cooldownTicks: TICKS_PER_SECOND };
}

export function encodeReaction(spec: ReactionSpec, burst: number): [option: ReactionOption, value: number][] {
  return [...encodeFields(REACTION_OPTIONS, spec), [ReactionOption.Burst, burst]];
}

export function encodeTraits(
  spec: GoblinSpec,
  shot: number,
  onDeath: number,
): [trait: GoblinTrait, value: number][] {
  const traits = encodeFields(TRAITS, spec);
  if (shot !== NONE) traits.push([GoblinTrait.Shot, shot]);
  if (onDeath !== NONE) traits.push([GoblinTrait.OnDeath, onDeath]);
  for (const [kind, value] of Object.entries(spec.resistances ?? {}))
    if (value !== undefined)
      traits.push([GoblinTrait.Resistance + damageCode(kind as DamageKind), percent(value)]);
  for (const [role, value] of Object.entries(spec.armor ?? {}))
    if (value !== undefined)
      traits.push([GoblinTrait.Armor + codeOf(DEFENDER_ROLES, role as DefenderRole), percent(value)]);
  return traits;
}

export function encodeGoblin(spec: GoblinSpec, strike: number, aura: number): ArgumentsOf<"defineGoblin"> {
  const { behavior = UNLURED } = spec;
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

export function encodeTrap(spec: TrapSpec, onStep: number, setOff: number): ArgumentsOf<"addTrap"> {
  return [
    int32(spec.x),
    int32(spec.y),
    charges(spec.charges ?? Infinity),
    onStep,
    bitsOf(DAMAGE_CODES, spec.setOff?.by ?? []),
    setOff,
    charges(spec.setOff?.charges ?? Infinity),
  ];
}

export function encodeCrush(spec: CrushSpec): ArgumentsOf<"setCrush"> {
  return [
    hitPoints(spec.damagePerSecond),
    mass(spec.packedMass),
    mass(spec.harmlessMass),
    mass(spec.massPerCell),
    percent(spec.passPercent),
    int32(spec.strainTicks),
  ];
}

export function encodeCrushLimits(spec: CrushSpec): ArgumentsOf<"limitCrush"> {
  return [int32(spec.leastTicks ?? 0), int32(spec.leastObjectiveTicks ?? 0)];
}

export function encodeFire(spec: FireSpec): ArgumentsOf<"setFire"> {
  return [
    length(spec.spreadMeters),
    int32(spec.packedNeighbors),
    percent(spec.chancePercent),
    percent(spec.keepPercent),
    hitPoints(spec.leastBurnPerSecond),
    percent(spec.oiledHeatPercent),
  ];
}

export function encodeMorale(spec: MoraleSpec): ArgumentsOf<"setMorale"> {
  return [percent(spec.fleePercent), int32(spec.fleeTicks), int32(spec.maxFleeing ?? Limit.Bodies)];
}
