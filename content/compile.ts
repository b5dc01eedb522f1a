/** Turns content, with the bonuses that a run has earned, into the tables that the core runs on. */
import type { Content } from "./files.ts";
import { byId, entryAt } from "./lookup.ts";
import type { Ability, Power } from "./schemas/abilities.ts";
import type { HeroKind, Track } from "./schemas/characters.ts";
import type { Archetype } from "./schemas/goblins.ts";
import { namedFields } from "./schemas/shared-fields.ts";
import type { TargetPolicy } from "./schemas/waves.ts";

/** The most that the core accepts, however bonuses stack. */
const CEILING = {
  hp: 1_000_000,
  damage: 10_000,
  rangeMeters: 250,
  radiusMeters: 64,
  lureMeters: 16,
  breakMetersPerHp: 100,
  seekMeters: 400,
  wallDamagePercent: 2000,
  heroMetersPerSecond: 40,
  armorPercent: 90,
  targets: 2_097_152,
};

const PRIORITY_BY_LEVEL = ["nearest", "sappers", "dangerous"] as const;

const HARMFUL_EFFECTS = [
  "damage",
  "slowPercent",
  "burnPerSecond",
  "poisonPerSecond",
  "oilTicks",
  "knockbackMeters",
  "routTicks",
] as const;

type Goblins = Content["goblins"];

export interface HordeTables {
  movements: Omit<Goblins["movements"][number], "id">[];
  /** By archetype; `movement` is an index into `movements`. */
  goblins: (Omit<
    Archetype,
    keyof typeof namedFields | "targetPolicy" | "look" | "boss" | "movement" | "behavior"
  > & {
    movement: number;
    behavior: Omit<Goblins["behaviors"][number], "id">;
  })[];
}

export interface HeroStats {
  maxHp: number;
  metersPerSecond: number;
  armorPercent: number;
  attack: Ability;
  special: Ability;
  power?: Power;
}

export type TrackLevels = Partial<Record<Track, number>>;

export function addPercent(value: number, percent: number): number {
  return (value * (100 + percent)) / 100;
}

function scale(value: number, percent: number, ceiling: number): number {
  return Math.min(ceiling, (value * percent) / 100);
}

export function compileHp(hp: number, bonusPercent: number): number {
  return Math.round(scale(hp, 100 + bonusPercent, CEILING.hp));
}

export function compileAbility(ability: Ability, damagePercent: number, rangePercent: number): Ability {
  const { rangeMeters, radiusMeters, line, priority, minTargets = 1, enoughTargets = 2 } = ability;
  const isAreaAttack = rangeMeters && radiusMeters && !line && HARMFUL_EFFECTS.some((it) => ability[it]);
  return {
    ...withBonuses(ability, damagePercent, rangePercent),
    // It guards against what is nearest, but does not spend its splash on a goblin that stands alone.
    ...(isAreaAttack && priority !== "nearest" && { enoughTargets: Math.max(enoughTargets, minTargets) }),
  };
}

function withBonuses<Some extends Ability | Power>(
  ability: Some,
  damagePercent: number,
  rangePercent: number,
): Some {
  const raised = { ...ability };
  for (const key of ["damage", "burnPerSecond", "poisonPerSecond"] as const) {
    const amount = ability[key];
    if (amount) raised[key] = scale(amount, 100 + damagePercent, CEILING.damage);
  }
  if (ability.rangeMeters)
    raised.rangeMeters = scale(ability.rangeMeters, 100 + rangePercent, CEILING.rangeMeters);
  return raised;
}

