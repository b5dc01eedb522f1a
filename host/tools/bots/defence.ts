/** Shares energy out among the lines of defence, in proportion to the doctrine's appetite for each. */
import { at } from "../../../content/lookup.ts";
import type { Action } from "../../commands/receipt-types.ts";
import { centerOf } from "../../common/geometry.ts";
import type { Rect } from "../../engine/specs.ts";
import type { StructureKindView } from "../../views/catalog-types.ts";
import type { CharacterView } from "../../views/hero-types.ts";
import type { BuildingView } from "../../views/village-types.ts";
import { order } from "./bot.ts";
import type { Sites } from "./village-analysis.ts";
import { actionOn, bestOf, kindOf, sumOf, worthOf } from "./snapshot-queries.ts";
import { raising, type Works } from "./walls.ts";

interface Offer extends Works {
  line: string;
  /** What the line will have cost once this is bought. */
  stake: number;
}

/** How much of a hero's appetite goes to each track. Those who fight hand to hand need armour more. */
const RANGED_TRACKS: Record<string, number> = {
  damage: 0.6,
  cadence: 0.5,
  specialCooldown: 0.4,
  range: 0.3,
  moveSpeed: 0.1,
  targetPriority: 0.1,
  maxHp: 0.05,
};
const MELEE_TRACKS: Record<string, number> = { ...RANGED_TRACKS, maxHp: 0.4, armor: 0.4, reviveCost: 0.05 };
const MELEE_METERS = 10;
/** A recruit is worth stretching for, against the same price in training. */
const UNLOCK_WEIGHT = 3;
/** A tower's higher tier also reaches farther and stands longer. */
const UPGRADE_BIAS = 1.8;
/** With so few waves left, a generator's slot is worth more than what it has left to earn. */
const LAST_WAVES = 6;

/** The affordable purchase whose line lags most. */
export function nextDefence(sites: Sites): Works | undefined {
  const { view, doctrine } = sites;
  const { catalog, characters, villageUpgrades, actions, run } = view;
  const wanted = ({ kind }: StructureKindView): boolean => Boolean(doctrine.appetite[kind]);
  const offers = [
    ...towerOffers(sites, catalog.towers.filter(wanted)),
    ...catalog.buildings.filter(wanted).flatMap((kind) => buildingOffers(sites, kind)),
    ...wallOffers(sites),
    ...characters.flatMap(heroOffers),
    ...villageUpgrades.flatMap(({ upgradeId, action }) => levelOffer(upgradeId, action)),
    ...levelOffer("scouting", actions.scout),
  ];
  return bestOf(
    offers.filter(({ line, price }) => doctrine.appetite[line] && price <= run.energy),
    ({ line, stake }) => (doctrine.appetite[line] ?? 0) / stake,
  );
}

/** Prices about double from level to level, so the levels before one have cost about as much as it does. */
function levelOffer(line: string, action: Action | null, weight = 1): Offer[] {
  if (!action?.price || weight === 0) return [];
  return [{ line, orders: [action], price: action.price, stake: (2 * action.price) / weight }];
}

function heroOffers({ characterId, unlock, tracks, rangeMeters }: CharacterView): Offer[] {
  const weights = rangeMeters < MELEE_METERS ? MELEE_TRACKS : RANGED_TRACKS;
  return [
    ...levelOffer(characterId, unlock, UNLOCK_WEIGHT),
    ...tracks.flatMap(({ track, action }) => levelOffer(characterId, action, weights[track] ?? 0)),
  ];
}

function wallOffers({ view, keepWall, wardWalls }: Sites): Offer[] {
  return Object.entries({ keep: keepWall, ward: wardWalls }).flatMap(([line, wall]) => {
    const works = raising(view, wall);
    return works ? [{ ...works, line, stake: works.worth + works.price }] : [];
  });
}

/** For each kind, a new tower or a better one, whichever is where the need is greater. */
function towerOffers(sites: Sites, kinds: readonly StructureKindView[]): Offer[] {
  const spot = sites.towerSpot();
  return kinds.flatMap(({ kind, price }) => {
    const standing = sites.view.buildings.filter((it) => it.kind === kind);
    const choices = standing.flatMap((tower): (Works & { need: number })[] => {
      const upgrade = actionOn(tower, "building.upgrade");
      if (!upgrade?.available) return [];
      return [{ orders: [upgrade], price: upgrade.price ?? 0, need: UPGRADE_BIAS * sites.need(tower) }];
    });
    if (spot) {
      const place = order("building.wall_tower.place", { x: spot.x, y: spot.y, kind });
      choices.push({ orders: [place], price, need: sites.need(spot) });
    }
    const best = bestOf(choices, ({ need }) => need);
    const held = sumOf(standing, (tower) => worthOf(sites.view, tower));
    return best ? [{ ...best, line: kind, stake: held + best.price }] : [];
  });
}

/** Slots are scarce, so a higher tier comes before another building. */
function buildingOffers(sites: Sites, kind: StructureKindView): Offer[] {
  const { view } = sites;
  const standing = view.buildings.filter((it) => it.kind === kind.kind);
  const held = sumOf(standing, (building) => worthOf(view, building));
  const upgrade = standing.map((it) => actionOn(it, "building.upgrade")).find((it) => it?.available);
  if (upgrade?.price)
    return [{ line: kind.kind, orders: [upgrade], price: upgrade.price, stake: held + upgrade.price }];

  // Raiders would burn it, so it waits for the outer wall, if there is to be one.
  if (sites.ward.length === 0 && sites.doctrine.wards > 0) return [];
  const free = sites.freeSlots(kind);
  const spare = free.length === 0 ? spareGenerators(sites, kind) : [];
  const slots = [...free, ...view.slots.filter(({ slotId }) => spare.some((it) => it.slotId === slotId))];
  const merit = (slot: Rect): number => sites.merit(kind.kind, at(kind.tiers, 0).rangeMeters, centerOf(slot));
  const slot = bestOf(slots, merit);
  if (!slot || merit(slot) <= 0) return [];
  const orders = [
    ...spare
      .filter(({ slotId }) => slotId === slot.slotId)
      .map(({ buildingId }) => order("building.salvage", { buildingId })),
    // One that is wider than its slot fits upright, where it overhangs no neighbour.
    order("building.place", {
      kind: kind.kind,
      slotId: slot.slotId,
      rotation: kind.width > slot.width ? 90 : 0,
    }),
  ];
  return [{ line: kind.kind, orders, price: kind.price, stake: held + kind.price }];
}

function spareGenerators({ view }: Sites, { slotClass }: StructureKindView): BuildingView[] {
  const late = view.run.finalWave - view.run.currentWave <= LAST_WAVES;
  if (!late || kindOf(view, "generator")?.slotClass !== slotClass) return [];
  const generators = view.buildings.filter(({ kind }) => kind === "generator");
  const lowest = Math.min(...generators.map(({ tier }) => tier));
  return generators.filter(({ tier }) => tier === lowest);
}
