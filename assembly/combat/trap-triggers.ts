// Traps that fire or a blast sets off.
import { Cause, DamageKind, EventKind, METER, NONE } from "../abi";
import { clock } from "../clock";
import { max, min } from "../platform";
import { spendCharges, traps } from "../village/traps";
import { defenders } from "../world/defenders";
import { firstWindowColumn, firstWindowRow, lastWindowColumn, lastWindowRow, nodeAt } from "../world/grid";
import { abilities } from "./abilities";
import { addFuse } from "./areas";
import { Impact, nextImpact } from "./impact";

/** An impact touches a trap whose centre is this far beyond its radius. */
const TRAP_RADIUS = METER >> 1;

export function setOffTrapsUnder(source: Impact): void {
  if (traps.count == 0) return;
  const ability = source.ability;
  const kinds =
    (ability.isFire() ? 1 << DamageKind.Fire : 0) | (ability.isBlast() ? 1 << DamageKind.Blast : 0);
  if (kinds == 0) return;
  const reach = ability.radius + TRAP_RADIUS;
  const startX = ability.line ? source.fromX : source.x;
  const startY = ability.line ? source.fromY : source.y;
  const left = firstWindowColumn(min(startX, source.x) - reach);
  const right = lastWindowColumn(max(startX, source.x) + reach);
  const bottom = lastWindowRow(max(startY, source.y) + reach);
  for (let row = firstWindowRow(min(startY, source.y) - reach); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const trap = traps.byCell[nodeAt(column, row)];
      if (trap != NONE && source.isWithin(defenders.x[trap], defenders.y[trap], reach))
        setOffTrap(trap, kinds);
    }
  }
}

/** `kinds` has a bit for each kind of damage that touches it. */
export function canBeSetOff(trap: i32, kinds: i32): bool {
  return (
    (traps.setOffBy[trap] & kinds) != 0 && traps.charges[trap] > 0 && clock.tick >= traps.setOffReadyAt[trap]
  );
}

export function setOffTrap(trap: i32, kinds: i32): void {
  if (!canBeSetOff(trap, kinds)) return;
  const ability = abilities.all[traps.setOffAbility[trap]];
  nextImpact.begin(ability, trap, Cause.Trap, defenders.x[trap], defenders.y[trap]);
  if (!addFuse()) return;
  nextImpact.emit(EventKind.Trap);
  spendCharges(trap, traps.setOffCharges[trap]);
  traps.setOffReadyAt[trap] = clock.tick + ability.cooldownTicks;
}
