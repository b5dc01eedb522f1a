/** The player behind `builder`, `turtle` and `funnel`. */
import type { Bot, CommandSequence, GetSnapshot } from "./bot.ts";
import { nextDefence } from "./defence-purchases.ts";
import { firstOuterWall, nextInvestment } from "./economy.ts";
import { commandHeroes } from "./heroes.ts";
import { usePowers } from "./powers.ts";
import type { Strategy } from "./strategies.ts";
import { relocate, repair, salvageUnneeded } from "./upkeep.ts";
import { VillageAnalysis } from "./village-analysis.ts";
import { innerWallPurchase, type Purchase } from "./walls.ts";

/** From wave 1, the spending on towers and mortars that holds each stock wave. Later waves take all there is. */
// prettier-ignore
const WEAPON_BUDGETS = [
  40, 80, 100, 200, 330,
  330, 380, 450, 600, 900,
  950, 1150, 1500, 2300, 3200,
  3400, 4200, 5200, 6500, 8500,
];

export function createStrategyBot(strategy: Strategy): Bot {
  return {
    *plan(getSnapshot) {
      yield* salvageUnneeded(new VillageAnalysis(getSnapshot(), strategy));
      yield* repair(getSnapshot);
      yield* build(getSnapshot, innerWallPurchase(getSnapshot(), strategy));
      const { currentWave, retry } = getSnapshot().run;
      if (!retry) yield* build(getSnapshot, firstOuterWall(new VillageAnalysis(getSnapshot(), strategy)));
      const budget = strategy.weaponBudgetScale * (WEAPON_BUDGETS[currentWave - 1] ?? Infinity);
      yield* buyDefence(getSnapshot, strategy, budget);
      const saving = !retry && (yield* invest(getSnapshot, strategy));
      if (!saving) yield* buyDefence(getSnapshot, strategy, Infinity);
      yield* relocate(getSnapshot, strategy);
      yield* commandHeroes(getSnapshot);
    },
    *fight(getSnapshot) {
      yield* usePowers(getSnapshot);
      yield* commandHeroes(getSnapshot);
    },
  };
}

/** Tells whether it could be afforded and every command was accepted. */
function* build(getSnapshot: GetSnapshot, purchase: Purchase | undefined): CommandSequence<boolean> {
  if (!purchase || purchase.price > getSnapshot().run.energy) return false;
  for (const command of purchase.commands) if (!(yield command)) return false;
  return true;
}

/** Buys what defence it can until this much has gone into towers and mortars. */
function* buyDefence(getSnapshot: GetSnapshot, strategy: Strategy, budget: number): CommandSequence {
  for (;;) {
    const village = new VillageAnalysis(getSnapshot(), strategy);
    if (village.spentOnWeapons >= budget || !(yield* build(getSnapshot, nextDefence(village)))) return;
  }
}

/** Tells whether it is saving up for an investment that it cannot afford yet. */
function* invest(getSnapshot: GetSnapshot, strategy: Strategy): CommandSequence<boolean> {
  for (;;) {
    const investment = nextInvestment(new VillageAnalysis(getSnapshot(), strategy));
    if (!investment) return false;
    if (!(yield* build(getSnapshot, investment))) return investment.price > getSnapshot().run.energy;
  }
}
