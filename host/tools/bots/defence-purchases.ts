/** Shares energy out among the categories of defence, in proportion to the strategy's weight for each. */
import { entryAt } from "../../../content/lookup.ts";
import { centerOf } from "../../common/geometry.ts";
import { maxBy, sumBy } from "../../common/statistics.ts";
import type { Action, BuildingView, CharacterView, Rect, StructureKindView } from "../../index.ts";
import { command } from "./bot.ts";
import { buildingsOf, findAction, findKind, spentOn } from "./snapshot-queries.ts";
import type { Strategy } from "./strategies.ts";
import { trapRingPurchases } from "./traps.ts";
import type { VillageAnalysis } from "./village-analysis.ts";
import { isOwned, type Purchase, ringPurchase, wallUpgrade } from "./walls.ts";

interface Offer extends Purchase {
  category: string;
  /** What the category will have cost once this is bought. Each middle wall counts by itself. */
  totalCost: number;
}

/** How much of a hero's spending weight goes to each track. Those who fight hand to hand need armour more. */
const RANGED_TRACKS: Record<string, number> = {
  damage: 0.6,
  cadence: 0.5,
  specialCooldown: 0.4,
  range: 0.3,
  moveSpeed: 0.1,
  targetPriority: 0.4,
  maxHp: 0.05,
};
const MELEE_TRACKS: Record<string, number> = { ...RANGED_TRACKS, maxHp: 0.4, armor: 0.4, reviveCost: 0.05 };
const MELEE_METERS = 10;
/** A recruit is worth stretching for, against the same price in training. */
const UNLOCK_WEIGHT = 3;
/** A tower's higher tier also reaches farther and stands longer. */
const UPGRADE_BIAS = 3;
/** With so few waves left, a generator's slot is worth more than what it has left to earn. */
const LAST_WAVES = 6;

/** The affordable purchase whose category is furthest behind its share. */
export function nextDefence(village: VillageAnalysis): Purchase | undefined {
  const { snapshot, strategy } = village;
  const { catalog, characters, villageUpgrades, actions, run } = snapshot;
  const wanted = ({ kind }: StructureKindView): boolean => Boolean(strategy.spendingWeights[kind]);
  const offers = [
    ...towerOffers(village, catalog.towers.filter(wanted)),
    ...catalog.buildings.filter(wanted).flatMap((kind) => buildingOffers(village, kind)),
    ...wallOffers(village),
    ...trapOffers(village),
    ...characters.flatMap(heroOffers),
    ...villageUpgrades.flatMap(({ upgradeId, action }) => levelOffer(upgradeId, action)),
    ...levelOffer("scouting", actions.scout),
  ];
  return maxBy(
    offers.filter(({ category, price }) => strategy.spendingWeights[category] && price <= run.energy),
    ({ category, totalCost }) => (strategy.spendingWeights[category] ?? 0) / totalCost,
  );
}

function toOffer(category: string, spent: number, purchase: Purchase): Offer {
  return { ...purchase, category, totalCost: spent + purchase.price };
}

/** Prices about double from level to level, so the levels before one have cost about as much as it does. */
function levelOffer(category: string, action: Action | null, weight = 1): Offer[] {
  if (!action?.price || weight === 0) return [];
  return [{ category, commands: [action], price: action.price, totalCost: (2 * action.price) / weight }];
}

function heroOffers({ characterId, unlock, tracks, rangeMeters }: CharacterView): Offer[] {
  const weights = rangeMeters < MELEE_METERS ? MELEE_TRACKS : RANGED_TRACKS;
  return [
    ...levelOffer(characterId, unlock, UNLOCK_WEIGHT),
    ...tracks.flatMap(({ track, action }) => levelOffer(characterId, action, weights[track] ?? 0)),
  ];
}

function wallOffers({ snapshot, strategy, walls }: VillageAnalysis): Offer[] {
  const byCategory = { innerWall: [walls.inner], middleWall: walls.middle, outerWall: [walls.allOuter] };
  const upgrades = Object.entries(byCategory).flatMap(([category, runs]) =>
    runs.flatMap((wall) => {
      const purchase = wallUpgrade(snapshot, wall);
      return purchase ? [toOffer(category, purchase.spent, purchase)] : [];
    }),
  );
  const ring = ringPurchase(snapshot, strategy);
  const spentOnRings = walls.inner.length * entryAt(snapshot.catalog.wallTiers, 0).price;
  return ring ? [...upgrades, toOffer("rings", spentOnRings, ring)] : upgrades;
}

