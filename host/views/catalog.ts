import type { Content } from "../../content/files.ts";
import { entryAt } from "../../content/lookup.ts";
import type { Tier, TowerKind, TrapKind } from "../../content/schemas/structures.ts";
import { amountPerSecond } from "../common/rounding.ts";
import { abilityReachMeters } from "../rules/bonuses.ts";
import { forkedTier } from "../rules/forks.ts";
import { trapReachMeters } from "../rules/traps.ts";
import { MILESTONES } from "../state/milestones.ts";
import type {
  CatalogView,
  ForkView,
  GoblinTemplateView,
  StructureKindView,
  TrapKindView,
} from "./catalog-types.ts";
import { effectInWords, trapEffectInWords } from "./effect-text.ts";

const SCOUTING_LEVELS = [
  "Which sides the horde presses from, and roughly how large it is.",
  "The places where it will enter.",
  "Which goblins it holds, and a range for their number.",
  "Everything: its name, exact numbers, pace, aims and reward.",
];

export function goblinTemplates({ goblins }: Content): GoblinTemplateView[] {
  return goblins.templates.map((goblin, archetype) => {
    const { id, name, description, targetPolicy, hp, metersPerSecond, strike, wallDamagePercent, look } =
      goblin;
    const { shot } = goblin;
    return {
      archetype,
      id,
      name,
      description,
      fears: goblin.fears ?? null,
      targetPolicy,
      hp,
      metersPerSecond,
      look,
      explosionDamage: goblin.diesOnStrike ? (strike.damage ?? 0) : null,
      shot: shot
        ? { damagePerSecond: amountPerSecond(shot, shot.damage), rangeMeters: abilityReachMeters(shot) }
        : null,
      flies: goblin.flies ?? false,
      boss: goblin.boss ?? false,
      resistances: goblin.resistances ?? {},
      damagePerSecond: amountPerSecond(strike, strike.damage),
      wallDamagePerSecond: amountPerSecond(strike, ((strike.damage ?? 0) * wallDamagePercent) / 100),
    };
  });
}

export function catalogView({ manifest, structures, land }: Content): CatalogView {
  return {
    contentName: manifest.name,
    buildings: structures.buildings.map(({ slotClass, width, height, ...kind }) => ({
      ...kindView(kind),
      domain: "zone_slot",
      slotClass,
      repeatPercents: [...(kind.repeatPercents ?? [100])],
      width,
      height,
    })),
    towers: structures.towers.map(kindView),
    traps: (structures.traps ?? []).map(trapKindView),
    wallTiers: structures.wallTiers.map(({ name, price, maxHp }) => ({ name, price, maxHp })),
    gatePrice: structures.gatePrice,
    traits: land.traits.map(({ id, name, description }) => ({ id, name, description })),
    scouting: SCOUTING_LEVELS,
    milestones: Object.entries(MILESTONES).map(([id, name]) => ({ id, name })),
  };
}

function kindView({
  id,
  name,
  description,
  goodAgainst,
  look,
  tiers,
  mostPerZone,
}: TowerKind): StructureKindView {
  return {
    kind: id,
    name,
    description,
    goodAgainst: goodAgainst ?? null,
    look,
    domain: "wall_tower",
    slotClass: null,
    repeatPercents: [100],
    mostPerZone: mostPerZone ?? null,
    width: 1,
    height: 1,
    price: entryAt(tiers, 0).price,
    tiers: tiers.map((tier) => ({
      price: tier.price,
      maxHp: tier.maxHp,
      ...plainWorkOf(forkedTier(tier, undefined)),
      forks: forkViews(tier, plainWorkOf),
    })),
  };
}

/** What a tier does. */
export type Work = Pick<ForkView, "rangeMeters" | "effect">;

function plainWorkOf(tier: Tier): Work {
  return { rangeMeters: abilityReachMeters(tier.ability), effect: effectInWords(tier) };
}

export function forkViews(tier: Tier, workOf: (tier: Tier) => Work): ForkView[] {
  return (tier.forks ?? []).map(({ id, name, description }) => ({
    id,
    name,
    description,
    ...workOf(forkedTier(tier, id)),
  }));
}

function trapKindView(trap: TrapKind): TrapKindView {
  const { id: kind, name, description, price, charges = null, look } = trap;
  return {
    kind,
    name,
    description,
    domain: "trap",
    price,
    charges,
    rangeMeters: trapReachMeters(trap),
    effect: trapEffectInWords(trap),
    look,
  };
}
