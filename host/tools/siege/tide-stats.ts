/** The tide's own numbers. Like the siege's, they do not come from content. */
import type {
  AbilitySpec,
  CrushSpec,
  FireSpec,
  MoraleSpec,
  PowerSpec,
  TrapSpec,
} from "../../engine/index.ts";
import { type Archetype, ARCHETYPES, TOWERS } from "./unit-stats.ts";

/** Gentle, so that under 100,000 the ring falls throughout a run and not in its first seconds. */
export const CRUSH: CrushSpec = {
  damagePerSecond: 0.1,
  packedMass: 4,
  harmlessMass: 200,
  massPerCell: 4,
  passPercent: 50,
  strainTicks: 200,
};
export const FIRE: FireSpec = {
  spreadMeters: 1,
  packedNeighbors: 5,
  chancePercent: 35,
  keepPercent: 85,
  leastBurnPerSecond: 3.2,
  oiledHeatPercent: 200,
};
export const MORALE: MoraleSpec = { fleePercent: 3, fleeTicks: 60 };

const [scout, warrior, raider, sapper, chief] = ARCHETYPES as [
  Archetype,
  Archetype,
  Archetype,
  Archetype,
  Archetype,
];
const blast = (damage: number, radiusMeters: number): AbilitySpec & { radiusMeters: number } => ({
  cooldownTicks: 20,
  radiusMeters,
  damage,
  damageKind: "blast",
});

/** The siege's five, then runt, slinger, bomber, shield-bearer, shaman and flier. */
export const TIDE_ARCHETYPES: Archetype[] = [
  { ...scout, percent: 15 },
  { ...warrior, percent: 25 },
  { ...raider, percent: 10 },
  { ...sapper, percent: 5 },
  { ...chief, mass: 10, leader: true, onDeath: { radiusMeters: 15, routTicks: 100 } },
  { ...scout, percent: 33, hp: 2, metersPerSecond: 5, mass: 0.6 },
  {
    ...scout,
    percent: 3,
    behavior: { ...scout.behavior, leashMeters: 8 },
    shot: { cooldownTicks: 40, rangeMeters: 12, damage: 2 },
  },
  {
    ...sapper,
    percent: 2,
    wallDamagePercent: 100,
    explosive: true,
    diesOnStrike: true,
    strike: { ...blast(100, 2), rangeMeters: 1.2 },
    onDeath: { damage: 20, radiusMeters: 2, damageKind: "blast", knockbackMeters: 2, delayTicks: 4 },
  },
  {
    ...warrior,
    percent: 3,
    mass: 2,
    resistances: { piercing: 80, fire: 25 },
    aura: { cooldownTicks: 80, radiusMeters: 2, coverPercent: 50, damageKind: "piercing" },
  },
  { ...raider, percent: 1, aura: { cooldownTicks: 80, radiusMeters: 4, heal: 8 } },
  { ...scout, percent: 2, flies: true },
];

const [arrow, bombard, , frost] = TOWERS as [AbilitySpec, AbilitySpec, AbilitySpec, AbilitySpec];

/** Arrow, bombard, fire, frost, arrow and a gust, in turn. */
export const TIDE_TOWERS: AbilitySpec[] = [
  { ...arrow, damageKind: "piercing", priority: "dangerous" },
  { ...bombard, damageKind: "blast", knockbackMeters: 2, groundOnly: true },
  { cooldownTicks: 80, rangeMeters: 20, radiusMeters: 1.5, burnPerSecond: 8 },
  { ...frost, damageKind: "frost" },
  { ...arrow, damageKind: "piercing" },
  { cooldownTicks: 60, rangeMeters: 14, radiusMeters: 4, damage: 3, knockbackMeters: 5 },
];

const KEG: AbilitySpec = { ...blast(60, 4), knockbackMeters: 4, delayTicks: 5 };
export const TRAP_CHARGES = { tar: Infinity, spikes: 10, oil: 20, keg: 1, poison: 2 };
export const TRAPS: Record<keyof typeof TRAP_CHARGES, Omit<TrapSpec, "x" | "y">> = {
  tar: { onStep: { cooldownTicks: 10, slowPercent: 65, durationTicks: 15 } },
  spikes: { onStep: { cooldownTicks: 20, damage: 12, damageKind: "piercing" } },
  oil: {
    onStep: { cooldownTicks: 20, oilTicks: 100 },
    setOff: {
      by: ["fire"],
      ability: {
        cooldownTicks: 200,
        radiusMeters: 1.5,
        delayTicks: 3,
        lingerTicks: 80,
        pulseTicks: 20,
        burnPerSecond: 10,
      },
    },
  },
  keg: { onStep: { ...KEG, minTargets: 20 }, setOff: { by: ["fire", "blast"], ability: KEG } },
  poison: { onStep: { cooldownTicks: 100, radiusMeters: 2, poisonPerSecond: 4, poisonTicks: 100 } },
};

export const POWER_TICKS = 600;

/** A horn, a barrier, a line, a firestorm and raising wall. Few chiefs die, so the firestorm routs too. */
export const POWERS: PowerSpec[] = [
  { radiusMeters: 24, lure: true, lingerTicks: 120 },
  { radiusMeters: 3, barrierHp: 20_000, lingerTicks: 300 },
  { rangeMeters: 120, radiusMeters: 1.5, line: true, damage: 1000 },
  { radiusMeters: 9, lingerTicks: 120, burnPerSecond: 12, routTicks: 40 },
  { radiusMeters: 30, raisePercent: 60 },
].map((power) => ({ ...power, cooldownTicks: POWER_TICKS }));
