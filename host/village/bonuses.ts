import { compileAbility, type CompiledAbility, compileHp } from "../../content/compile.ts";
import type { VillageUpgrade } from "../../content/schemas/economy.ts";
import type { Trait } from "../../content/schemas/land.ts";
import type { Ability } from "../../content/schemas/parts.ts";
import type { Tier } from "../../content/schemas/structures.ts";
import type { Point } from "../engine/specs.ts";
import { type ZoneAt, zoneAt, zoneId } from "../map/geometry.ts";
import type { Realm, Village } from "../run/run.ts";

type TraitEffect = Exclude<keyof Trait, "id" | "name" | "description" | "chancePercent">;

export function upgradeLevel(village: Village, upgradeId: string): number {
  return village.upgrades.find(({ id }) => id === upgradeId)?.level ?? 0;
}

export function upgradePercent({ content, run }: Realm, stat: VillageUpgrade["stat"]): number {
  return content.economy.upgrades
    .filter((upgrade) => upgrade.stat === stat)
    .reduce((sum, upgrade) => sum + upgrade.percentPerLevel * upgradeLevel(run.village, upgrade.id), 0);
}

export function traitEffect({ map }: Realm, zone: ZoneAt, effect: TraitEffect): number {
  return (map.traits.get(zoneId(zone)) ?? []).reduce((sum, trait) => sum + trait[effect], 0);
}

export function endgateHp(realm: Realm): number {
  return compileHp(realm.content.economy.endgateHp, upgradePercent(realm, "objectiveHp"));
}

export function wallHp(realm: Realm, tierHp: number, cell: Point): number {
  return compileHp(
    tierHp,
    upgradePercent(realm, "wallHp") + traitEffect(realm, zoneAt(cell), "wallHpPercent"),
  );
}

/** What a tower or building of this tier does when it stands at this spot. */
export function abilityAt(realm: Realm, { ability }: Tier, spot: Point): CompiledAbility | undefined {
  const zone = zoneAt(spot);
  const damagePercent = upgradePercent(realm, "towerDamage") + traitEffect(realm, zone, "damagePercent");
  return ability && compileAbility(ability, damagePercent, traitEffect(realm, zone, "rangePercent"));
}

export function reachMeters(ability: Ability | undefined): number {
  return ability?.rangeMeters ?? ability?.radiusMeters ?? 0;
}
