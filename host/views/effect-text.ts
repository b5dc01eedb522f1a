/** What a tower, building or trap does, in words. */
import { ABILITY_DEFAULTS, type Ability } from "../../content/schemas/abilities.ts";
import type { Tier, TrapKind } from "../../content/schemas/structures.ts";
import { amountPerSecond, toTenths } from "../common/rounding.ts";
import { TICKS_PER_SECOND } from "../engine/index.ts";

export function effectInWords({ ability, energyPerWave }: Pick<Tier, "ability" | "energyPerWave">): string {
  const effects = [
    energyPerWave && `${toTenths(energyPerWave)} energy a wave`,
    ...(ability ? abilityInWords(ability) : []),
  ];
  return effects.filter(Boolean).join(", ");
}

export function trapEffectInWords({ onStep, setOff }: TrapKind): string {
  const listed = (ability: Ability): string => abilityInWords(ability, "each").filter(Boolean).join(", ");
  return [
    onStep && `Underfoot: ${listed(onStep)}.`,
    setOff && `Set off by ${setOff.by.join(" or ")}: ${listed(setOff.ability)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function abilityInWords(ability: Ability, count: "each" | "a second" = "a second"): unknown[] {
  const { damage, damageKind = "plain", slowPercent, heal, mend, hastePercent, empowerPercent } = ability;
  const { burnPerSecond, poisonPerSecond, oilTicks, knockbackMeters, routTicks, rangeMeters, radiusMeters } =
    ability;
  // What lingers does its damage on every pulse.
  const beat = ability.lingerTicks
    ? { ...ability, cooldownTicks: ability.pulseTicks ?? ABILITY_DEFAULTS.pulseTicks }
    : ability;
  const kind = damageKind === "plain" ? "" : `${damageKind} `;
  return [
    damage &&
      (count === "each"
        ? `${toTenths(damage)} ${kind}damage`
        : `${amountPerSecond(beat, damage)} ${kind}damage a second`),
    burnPerSecond && `burns for ${toTenths(burnPerSecond)} a second`,
    poisonPerSecond && `poisons for ${toTenths(poisonPerSecond)} a second`,
    oilTicks && "coats in oil",
    knockbackMeters && `throws back ${knockbackMeters} m`,
    routTicks && "routs",
    slowPercent && `slows by ${slowPercent}%`,
    heal && `heals ${amountPerSecond(ability, heal)} HP a second`,
    mend && `mends ${amountPerSecond(ability, mend)} HP a second`,
    hastePercent && `+${hastePercent}% speed`,
    empowerPercent && `+${empowerPercent}% damage`,
    (rangeMeters || count === "each") &&
      radiusMeters &&
      (ability.line ? "pierces a line" : `${toTenths(radiusMeters)} m splash`),
    count === "a second" && ability.maxTargets && `up to ${ability.maxTargets} goblins`,
    ability.lingerTicks && `lingers ${toTenths(ability.lingerTicks / TICKS_PER_SECOND)} s`,
    ability.groundOnly && "misses fliers",
  ];
}
