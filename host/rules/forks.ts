import type { Fork, Tier } from "../../content/schemas/structures.ts";

/** The fork of this id, or the first if none is named. A tier that does not fork has none. */
export function forkOf({ forks }: Tier, id: string | undefined): Fork | undefined {
  return forks?.find((fork) => fork.id === (id ?? fork.id));
}

/** The tier as that fork has it. */
export function forkedTier(tier: Tier, id: string | undefined): Tier {
  return { ...tier, ability: forkOf(tier, id)?.ability ?? tier.ability };
}
