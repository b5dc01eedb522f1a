/**
 * Leaving a drill that does not count. All that its fights did is taken back, and all that the player bought since it
 * began stays, at what it would have cost with no drill. That is worked out from the two runs alone, so it holds
 * however many retries and saves lie between them.
 */
import { revivePrice } from "../../content/compile.ts";
import { at, byId } from "../../content/files.ts";
import { MAIN_CHARACTER, TRACKS } from "../../content/schemas/characters.ts";
import { clamp } from "../map/geometry.ts";
import { priceOnCredit } from "../roster/training.ts";
import type { Character, Realm, Run } from "../run/run.ts";
import { upgradeLevel } from "../village/bonuses.ts";
import { purchasesOf, zonePrice } from "../village/land.ts";
import { layoutOf, type Site } from "../village/layout.ts";
import { rework } from "../village/rework.ts";
import { fullPrice, repairPrice, salvagePrice } from "../village/worth.ts";

const sum = (prices: readonly number[]): number => prices.reduce((total, price) => total + price, 0);

/** `before` with the purchases that the realm's run has made since; `before` itself if there are none. */
export function withPurchases(realm: Realm, before: Run): Run {
  const { content, run } = realm;
  const rebuilt = villageOf(run) !== villageOf(before);
  const roster = before.roster.map((was, index): Character => {
    const now = at(run.roster, index);
    // An old post may lie on the wrong side of a new wall.
    return { ...now, downed: was.downed && now.downed, post: rebuilt ? now.post : was.post };
  });
  const revived = roster.filter(({ downed }, index) => at(before.roster, index).downed && !downed);
  const levelsPrice = priceOfLevels(realm, before);
  if (!rebuilt && levelsPrice === 0 && revived.length === 0) return before;

  const structures = priceOfStructures(realm, before);
  const revival = (wanted: (id: string) => boolean): number =>
    sum(
      revived
        .filter(({ id }) => wanted(id))
        .map(({ id, levels }) => revivePrice(content, byId(content.characters.roster, id), levels)),
    );
  const balance = before.energy - levelsPrice - structures.price - revival((id) => id !== MAIN_CHARACTER);
  // What could only be paid for with the drill's failure energy remains an advance on the wave's reward.
  const energy = Math.max(balance, Math.min(0, before.energy));
  const advanced = clamp(run.energyAdvance - before.energyAdvance, 0, energy - balance);
  return {
    ...before,
    energy:
      energy -
      priceOnCredit(
        energy,
        revival((id) => id === MAIN_CHARACTER),
      ),
    energyAdvance: before.energyAdvance + advanced,
    scoutingLevel: run.scoutingLevel,
    milestones: run.milestones,
    nextBuildingNumber: run.nextBuildingNumber,
    village: structures.run.village,
    roster,
  };
}

/** For comparing. A loss resets `paid`, and changes nothing else in a village. */
function villageOf({ village }: Run): string {
  const { zones, walls, towers, buildings, upgrades } = village;
  const holdings = [...walls, ...towers, ...buildings].map((holding) => ({ ...holding, paid: 0 }));
  return JSON.stringify([zones, holdings, upgrades]);
}

/** Land, scouting, village upgrades, recruits and training: all that can only be bought, never sold. */
function priceOfLevels({ content, run }: Realm, before: Run): number {
  const { economy, characters } = content;
  const land = Array.from({ length: purchasesOf(run.village) }, (_, purchases) =>
    zonePrice(content, purchases),
  );
  const upgrades = economy.upgrades.flatMap(({ id, prices }) =>
    prices.slice(upgradeLevel(before.village, id), upgradeLevel(run.village, id)),
  );
  const roster = run.roster.flatMap(({ id, unlocked, levels }) => {
    const was = byId(before.roster, id);
    return [
      unlocked && !was.unlocked ? (byId(characters.roster, id).unlockPrice ?? 0) : 0,
      ...TRACKS.flatMap((track) =>
        characters.tracks[track].prices.slice(was.levels[track] ?? 0, levels[track] ?? 0),
      ),
    ];
  });
  return sum([
    ...land.slice(purchasesOf(before.village)),
    ...economy.scoutingPrices.slice(before.scoutingLevel, run.scoutingLevel),
    ...upgrades,
    ...roster,
  ]);
}

/** The direct way from the old structures to the new, and the run with each one's `paid` as that way leaves it. */
function priceOfStructures(realm: Realm, before: Run): { price: number; run: Run } {
  const old = layoutOf({ ...realm, run: before }).byId;
  const sites = [...layoutOf(realm).byId.values()];
  const salvaged = new Set(old.values());
  const repaired: Site[] = [];
  let spent = 0;
  const run = rework(realm.run, sites, (site) => {
    const was = old.get(site.id);
    // A wall that is lower than it was has been salvaged and built again.
    const kept = was && was.holding.tier <= site.holding.tier ? was : null;
    const paidBefore = kept?.holding.paid ?? 0;
    const paid = Math.max(0, paidBefore + fullPrice(realm, site) - (kept ? fullPrice(realm, kept) : 0));
    spent += paid - paidBefore;
    if (kept) salvaged.delete(kept);
    if (kept && kept.holding.damage > site.holding.damage) repaired.push(kept);
    return { paid };
  });
  const repairs = repaired.length > 0 ? repairPrice(realm, repaired) : 0;
  return { price: spent + repairs + salvagePrice(realm, [...salvaged]), run };
}
