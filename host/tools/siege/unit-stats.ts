// The siege's own numbers. They do not come from content, so that its results stay comparable while the
// campaign's balance moves.
import type {
  AbilitySpec,
  GoblinSpec,
  HeroSpec,
  HostileBehavior,
  HostileMovement,
} from "../../engine/index.ts";

export const MOVEMENTS = {
  gaps: { breakMetersPerHp: 1.5 },
  direct: { breakMetersPerHp: 0.3 },
  plunder: { breakMetersPerHp: 0.4, seeks: ["building"], seekMeters: 100 },
  breach: { breakMetersPerHp: 0.03 },
} satisfies Record<string, HostileMovement>;

const MARCH = { heroLureMeters: 0, towerLureMeters: 0, leashMeters: 0, patienceTicks: 60 };
const strike = (damage: number): AbilitySpec => ({ cooldownTicks: 20, rangeMeters: 1.5, damage });

export interface Archetype extends Omit<GoblinSpec, "movement"> {
  movement: keyof typeof MOVEMENTS;
  behavior: HostileBehavior;
  percent: number;
}

/** Scout, warrior, raider, sapper and chief. */
export const ARCHETYPES: Archetype[] = [
  { percent: 30, hp: 10, metersPerSecond: 6, movement: "gaps", behavior: MARCH, strike: strike(2) },
  {
    percent: 39,
    hp: 30,
    metersPerSecond: 4,
    movement: "direct",
    behavior: { ...MARCH, heroLureMeters: 8, towerLureMeters: 6, leashMeters: 12 },
    strike: strike(5),
  },
  {
    percent: 20,
    hp: 20,
    metersPerSecond: 5,
    movement: "plunder",
    behavior: { ...MARCH, attacksOnSight: ["building"] },
    strike: strike(4),
  },
  {
    percent: 10,
    hp: 25,
    metersPerSecond: 3.5,
    movement: "breach",
    behavior: { ...MARCH, attacksOnSight: ["wall", "gate"] },
    strike: strike(5),
    wallDamagePercent: 600,
  },
  {
    percent: 1,
    hp: 600,
    metersPerSecond: 3,
    movement: "direct",
    behavior: MARCH,
    strike: strike(30),
    aura: { cooldownTicks: 40, radiusMeters: 6, hastePercent: 25, durationTicks: 50 },
  },
];

/** Wall cells take these in turn, so that breaches come throughout a siege and not all at once. */
export const WALL_HP = [1200, 450, 1200, 1200, 150, 1200, 1200, 450, 1200, 1200, 1200];
export const TOWER_HP = 1500;
export const BUILDING_HP = 2000;
/** It is mended to this after every tick. */
export const ENDGATE_HP = 1_000_000;

/** Arrow, bombard, arrow and frost, in turn. */
const ARROW: AbilitySpec = { cooldownTicks: 10, rangeMeters: 24, damage: 10 };
export const TOWERS: AbilitySpec[] = [
  ARROW,
  { cooldownTicks: 50, rangeMeters: 30, radiusMeters: 2.5, damage: 30 },
  ARROW,
  { cooldownTicks: 30, rangeMeters: 20, radiusMeters: 4, damage: 2, slowPercent: 40, durationTicks: 50 },
];

/** Mortar, workshop, shrine and forge. */
export const BUILDINGS: AbilitySpec[] = [
  { cooldownTicks: 100, rangeMeters: 70, radiusMeters: 4, damage: 40 },
  { cooldownTicks: 40, radiusMeters: 24, mend: 10 },
  { cooldownTicks: 40, radiusMeters: 24, heal: 10 },
  { cooldownTicks: 40, radiusMeters: 30, empowerPercent: 25 },
];

const hero = (attack: AbilitySpec, special: AbilitySpec): Omit<HeroSpec, "x" | "y"> => ({
  maxHp: 600,
  metersPerSecond: 8,
  armorPercent: 30,
  attack,
  special,
});

/** Main, guard, archer, mage and healer. The downed are revived. */
export const HEROES = [
  hero(
    { cooldownTicks: 10, rangeMeters: 3, damage: 15, melee: true },
    { cooldownTicks: 200, radiusMeters: 5, damage: 40, minTargets: 8, melee: true },
  ),
  hero(
    { cooldownTicks: 16, rangeMeters: 3, damage: 15, melee: true },
    { cooldownTicks: 200, radiusMeters: 8, damage: 8, slowPercent: 60, durationTicks: 80, minTargets: 8 },
  ),
  hero(
    { cooldownTicks: 8, rangeMeters: 26, damage: 10, priority: "sappers" },
    { cooldownTicks: 200, rangeMeters: 26, radiusMeters: 6, damage: 15, minTargets: 8 },
  ),
  hero(
    { cooldownTicks: 24, rangeMeters: 20, radiusMeters: 1.5, damage: 15, priority: "dangerous" },
    { cooldownTicks: 300, rangeMeters: 24, radiusMeters: 6, damage: 60, minTargets: 8 },
  ),
  hero({ cooldownTicks: 20, rangeMeters: 14, damage: 6 }, { cooldownTicks: 120, radiusMeters: 24, heal: 80 }),
];
