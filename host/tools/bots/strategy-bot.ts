/** The player behind every bot that builds. */
import type { Bot, CommandSequence, GetSnapshot } from "./bot.ts";
import { nextDefence } from "./defence-purchases.ts";
import { firstOuterWall, nextInvestment } from "./economy.ts";
import { commandHeroes } from "./heroes.ts";
import { usePowers } from "./powers.ts";
import { chooseRelics } from "./relics.ts";
import type { Strategy } from "./strategies.ts";
import { relocate, repair, salvageUnneeded } from "./upkeep.ts";
import { VillageAnalysis } from "./village-analysis.ts";
import { innerWallPurchase, middleWallPurchases, type Purchase } from "./walls.ts";

/** Until this much has gone into towers, nothing goes on income. */
const FIRST_WEAPONS_ENERGY = 250;

export function createStrategyBot(strategy: Strategy): Bot {
  return {
    *plan(getSnapshot) {
      yield* chooseRelics(getSnapshot, strategy);
      yield* salvageUnneeded(new VillageAnalysis(getSnapshot(), strategy));
      yield* repair(getSnapshot);
      yield* build(getSnapshot, innerWallPurchase(getSnapshot(), strategy));
      for (const wall of middleWallPurchases(getSnapshot(), strategy)) yield* build(getSnapshot, wall);
      const { run, waveIntel } = getSnapshot();
      const isPressed = run.retry !== null || waveIntel.isTide;
      const saving = !isPressed && (yield* grow(getSnapshot, strategy));
      if (!saving) yield* buyDefence(getSnapshot, strategy, 0);
      yield* relocate(getSnapshot, strategy);
      if (strategy.orders !== "none") yield* commandHeroes(getSnapshot);
    },
    *fight(getSnapshot, getHorde) {
      if (strategy.orders === "powers") yield* usePowers(getSnapshot, getHorde);
      if (strategy.orders !== "none") yield* commandHeroes(getSnapshot);
    },
  };
}

/** Tells whether it could be afforded and every command was accepted. */
function* build(getSnapshot: GetSnapshot, purchase: Purchase | undefined): CommandSequence<boolean> {
  if (!purchase || purchase.price > getSnapshot().run.energy) return false;
  for (const command of purchase.commands) if (!(yield command)) return false;
  return true;
}

/** Buys what defence it can, until it has no more than `reserve` left. */
function* buyDefence(getSnapshot: GetSnapshot, strategy: Strategy, reserve: number): CommandSequence {
  while (getSnapshot().run.energy > reserve) {
    if (!(yield* build(getSnapshot, nextDefence(new VillageAnalysis(getSnapshot(), strategy))))) return;
  }
}

/** Spends the strategy's share on defence and the rest on income. Tells whether it is saving up. */
function* grow(getSnapshot: GetSnapshot, strategy: Strategy): CommandSequence<boolean> {
  const look = (): VillageAnalysis => new VillageAnalysis(getSnapshot(), strategy);
  while (look().spentOnWeapons < FIRST_WEAPONS_ENERGY) {
    if (!(yield* build(getSnapshot, nextDefence(look())))) return false;
  }
  yield* build(getSnapshot, firstOuterWall(look()));
  yield* buyDefence(getSnapshot, strategy, (1 - strategy.defenceShare) * getSnapshot().run.energy);
  return yield* invest(getSnapshot, strategy);
}

/** Tells whether it is saving up for an investment that it cannot afford yet. */
function* invest(getSnapshot: GetSnapshot, strategy: Strategy): CommandSequence<boolean> {
  for (;;) {
    const investment = nextInvestment(new VillageAnalysis(getSnapshot(), strategy));
    if (!investment) return false;
    if (!(yield* build(getSnapshot, investment))) return investment.price > getSnapshot().run.energy;
  }
}
