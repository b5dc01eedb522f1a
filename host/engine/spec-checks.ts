// What each field of a spec may be, wherever that does not depend on the world. `world-checks.ts` has the rest.
import { GOBLIN_MASS, HIT_POINT, Limit, METER, TICKS_PER_SECOND } from "./built/abi.ts";
import type { AnyAbility } from "./encoding.ts";
import { CONDITIONS, DEFENDER_ROLES, PRIORITIES, TRIGGERS } from "./enum-names.ts";
import { boolean, type Check, type ChecksOf, type Fault, having, integer, listOf } from "./field-checks.ts";
import { number, oneOf, optional, orInfinity, positive, record } from "./field-checks.ts";
import type { AbilitySpec, Cadence, CrushSpec, DeathSpec, FireSpec, HostileBehavior } from "./specs.ts";
import type { HostileMovement, LeaderSpec, MoraleSpec, PowerSpec, ReactionSpec, Rect } from "./specs.ts";
import { DAMAGE_KINDS, ENGINES, type WorldSpec } from "./specs.ts";

export const meters = (most: number): Check => number(0, most, METER);
export const speedUpTo = (most: number): Check => positive(most, METER / TICKS_PER_SECOND);
export const HIT_POINTS = number(0, Limit.HitPoints, HIT_POINT);
export const LIVING_HIT_POINTS = positive(Limit.HitPoints, HIT_POINT);
export const CHARGES = orInfinity(integer(0, Limit.Charges));
export const DAMAGE_KIND = oneOf(DAMAGE_KINDS);
export const STRUCTURE_ROLE = oneOf(["wall", "gate", "tower", "building", "objective"]);
export const BODY_COUNT = integer(1, Limit.Bodies);

const SIDE = integer(1, Limit.WorldMeters);
const CORNER = integer(0, Limit.WorldMeters - 1);
const ticks = (least: number, most: number): Check => optional(integer(least, most));
const amount = optional(HIT_POINTS);
const flag = optional(boolean);

export const WORLD = record<WorldSpec>(
  {
    engine: optional(oneOf(ENGINES)),
    width: SIDE,
    height: SIDE,
    window: optional(having<Rect>({ x: CORNER, y: CORNER, width: SIDE, height: SIDE })),
    maxLiveEnemies: BODY_COUNT,
    maxStructures: optional(integer(0, Limit.Structures)),
    maxPolicies: optional(integer(0, Limit.Policies)),
    tickThreads: optional(integer(1, Limit.Threads)),
    trackDeaths: flag,
    editableTerrain: flag,
  },
  ({ width, height, window }) => {
    const fits = (start: number, length: number, side: number): boolean =>
      start % 4 === 0 && (start + length === side || (length % 4 === 0 && start + length < side));
    if (!window || (fits(window.x, window.width, width) && fits(window.y, window.height, height)))
      return undefined;
    return {
      field: "window",
      problem: "must lie in the world, with its edges on multiples of 4 m or on the world's",
    };
  },
);

/** What lasts on a goblin. */
export const EFFECT_FIELDS = {
  slowPercent: optional(number(0, Limit.ReductionPercent)),
  hastePercent: optional(number(0, Limit.Percent)),
  empowerPercent: optional(number(0, Limit.Percent)),
  coverPercent: optional(number(0, Limit.ReductionPercent)),
  durationTicks: ticks(1, Limit.DurationTicks),
  damageKind: optional(DAMAGE_KIND),
  burnPerSecond: amount,
  burnTicks: ticks(1, Limit.StatusTicks),
  poisonPerSecond: amount,
  poisonTicks: ticks(1, Limit.StatusTicks),
  oilTicks: ticks(0, Limit.StatusTicks),
  routTicks: ticks(0, Limit.StatusTicks),
  douse: flag,
};

const LANDING_FIELDS = {
  radiusMeters: positive(Limit.RadiusMeters, METER),
  damage: amount,
  heal: amount,
  mend: amount,
  feed: amount,
  knockbackMeters: optional(meters(Limit.KnockbackMeters)),
  silenceTicks: ticks(0, Limit.StatusTicks),
  ...EFFECT_FIELDS,
  melee: flag,
  groundOnly: flag,
  delayTicks: ticks(0, Limit.DurationTicks),
  lingerTicks: ticks(0, Limit.CooldownTicks),
  pulseTicks: ticks(1, Limit.CooldownTicks),
};

const USE_FIELDS = {
  cooldownTicks: integer(1, Limit.CooldownTicks),
  rangeMeters: optional(meters(Limit.RangeMeters)),
  line: flag,
};

const TARGET_FIELDS = {
  priority: optional(oneOf(Object.keys(PRIORITIES))),
  enoughTargets: optional(BODY_COUNT),
  minTargets: optional(BODY_COUNT),
  maxTargets: optional(BODY_COUNT),
};

