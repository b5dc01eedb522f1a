/** What a run has paid and owes. It makes sense only under the prices that it was played with. */
import { byId } from "../../content/lookup.ts";
import { MAIN_HERO } from "../../content/schemas/characters.ts";
import { isWall, layoutOf, type Structure } from "../rules/structure-index.ts";
import { fullPrice } from "../rules/prices.ts";
import { picksEarned } from "../rules/relics.ts";
import { updateStructures } from "../rules/structure-updates.ts";
import { nextWave } from "../rules/wave-director.ts";
import type { Run, RunContext } from "../state/run.ts";

export function* paymentFaults(context: RunContext): Generator<string> {
  const { energy, energyAdvance, beforeDrill } = context.run;
  if (energy < leastEnergy(context)) yield "it owes more energy than a revival costs";
  if (repayable(context) < energyAdvance) yield "it has been advanced more energy than its wave would repay";
  if (context.run.relics.length > picksEarned(context))
    yield "it holds more relics than its waves have earned";
  for (const { name } of overpaid(context)) yield `its ${name} cost more this phase than it is worth`;
  if (beforeDrill) yield* paymentFaults({ ...context, run: beforeDrill });
}

/** A run from other content, held to this content's prices, so that the saves made of it from now on load. */
export function withCurrentPrices(context: RunContext): Run {
  const { energy, beforeDrill } = context.run;
  return {
    ...updateStructures(context.run, overpaid(context), (structure) => ({
      paid: mostPaid(context, structure),
    })),
    relics: context.run.relics.slice(0, picksEarned(context)),
    energy: Math.max(energy, leastEnergy(context)),
    energyAdvance: repayable(context),
    beforeDrill: beforeDrill && withCurrentPrices({ ...context, run: beforeDrill }),
  };
}

/** Only reviving the main hero runs up a debt. */
function leastEnergy({ content }: RunContext): number {
  return -byId(content.characters.roster, MAIN_HERO).revivePrice;
}

/** As much of the advance as the wave's reward covers. */
function repayable(context: RunContext): number {
  const { energyAdvance } = context.run;
  return energyAdvance && Math.min(energyAdvance, nextWave(context).reward);
}

function overpaid(context: RunContext): Structure[] {
  return [...layoutOf(context).byId.values()].filter(
    (structure) => structure.state.paid > mostPaid(context, structure),
  );
}

function mostPaid(context: RunContext, structure: Structure): number {
  const surcharge = context.content.structures.wallSupply?.surcharge ?? 0;
  return fullPrice(context, structure) + (isWall(structure) ? surcharge : 0);
}
