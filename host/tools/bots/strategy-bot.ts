/** The player behind `builder`, `turtle` and `funnel`. */
import type { Bot, Look, Turn } from "./bot.ts";
import { nextDefence } from "./defence.ts";
import type { Doctrine } from "./strategies.ts";
import { firstWard, nextInvestment } from "./economy.ts";
import { commandHeroes } from "./heroes.ts";
import { Sites } from "./village-analysis.ts";
import { relocate, repair, sellOff } from "./upkeep.ts";
import { keepWorks, type Works } from "./walls.ts";

/** From wave 1, the worth of towers and mortars that holds each stock wave. Later waves take all there is. */
// prettier-ignore
const GUNS_BY_WAVE = [
  40, 80, 100, 200, 330,
  330, 380, 450, 600, 900,
  950, 1150, 1500, 2300, 3200,
  3400, 4200, 5200, 6500, 8500,
];

export function strategist(doctrine: Doctrine): Bot {
  return {
    *plan(look) {
      yield* sellOff(look, doctrine);
      yield* repair(look);
      yield* build(look, keepWorks(look(), doctrine));
      const { currentWave, retry } = look().run;
      if (!retry) yield* build(look, firstWard(new Sites(look(), doctrine)));
      yield* arm(look, doctrine, doctrine.caution * (GUNS_BY_WAVE[currentWave - 1] ?? Infinity));
      const saving = !retry && (yield* invest(look, doctrine));
      if (!saving) yield* arm(look, doctrine, Infinity);
      yield* relocate(look, doctrine);
      yield* commandHeroes(look);
    },
    fight: commandHeroes,
  };
}

/** Tells whether it could be afforded and every order was accepted. */
function* build(look: Look, works: Works | undefined): Turn<boolean> {
  if (!works || works.price > look().run.energy) return false;
  for (const order of works.orders) if (!(yield order)) return false;
  return true;
}

/** Buys what defence it can until its guns are worth this much. */
function* arm(look: Look, doctrine: Doctrine, gunsWorth: number): Turn {
  for (;;) {
    const sites = new Sites(look(), doctrine);
    if (sites.gunsWorth >= gunsWorth || !(yield* build(look, nextDefence(sites)))) return;
  }
}

/** Tells whether it is saving up for an investment that it cannot afford yet. */
function* invest(look: Look, doctrine: Doctrine): Turn<boolean> {
  for (;;) {
    const investment = nextInvestment(new Sites(look(), doctrine));
    if (!investment) return false;
    if (!(yield* build(look, investment))) return investment.price > look().run.energy;
  }
}
