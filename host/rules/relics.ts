/** What relics a run holds, has earned and is offered. All of it follows from the seed, the wave and the picks made. */
import type { Relic } from "../../content/schemas/relics.ts";
import { pickWeighted, randomStream } from "../common/random.ts";
import type { RunContext } from "../state/run.ts";

/** In the content's order. */
export function heldRelics({ content, run }: RunContext): Relic[] {
  return (content.relics?.relics ?? []).filter(({ id }) => run.relics.includes(id));
}

/** Spent or not. There are never more than there are relics. */
export function picksEarned({ content: { relics }, run }: RunContext): number {
  if (!relics) return 0;
  const { afterWaves, everyWaves = Infinity } = relics;
  const cleared = run.currentWave - 1;
  const listed = new Set(afterWaves.filter((wave) => wave <= cleared && wave % everyWaves !== 0));
  return Math.min(listed.size + Math.floor(cleared / everyWaves), relics.relics.length);
}

export function picksLeft(context: RunContext): number {
  return Math.max(0, picksEarned(context) - context.run.relics.length);
}

/** For the next pick: each from another school while there is one, and likelier the more of its school are held. */
export function offeredRelics(context: RunContext): Relic[] {
  const { content, run } = context;
  if (!content.relics || picksLeft(context) === 0) return [];
  const held = heldRelics(context);
  const weight = ({ school }: Relic): number => 1 + held.filter((it) => it.school === school).length;
  const random = randomStream(run.seed, `relic ${run.relics.length}`);
  const offer: Relic[] = [];
  let left = content.relics.relics.filter((relic) => !held.includes(relic));
  while (offer.length < content.relics.choices && left.length > 0) {
    const fresh = left.filter(({ school }) => offer.every((it) => it.school !== school));
    const picked = pickWeighted(random, fresh.length > 0 ? fresh : left, weight);
    offer.push(picked);
    left = left.filter((relic) => relic !== picked);
  }
  return offer;
}
