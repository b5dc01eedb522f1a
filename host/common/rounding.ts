/** Numbers as they are shown. */
import type { Ability } from "../../content/schemas/abilities.ts";
import { TICKS_PER_SECOND } from "../engine/index.ts";

export function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}

export function amountPerSecond({ cooldownTicks }: Ability, amountPerUse = 0): number {
  return toTenths((amountPerUse * TICKS_PER_SECOND) / cooldownTicks);
}

/** Only what is broken shows 0, and only what is whole shows its maximum. */
export function shownHp(maxHp: number, damage: number): number {
  if (damage === 0 || damage === 1) return maxHp * (1 - damage);
  return Math.min(toTenths(maxHp - 0.1), Math.max(0.1, toTenths(maxHp * (1 - damage))));
}

/** In twentieths, so that a row does not change with every goblin. */
export function shownStrain(strain: number): number {
  return Math.round(strain * 20) / 20;
}