function trapOffers({ snapshot, strategy }: VillageAnalysis): Offer[] {
  return trapRingPurchases(snapshot, strategy).map(({ kind, ...purchase }) => {
    const price = snapshot.catalog.traps.find((it) => it.kind === kind)?.price ?? 0;
    return toOffer(kind, price * snapshot.traps.filter((it) => it.kind === kind).length, purchase);
  });
}

/** For each kind, a new tower or a better one, whichever is where the need is greater. */
function towerOffers(village: VillageAnalysis, kinds: readonly StructureKindView[]): Offer[] {
  const spot = village.towerSpot();
  const zones = village.snapshot.zones.filter(isOwned).length;
  return kinds.flatMap(({ kind, price, mostPerZone }) => {
    const standing = buildingsOf(village.snapshot, kind);
    const choices = standing.flatMap((tower): (Purchase & { score: number })[] => {
      const upgrade = upgradeFor(village.strategy, tower, standing);
      if (!upgrade) return [];
      const score = UPGRADE_BIAS * village.towerScore(tower);
      return [{ commands: [upgrade], price: upgrade.price ?? 0, score }];
    });
    if (spot && standing.length < (mostPerZone ?? Infinity) * zones) {
      const place = command("building.wall_tower.place", { x: spot.x, y: spot.y, kind });
      choices.push({ commands: [place], price, score: village.towerScore(spot) });
    }
    const best = maxBy(choices, ({ score }) => score);
    const spent = sumBy(standing, (tower) => spentOn(village.snapshot, tower));
    return best ? [toOffer(kind, spent, best)] : [];
  });
}

/** Where its next tier forks, the next of its kind's forks in turn, or else any that can be had. */
function upgradeFor(
  { forks }: Strategy,
  { kind, actions }: BuildingView,
  standing: readonly BuildingView[],
): Action | undefined {
  const turns = forks[kind] ?? [];
  const fork = turns[standing.filter((it) => it.fork !== null).length % turns.length];
  const upgrades = actions.filter(({ method, available }) => method === "building.upgrade" && available);
  return upgrades.find(({ params }) => params.fork === fork) ?? upgrades[0];
}

/** Slots are scarce, so a higher tier comes before another building. */
function buildingOffers(village: VillageAnalysis, kind: StructureKindView): Offer[] {
  const { snapshot } = village;
  const standing = buildingsOf(snapshot, kind.kind);
  const spent = sumBy(standing, (building) => spentOn(snapshot, building));
  const upgrade = standing.map((it) => findAction(it, "building.upgrade")).find((it) => it?.available);
  if (upgrade?.price) return [toOffer(kind.kind, spent, { commands: [upgrade], price: upgrade.price })];

  // Raiders would burn it, so it waits for the outer wall, if there is to be one.
  if (village.walls.enclosure.length === 0 && village.strategy.maxOuterWalls > 0) return [];
  const free = village.freeSlots(kind);
  const spare = free.length === 0 ? spareGenerators(village, kind) : [];
  const slots = [...free, ...snapshot.slots.filter(({ slotId }) => spare.some((it) => it.slotId === slotId))];
  const score = (slot: Rect): number =>
    village.buildingScore(kind.kind, entryAt(kind.tiers, 0).rangeMeters, centerOf(slot));
  const slot = maxBy(slots, score);
  if (!slot || score(slot) <= 0) return [];
  const salvages = spare
    .filter(({ slotId }) => slotId === slot.slotId)
    .map(({ buildingId }) => command("building.salvage", { buildingId }));
  // One that is wider than its slot fits upright, where it overhangs no neighbour.
  const rotation = kind.width > slot.width ? 90 : 0;
  const commands = [
    ...salvages,
    command("building.place", { kind: kind.kind, slotId: slot.slotId, rotation }),
  ];
  return [toOffer(kind.kind, spent, { commands, price: kind.price })];
}

function spareGenerators({ snapshot }: VillageAnalysis, { slotClass }: StructureKindView): BuildingView[] {
  const late = snapshot.run.finalWave - snapshot.run.currentWave <= LAST_WAVES;
  if (!late || findKind(snapshot, "generator")?.slotClass !== slotClass) return [];
  const generators = buildingsOf(snapshot, "generator");
  const lowest = Math.min(...generators.map(({ tier }) => tier));
  return generators.filter(({ tier }) => tier === lowest);
}
