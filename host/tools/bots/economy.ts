/** Purchases that pay: generators, fertile land, tithes, and the outer walls that make room for more. */
import { centerOf, EDGE_STEPS } from "../../common/geometry.ts";
import { maxBy, sumBy } from "../../common/statistics.ts";
import type { Snapshot, ZoneView } from "../../index.ts";
import { command } from "./bot.ts";
import { buildingsOf, findAction, findKind, parseIncome } from "./snapshot-queries.ts";
import type { VillageAnalysis } from "./village-analysis.ts";
import { enclosuresOf, isOwned, outerWallPurchase, type Purchase, wallUpgrade, zoneBeside } from "./walls.ts";

interface Investment extends Purchase {
  energyPerWave: number;
}

/** Energy now is worth more than energy later, so an investment must pay back this many times. */
const LEAST_RETURN = 1.5;
/** What saving up for an investment leaves of its appeal. */
const WAITING = 0.6;
/** Free large slots that are kept for mortars, and for moving buildings about. */
const SPARE_SLOTS = 1;
/** A wall and its land take this many waves to earn their price. */
const WALL_PAYBACK_WAVES = 4;
/** The share of the income that one more tier of outer wall saves from looters. */
const SAVED_BY_WALL = 0.2;
/** A rough reading of the rewards to come, which scouting hides. */
const REWARD_PER_WAVE_NUMBER = 100;

/** The one that pays back soonest, if any does in time. It may cost more than there is. */
export function nextInvestment(village: VillageAnalysis): Purchase | undefined {
  const { run } = village.snapshot;
  const wavesLeft = run.finalWave - run.currentWave;
  const offers = [
    ...generators(village),
    ...fertileLand(village),
    ...tithes(village.snapshot),
    ...moreRoom(village),
    ...outerWallUpgrades(village),
  ];
  return maxBy(
    offers.filter(({ price, energyPerWave }) => energyPerWave * wavesLeft >= LEAST_RETURN * price),
    ({ price, energyPerWave }) => (energyPerWave / price) * (price > run.energy ? WAITING : 1),
  );
}

/** The wall round the starting land, once it is due. All later income waits on it. */
export function firstOuterWall(village: VillageAnalysis): Purchase | undefined {
  return village.walls.enclosure.length === 0 ? moreRoom(village)[0] : undefined;
}

function landYield({ catalog }: Snapshot, { traits }: ZoneView): number {
  return sumBy(catalog.traits, ({ id, description }) => (traits.includes(id) ? parseIncome(description) : 0));
}

function zonePurchase({ zoneX, zoneY, price }: ZoneView): Purchase {
  return { commands: [command("village.zone.purchase", { zoneX, zoneY })], price };
}

function isForSale({ state }: ZoneView): boolean {
  return state === "purchasable" || state === "unaffordable";
}

function hasRoom(village: VillageAnalysis): boolean {
  const kind = findKind(village.snapshot, "generator");
  if (!kind || village.freeSlots(kind).length <= SPARE_SLOTS) return false;
  const built = buildingsOf(village.snapshot, "generator").length;
  return village.walls.enclosure.length > 0 || built < village.strategy.unwalledGenerators;
}

function generators(village: VillageAnalysis): Investment[] {
  const { snapshot } = village;
  const kind = findKind(snapshot, "generator");
  if (!kind) return [];
  const offers = buildingsOf(snapshot, "generator").flatMap((it): Investment[] => {
    const upgrade = !it.ruined && findAction(it, "building.upgrade");
    if (!upgrade || !upgrade.price) return [];
    const energyPerWave = parseIncome(it.nextEffect ?? "") - parseIncome(it.effect);
    return [{ commands: [upgrade], price: upgrade.price, energyPerWave }];
  });
  const slot =
    hasRoom(village) &&
    maxBy(village.freeSlots(kind), (it) => village.buildingScore(kind.kind, 0, centerOf(it)));
  if (!slot) return offers;
  const place = command("building.place", { kind: kind.kind, slotId: slot.slotId });
  const percent =
    kind.repeatPercents[buildingsOf(snapshot, "generator").length] ?? kind.repeatPercents.at(-1) ?? 100;
  const energyPerWave = (parseIncome(kind.tiers[0]?.effect) * percent) / 100;
  return [...offers, { commands: [place], price: kind.price, energyPerWave }];
}

/** A barren zone is worth half of the best one that it leads to. */
function fertileLand({ snapshot, strategy }: VillageAnalysis): Investment[] {
  if (strategy.buysLand !== "any") return [];
  return snapshot.zones.filter(isForSale).map((zone) => {
    const beyond = EDGE_STEPS.map((step) => {
      const next = zoneBeside(snapshot.zones, zone, step);
      return next?.state === "locked" ? landYield(snapshot, next) : 0;
    });
    const energyPerWave = Math.max(landYield(snapshot, zone), Math.max(...beyond) / 2);
    return { ...zonePurchase(zone), energyPerWave };
  });
}

/** What a wave pays if nothing is looted. */
function income(snapshot: Snapshot): number {
  return (
    REWARD_PER_WAVE_NUMBER * snapshot.run.currentWave +
    sumBy(buildingsOf(snapshot, "generator"), ({ effect }) => parseIncome(effect)) +
    sumBy(snapshot.zones.filter(isOwned), (zone) => landYield(snapshot, zone))
  );
}

/** A stronger outer wall pays too, in land that is not looted. */
function outerWallUpgrades({ snapshot, walls }: VillageAnalysis): Investment[] {
  const purchase = wallUpgrade(snapshot, walls.allOuter);
  return purchase ? [{ ...purchase, energyPerWave: SAVED_BY_WALL * income(snapshot) }] : [];
}

function tithes(snapshot: Snapshot): Investment[] {
  return snapshot.villageUpgrades.flatMap(({ stat, action, description }) => {
    const percent = Number(/(\d+)%/.exec(description)?.[1] ?? 0);
    if (stat !== "income" || !action.price) return [];
    return [{ commands: [action], price: action.price, energyPerWave: (income(snapshot) * percent) / 100 }];
  });
}

/** The next step toward the next enclosure, once the slots behind the walls are full: a zone of it, or its wall. */
function moreRoom(village: VillageAnalysis): Investment[] {
  const { snapshot, strategy } = village;
  const enclosure = enclosuresOf(snapshot, strategy).find(
    (zones) => zones.length > village.walls.enclosure.length,
  );
  if (!enclosure || hasRoom(village)) return [];
  const zone = enclosure.find(isForSale);
  if (zone ? strategy.buysLand === "none" : !enclosure.every(isOwned)) return [];
  const purchase = zone ? zonePurchase(zone) : outerWallPurchase(snapshot, enclosure);
  // Land is judged by all that is still to come; a wall round land that is already bought is urgent.
  return [{ ...purchase, energyPerWave: purchase.price / (zone ? WALL_PAYBACK_WAVES : 1) }];
}
