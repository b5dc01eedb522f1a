/** What a tower or building does, in words. */
import type { Ability } from "../../content/schemas/parts.ts";
import type { Tier } from "../../content/schemas/structures.ts";
import { perSecond, toTenths } from "../common/rounding.ts";

export function effectInWords({ ability, energyPerWave }: Pick<Tier, "ability" | "energyPerWave">): string {
  const effects = [
    energyPerWave && `${toTenths(energyPerWave)} energy a wave`,
    ...(ability ? abilityInWords(ability) : []),
  ];
  return effects.filter(Boolean).join(", ");
}

function abilityInWords(ability: Ability): unknown[] {
  const { damage, slowPercent, heal, mend, hastePercent, empowerPercent, rangeMeters, radiusMeters } =
    ability;
  return [
    damage && `${perSecond(ability, damage)} damage a second`,
    slowPercent && `slows by ${slowPercent}%`,
    heal && `heals ${perSecond(ability, heal)} HP a second`,
    mend && `mends ${perSecond(ability, mend)} HP a second`,
    hastePercent && `+${hastePercent}% speed`,
    empowerPercent && `+${empowerPercent}% damage`,
    rangeMeters && radiusMeters && `${toTenths(radiusMeters)} m splash`,
  ];
}
