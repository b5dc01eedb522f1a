/**
 * Leaving a drill. All that its fights did is taken back, and all that the player bought since it
 * began stays, at what it would have cost with no drill. That is worked out from the two runs alone, so it holds
 * however many retries and saves lie between them.
 */
import { revivePrice } from "../../content/compile.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import { MAIN_HERO, TRACKS } from "../../content/schemas/characters.ts";
import { clamp } from "../common/geometry.ts";
import { sum } from "../common/statistics.ts";
import type { Hero, Run, RunContext } from "../state/run.ts";
import { upgradeLevel } from "./bonuses.ts";
import { zonePrice, zonesBought } from "./land.ts";
import { layoutOf, type Structure } from "./structure-index.ts";
import { fullPrice, priceOnCredit, repairPrice, salvagePrice } from "./prices.ts";
import { updateStructures } from "./structure-updates.ts";
import { wallSurcharge } from "./wall-supply.ts";

/** `before` with the purchases that the context's run has made since; `before` itself if there are none. */
export function withDrillPurchases(context: RunContext, before: Run): Run {
  const { content, run } = context;
  const rebuilt = run.village !== before.village && villageOf(run) !== villageOf(before);
  const roster = before.roster.map((was, index): Hero => {
    const now = entryAt(run.roster, index);
    // An old post may lie on the wrong side of a new wall.
    return { ...now, downed: was.downed && now.downed, post: rebuilt ? now.post : was.post };
  });
  const revived = roster.filter(({ downed }, index) => entryAt(before.roster, index).downed && !downed);
  const levelsPrice = priceOfLevels(context, before);
  const hasChosen = run.relics.length > before.relics.length;
  if (!rebuilt && levelsPrice === 0 && revived.length === 0 && !hasChosen) return before;

  const structures = priceOfStructures(context, before);
  const revival = (wanted: (id: string) => boolean): number =>
    sum(
      revived
        .filter(({ id }) => wanted(id))
        .map(({ id, levels }) => revivePrice(content, byId(content.characters.roster, id), levels)),
    );
  const balance = before.energy - levelsPrice - structures.price - revival((id) => id !== MAIN_HERO);
  // What could only be paid for with the drill's failure energy remains an advance on the wave's reward.
  const energy = Math.max(balance, Math.min(0, before.energy));
  const advanced = clamp(run.energyAdvance - before.energyAdvance, 0, energy - balance);
  return {
    ...before,
    energy:
      energy -
      priceOnCredit(
        energy,
        revival((id) => id === MAIN_HERO),
      ),
    energyAdvance: before.energyAdvance + advanced,
    scoutingLevel: run.scoutingLevel,
    relics: run.relics,
    milestones: run.milestones,
    nextBuildingNumber: run.nextBuildingNumber,
    village: structures.run.village,
    roster,
  };
}

/** For comparing. A loss resets `paid`, and changes nothing else in a village. */
function villageOf({ village }: Run): string {
  const { zones, walls, towers, buildings, traps, upgrades } = village;
  const states = [...walls, ...towers, ...buildings, ...traps].map((state) => ({ ...state, paid: 0 }));
  return JSON.stringify([zones, states, upgrades]);
}

/** Land, scouting, village upgrades, recruits and training: all that can only be bought, never sold. */
function priceOfLevels({ content, run }: RunContext, before: Run): number {
  const { economy, characters } = content;
  const land = Array.from({ length: zonesBought(run.village) }, (_, purchases) =>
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
    ...land.slice(zonesBought(before.village)),
    ...economy.scoutingPrices.slice(before.scoutingLevel, run.scoutingLevel),
    ...upgrades,
    ...roster,
  ]);
}

/** The direct way from the old structures to the new, and the run with each one's `paid` as that way leaves it. */
function priceOfStructures(context: RunContext, before: Run): { price: number; run: Run } {
  const old = layoutOf({ ...context, run: before }).byId;
  const structures = [...layoutOf(context).byId.values()];
  const salvaged = new Set(old.values());
  const repaired: Structure[] = [];
  const keptAs = ({ id, state }: Structure): Structure | null => {
    const was = old.get(id);
    // A wall that is lower than it was has been salvaged and built again.
    return was && was.state.tier <= state.tier ? was : null;
  };
  const newWalls = layoutOf(context).walls.filter((wall) => !keptAs(wall));
  const keptWalls = context.run.village.walls.length - newWalls.length;
  const surcharges = new Map(
    newWalls.map(({ id }, index) => [id, wallSurcharge(context, keptWalls + index)]),
  );
  let spent = 0;
  const run = updateStructures(context.run, structures, (structure) => {
    const kept = keptAs(structure);
    const paidBefore = kept?.state.paid ?? 0;
    const price = fullPrice(context, structure) + (surcharges.get(structure.id) ?? 0);
    const paid = Math.max(0, paidBefore + price - (kept ? fullPrice(context, kept) : 0));
    spent += paid - paidBefore;
    if (kept) salvaged.delete(kept);
    if (kept && kept.state.damage > structure.state.damage) repaired.push(kept);
    return { paid };
  });
  const repairs = repaired.length > 0 ? repairPrice(context, repaired) : 0;
  return { price: spent + repairs + salvagePrice(context, [...salvaged]), run };
}
