/** Purchases that pay: generators, fertile land, tithes, and the wards that make room for more. */
import { centerOf, EDGE_STEPS } from "../../common/geometry.ts";
import type { Snapshot } from "../../views/snapshot-types.ts";
import type { ZoneView } from "../../views/village-types.ts";
import { type Order, order } from "./bot.ts";
import type { Sites } from "./village-analysis.ts";
import { actionOn, bestOf, kindOf, sumOf, yieldIn } from "./snapshot-queries.ts";
import { isOwned, raising, wardsOf, wardWorks, type Works, zoneBeside } from "./walls.ts";

interface Investment extends Works {
  energyPerWave: number;
}

/** Energy now is worth more than energy later, so an investment must pay back this many times. */
const LEAST_RETURN = 1.5;
/** What saving up for an investment leaves of its appeal. */
const WAITING = 0.6;
/** Free large slots that are kept for mortars, and for moving buildings about. */
const SPARE_SLOTS = 1;
/** A wall and its land take this many waves to earn their price. */
const WARD_PAYBACK_WAVES = 4;
/** The share of the generators' income that one more tier of outer wall saves. */
const SAVED_BY_WALL = 0.4;
/** A rough reading of the rewards, which scouting hides. */
const REWARD_PER_WAVE_NUMBER = 30;

/** The one that pays back soonest, if any does in time. It may cost more than there is. */
export function nextInvestment(sites: Sites): Works | undefined {
  const { run } = sites.view;
  const wavesLeft = run.finalWave - run.currentWave;
  const offers = [
    ...generators(sites),
    ...fertileLand(sites),
    ...tithes(sites.view),
    ...moreRoom(sites),
    ...shelter(sites),
  ];
  return bestOf(
    offers.filter(({ price, energyPerWave }) => energyPerWave * wavesLeft >= LEAST_RETURN * price),
    ({ price, energyPerWave }) => (energyPerWave / price) * (price > run.energy ? WAITING : 1),
  );
}

/** The wall round the starting land, once it is due. All later income waits on it. */
export function firstWard(sites: Sites): Works | undefined {
  return sites.ward.length === 0 ? moreRoom(sites)[0] : undefined;
}

function generatorYield(view: Snapshot, tier: number): number {
  return yieldIn(kindOf(view, "generator")?.tiers[tier - 1]?.effect);
}

function landYield({ catalog }: Snapshot, { traits }: ZoneView): number {
  return sumOf(catalog.traits, ({ id, description }) => (traits.includes(id) ? yieldIn(description) : 0));
}

function purchase({ zoneX, zoneY }: ZoneView): Order {
  return order("village.zone.purchase", { zoneX, zoneY });
}

function isForSale({ state }: ZoneView): boolean {
  return state === "purchasable" || state === "unaffordable";
}

function hasRoom(sites: Sites): boolean {
  const kind = kindOf(sites.view, "generator");
  if (!kind || sites.freeSlots(kind).length <= SPARE_SLOTS) return false;
  return (
    sites.ward.length > 0 ||
    sites.view.buildings.filter((it) => it.kind === kind.kind).length < sites.doctrine.bareGenerators
  );
}

function generators(sites: Sites): Investment[] {
  const { view } = sites;
  const kind = kindOf(view, "generator");
  if (!kind) return [];
  const offers = view.buildings.flatMap((it): Investment[] => {
    const upgrade = it.kind === kind.kind && !it.ruined && actionOn(it, "building.upgrade");
    if (!upgrade || !upgrade.price) return [];
    const energyPerWave = generatorYield(view, it.tier + 1) - generatorYield(view, it.tier);
    return [{ orders: [upgrade], price: upgrade.price, energyPerWave }];
  });
  const slot =
    hasRoom(sites) && bestOf(sites.freeSlots(kind), (it) => sites.merit(kind.kind, 0, centerOf(it)));
  if (!slot) return offers;
  const place = order("building.place", { kind: kind.kind, slotId: slot.slotId });
  return [...offers, { orders: [place], price: kind.price, energyPerWave: generatorYield(view, 1) }];
}

/** A barren zone is worth half of the best one that it leads to. */
function fertileLand({ view, doctrine }: Sites): Investment[] {
  if (!doctrine.buysLand) return [];
  return view.zones.filter(isForSale).map((zone) => {
    const beyond = EDGE_STEPS.map((step) => {
      const next = zoneBeside(view.zones, zone, step);
      return next?.state === "locked" ? landYield(view, next) : 0;
    });
    const energyPerWave = Math.max(landYield(view, zone), Math.max(...beyond) / 2);
    return { orders: [purchase(zone)], price: zone.price, energyPerWave };
  });
}

function generatorIncome(view: Snapshot): number {
  return sumOf(view.buildings, ({ kind, tier }) => (kind === "generator" ? generatorYield(view, tier) : 0));
}

/** A stronger outer wall pays too, in generators that are not burnt. */
function shelter({ view, wardWalls }: Sites): Investment[] {
  const works = raising(view, wardWalls);
  return works ? [{ ...works, energyPerWave: SAVED_BY_WALL * generatorIncome(view) }] : [];
}

function tithes(view: Snapshot): Investment[] {
  const income =
    REWARD_PER_WAVE_NUMBER * view.run.currentWave +
    generatorIncome(view) +
    sumOf(view.zones.filter(isOwned), (zone) => landYield(view, zone));
  return view.villageUpgrades.flatMap(({ stat, action, description }) => {
    const percent = Number(/(\d+)%/.exec(description)?.[1] ?? 0);
    if (stat !== "income" || !action.price) return [];
    return [{ orders: [action], price: action.price, energyPerWave: (income * percent) / 100 }];
  });
}

/** The next step toward the next ward, once the slots behind the walls are full: a zone of it, or its wall. */
function moreRoom(sites: Sites): Investment[] {
  const { view, doctrine } = sites;
  const ward = wardsOf(view, doctrine).find((zones) => zones.length > sites.ward.length);
  if (!ward || hasRoom(sites)) return [];
  const zone = ward.find(isForSale);
  if (zone ? !doctrine.buysLand : !ward.every(isOwned)) return [];
  const works = zone ? { orders: [purchase(zone)], price: zone.price } : wardWorks(view, ward);
  // Land is judged by all that is still to come; a wall round land that is already bought is urgent.
  return [{ ...works, energyPerWave: works.price / (zone ? WARD_PAYBACK_WAVES : 1) }];
}
