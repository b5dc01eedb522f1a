/** Each further building of a kind may work less well than the one built before it. */
import type { Content } from "../../content/files.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import { MAX_COOLDOWN_TICKS } from "../../content/schemas/abilities.ts";
import type { Tier } from "../../content/schemas/structures.ts";
import type { Building } from "../state/village-schema.ts";

/** By building id, the percentage of its full output. The list is in the order built. */
export function strengthsOf({ structures }: Content, buildings: readonly Building[]): Map<string, number> {
  const counts = new Map<string, number>();
  return new Map(
    buildings.map(({ id, kind }) => {
      const { repeatPercents = [100] } = byId(structures.buildings, kind);
      const earlier = counts.get(kind) ?? 0;
      counts.set(kind, earlier + 1);
      return [id, entryAt(repeatPercents, Math.min(earlier, repeatPercents.length - 1))];
    }),
  );
}

/** It pays less, and acts less often. */
export function tierAtStrength(tier: Tier, percent: number): Tier {
  const { energyPerWave, ability } = tier;
  if (percent === 100) return tier;
  return {
    ...tier,
    energyPerWave: energyPerWave && Math.round((energyPerWave * percent) / 100),
    ability: ability && {
      ...ability,
      cooldownTicks: Math.min(MAX_COOLDOWN_TICKS, Math.round((ability.cooldownTicks * 100) / percent)),
    },
  };
}