function lacksReach(ability: Partial<AnyAbility>): Fault | undefined {
  const wide = (["delayTicks", "lingerTicks"] as const).find((field) => ability[field]);
  if (wide && !ability.radiusMeters) return { field: wide, problem: "needs radiusMeters" };
  const aimed = (["line", "enoughTargets"] as const).find((field) => ability[field]);
  if (!aimed || (ability.radiusMeters && ability.rangeMeters)) return undefined;
  return { field: aimed, problem: "needs rangeMeters and radiusMeters" };
}

/** An ability, with stricter checks for some of its fields. */
export function abilityWith(stricter: Partial<ChecksOf<AbilitySpec>>): Check {
  const radiusMeters = optional(meters(Limit.RadiusMeters));
  return record<AbilitySpec>(
    { ...USE_FIELDS, ...LANDING_FIELDS, radiusMeters, ...TARGET_FIELDS, ...stricter },
    lacksReach,
  );
}

export const ABILITY = abilityWith({});

export const DEATH = record<DeathSpec>(
  { ...LANDING_FIELDS, ...TARGET_FIELDS, harmsVillage: flag },
  lacksReach,
);

export const POWER = record<PowerSpec>(
  { ...USE_FIELDS, ...LANDING_FIELDS, lure: flag, barrierHp: amount, raisePercent: optional(number(0, 100)) },
  (power) => {
    const { cooldownTicks, delayTicks = 0, lingerTicks = 0 } = power;
    if ((power.lure || power.barrierHp) && lingerTicks === 0)
      return { field: "lingerTicks", problem: "must be 1 or more for a lure or a barrier" };
    if (delayTicks + lingerTicks > cooldownTicks)
      return { field: "cooldownTicks", problem: "must be at least delayTicks and lingerTicks together" };
    return lacksReach(power);
  },
);

export const MOVEMENT = record<HostileMovement>({
  breakMetersPerHp: meters(Limit.BreakMetersPerHp),
  seeks: optional(listOf(oneOf(["building", "tower"]))),
  seekMeters: optional(number(0, Limit.SeekMeters)),
});

export const BEHAVIOR = record<HostileBehavior>({
  heroLureMeters: meters(Limit.LureMeters),
  towerLureMeters: meters(Limit.LureMeters),
  leashMeters: meters(Limit.LeashMeters),
  patienceTicks: integer(1, Limit.PatienceTicks),
  attacksOnSight: optional(listOf(STRUCTURE_ROLE)),
});

export const REACTION = record<ReactionSpec>({
  on: oneOf(Object.keys(TRIGGERS)),
  roles: optional(listOf(oneOf(Object.keys(DEFENDER_ROLES)))),
  damageKinds: optional(listOf(DAMAGE_KIND)),
  conditions: optional(listOf(oneOf(Object.keys(CONDITIONS)))),
  throughFire: flag,
  chains: flag,
  damagePercent: optional(number(0, Limit.Percent)),
  burst: optional(
    record<NonNullable<ReactionSpec["burst"]>>(
      { ...LANDING_FIELDS, ...TARGET_FIELDS, radiusMeters: positive(Limit.BurstMeters, METER) },
      lacksReach,
    ),
  ),
  chancePercent: optional(number(1, 100)),
  burstsPerSecond: optional(integer(1, Limit.BurstsPerSecond)),
  bursts: optional(integer(1, 8)),
  scatterMeters: optional(meters(Limit.BurstMeters)),
  atDefender: flag,
});

export const CRUSH = record<CrushSpec>({
  damagePerSecond: positive(1000, HIT_POINT),
  packedMass: number(0.01, 1000, GOBLIN_MASS),
  harmlessMass: number(0, Limit.Bodies, GOBLIN_MASS),
  massPerCell: number(0, 1000, GOBLIN_MASS),
  passPercent: number(0, Limit.ReductionPercent),
  strainTicks: integer(1, Limit.CooldownTicks),
  leastTicks: ticks(0, Limit.CooldownTicks),
  leastObjectiveTicks: ticks(0, Limit.CooldownTicks),
});

export const FIRE = record<FireSpec>({
  spreadMeters: meters(Limit.SpreadMeters),
  packedNeighbors: integer(1, 100),
  chancePercent: number(1, 100),
  keepPercent: number(1, 99),
  leastBurnPerSecond: LIVING_HIT_POINTS,
  oiledHeatPercent: number(100, 250),
});

export const MORALE = record<MoraleSpec>({
  fleePercent: number(0, 50),
  fleeTicks: integer(1, Limit.StatusTicks),
  maxFleeing: optional(integer(0, Limit.Bodies)),
});

export const LEADER = record<LeaderSpec>({
  objectiveDamagePercent: number(1, Limit.Percent),
  lurePercent: number(0, 100),
});

export const CADENCE = record<Cadence>({ bodies: BODY_COUNT, everyTicks: integer(1, Limit.CooldownTicks) });