export function compileHorde({ movements, behaviors, templates }: Goblins, bias: TargetPolicy): HordeTables {
  return {
    movements: movements.map(({ breakMetersPerHp, seeks, seekMeters }) => ({
      breakMetersPerHp: scale(breakMetersPerHp, bias.detourPercent, CEILING.breakMetersPerHp),
      seeks,
      seekMeters: scale(seekMeters, bias.seekPercent, CEILING.seekMeters),
    })),
    goblins: templates.map((archetype) => {
      const { hp, metersPerSecond, strike, wallDamagePercent, aura, shot, onDeath } = archetype;
      const { mass, resistances, armor, charms, flies, diesOnStrike, explosive, leader } = archetype;
      const behavior = byId(behaviors, archetype.behavior);
      return {
        ...{ hp, metersPerSecond, strike, aura, shot, onDeath },
        ...{ mass, resistances, armor, charms, flies, diesOnStrike, explosive, leader },
        wallDamagePercent: Math.ceil(
          scale(wallDamagePercent, bias.wallDamagePercent ?? 100, CEILING.wallDamagePercent),
        ),
        movement: movements.findIndex(({ id }) => id === archetype.movement),
        behavior: {
          heroLureMeters: scale(behavior.heroLureMeters, bias.heroLurePercent, CEILING.lureMeters),
          towerLureMeters: scale(behavior.towerLureMeters, bias.towerLurePercent, CEILING.lureMeters),
          leashMeters: behavior.leashMeters,
          patienceTicks: behavior.patienceTicks,
          attacksOnSight: behavior.attacksOnSight,
        },
      };
    }),
  };
}

function trackPercent(
  content: Content,
  levels: TrackLevels,
  track: Exclude<Track, "targetPriority">,
): number {
  return (levels[track] ?? 0) * content.characters.tracks[track].percentPerLevel;
}

/** Divides, so that any number of levels leaves something. */
function shorten(value: number, percent: number): number {
  return Math.max(1, Math.round((value * 100) / (100 + percent)));
}

/** Only the wait after it is over grows shorter, so that no training keeps a barrier or a lure up for good. */
function trainPower(power: Power, gain: (track: "damage" | "range" | "specialCooldown") => number): Power {
  const lastsTicks = (power.delayTicks ?? 0) + (power.lingerTicks ?? 0);
  const waitTicks = power.cooldownTicks - lastsTicks;
  return {
    ...withBonuses(power, gain("damage"), gain("range")),
    radiusMeters: scale(power.radiusMeters, 100 + gain("range"), CEILING.radiusMeters),
    cooldownTicks: lastsTicks + Math.min(waitTicks, shorten(waitTicks, gain("specialCooldown"))),
  };
}

export function compileHero(content: Content, kind: HeroKind, levels: TrackLevels): HeroStats {
  const gain = trackPercent.bind(null, content, levels);
  const priority = levels.targetPriority ? entryAt(PRIORITY_BY_LEVEL, levels.targetPriority) : undefined;
  const train = (ability: Ability, ratePercent: number): Ability => ({
    ...compileAbility(ability, gain("damage"), gain("range")),
    cooldownTicks: shorten(ability.cooldownTicks, ratePercent),
    priority: priority ?? ability.priority ?? "nearest",
  });
  // A special is too rare to spend on one goblin, so it always seeks the thickest crowd, whatever the training.
  const special = train(kind.special.ability, gain("specialCooldown"));
  return {
    maxHp: compileHp(kind.maxHp, gain("maxHp")),
    metersPerSecond: scale(kind.metersPerSecond, 100 + gain("moveSpeed"), CEILING.heroMetersPerSecond),
    armorPercent: Math.min(CEILING.armorPercent, Math.round(kind.armorPercent + gain("armor"))),
    power: kind.power && trainPower(kind.power.ability, gain),
    attack: train(kind.attack, gain("cadence")),
    special: special.enoughTargets
      ? { ...special, enoughTargets: CEILING.targets, priority: kind.special.ability.priority }
      : special,
  };
}

export function revivePrice(content: Content, kind: HeroKind, levels: TrackLevels): number {
  return shorten(kind.revivePrice, trackPercent(content, levels, "reviveCost"));
}
