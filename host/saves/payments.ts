/** What a run has paid and owes. It makes sense only under the prices that it was played with. */
import { byId } from "../../content/files.ts";
import { MAIN_CHARACTER } from "../../content/schemas/characters.ts";
import type { Realm, Run } from "../run/run.ts";
import { layoutOf, type Site } from "../village/layout.ts";
import { rework } from "../village/rework.ts";
import { fullPrice } from "../village/worth.ts";
import { nextWave } from "../waves/director.ts";

export function* paymentFaults(realm: Realm): Generator<string> {
  const { energy, energyAdvance, beforeDrill } = realm.run;
  if (energy < leastEnergy(realm)) yield "it owes more energy than a revival costs";
  if (repayable(realm) < energyAdvance) yield "it has been advanced more energy than its wave would repay";
  for (const { name } of overpaid(realm)) yield `its ${name} cost more this phase than it is worth`;
  if (beforeDrill) yield* paymentFaults({ ...realm, run: beforeDrill });
}

/** A run from other content, held to this content's prices, so that the saves made of it from now on load. */
export function repriced(realm: Realm): Run {
  const { energy, beforeDrill } = realm.run;
  return {
    ...rework(realm.run, overpaid(realm), (site) => ({ paid: fullPrice(realm, site) })),
    energy: Math.max(energy, leastEnergy(realm)),
    energyAdvance: repayable(realm),
    beforeDrill: beforeDrill && repriced({ ...realm, run: beforeDrill }),
  };
}

/** Only reviving the main character runs up a debt. */
function leastEnergy({ content }: Realm): number {
  return -byId(content.characters.roster, MAIN_CHARACTER).revivePrice;
}

/** As much of the advance as the wave's reward covers. */
function repayable(realm: Realm): number {
  const { energyAdvance } = realm.run;
  return energyAdvance && Math.min(energyAdvance, nextWave(realm).reward);
}

function overpaid(realm: Realm): Site[] {
  return [...layoutOf(realm).byId.values()].filter((site) => site.holding.paid > fullPrice(realm, site));
}
