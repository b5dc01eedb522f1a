import { compileAbility, compileHp } from "../../content/compile.ts";
import type { Ability } from "../../content/schemas/abilities.ts";
import type { VillageUpgrade } from "../../content/schemas/economy.ts";
import type { Trait } from "../../content/schemas/land.ts";
import type { Tier } from "../../content/schemas/structures.ts";
import type { Point } from "../engine/specs.ts";
import { zoneAt, type ZoneCoordinates, zoneId } from "../map/dimensions.ts";
import type { RunContext } from "../state/run.ts";
import type { Village } from "../state/village-schema.ts";
import { contentInForce } from "./modifiers.ts";

type TraitEffect = Exclude<keyof Trait, "id" | "name" | "description" | "chancePercent">;

export function upgradeLevel(village: Village, upgradeId: string): number {
  return village.upgrades.find(({ id }) => id === upgradeId)?.level ?? 0;
}

export function upgradePercent({ content, run }: RunContext, stat: VillageUpgrade["stat"]): number {
  return content.economy.upgrades
    .filter((upgrade) => upgrade.stat === stat)
    .reduce((sum, upgrade) => sum + upgrade.percentPerLevel * upgradeLevel(run.village, upgrade.id), 0);
}

export function traitEffect({ map }: RunContext, zone: ZoneCoordinates, effect: TraitEffect): number {
  return (map.traits.get(zoneId(zone)) ?? []).reduce((sum, trait) => sum + trait[effect], 0);
}

export function endgateHp(context: RunContext): number {
  return compileHp(contentInForce(context).economy.endgateHp, upgradePercent(context, "objectiveHp"));
}

export function wallHp(context: RunContext, tierHp: number, cell: Point): number {
  return compileHp(
    tierHp,
    upgradePercent(context, "wallHp") + traitEffect(context, zoneAt(cell), "wallHpPercent"),
  );
}

/** What a tower or building of this tier does when it stands at this spot. */
export function abilityWithLocalBonuses(
  context: RunContext,
  { ability }: Tier,
  spot: Point,
): Ability | undefined {
  const zone = zoneAt(spot);
  const damagePercent = upgradePercent(context, "towerDamage") + traitEffect(context, zone, "damagePercent");
  return ability && compileAbility(ability, damagePercent, traitEffect(context, zone, "rangePercent"));
}

export function abilityReachMeters(ability: Ability | undefined): number {
  return ability?.rangeMeters ?? ability?.radiusMeters ?? 0;
}
