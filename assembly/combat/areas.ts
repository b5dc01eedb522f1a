// Abilities that have yet to land, or that linger. Whatever an impact sets off waits here for a later tick,
// so a chain of blasts can be watched, and no impact begins inside another.
import { AreaField, AreaKind, Cause, Effect, Limit, NONE } from "../abi";
import { clock } from "../clock";
import { Ints, ints, max } from "../platform";
import { callerId, publicId } from "../world/defenders";
import { abilities } from "./abilities";
import { Impact, impact, nextImpact } from "./impact";

/** A power ends within its cooldown, so this much room always takes it. */
const KEPT_FOR_POWERS = 2 * Limit.Heroes;

class Areas {
  rows: Ints = ints(0);
  count: i32 = 0;
  nextId: i32 = 0;
}

export const areas = new Areas();

export function createAreas(): void {
  areas.rows = ints(Limit.Areas * AreaField.Count);
}

export function clearAreas(): void {
  areas.count = 0;
  areas.nextId = 0;
}

/** It first lands after this delay; with none, it has just landed. Says whether there was room. */
export function addArea(source: Impact, delayTicks: i32): bool {
  if (areas.count >= Limit.Areas - (source.cause == Cause.Power ? 0 : KEPT_FOR_POWERS)) return false;
  const ability = source.ability;
  const rows = areas.rows;
  const row = areas.count++ * AreaField.Count;
  const kind = areaKindOf(source);
  rows[row + AreaField.Id] = areas.nextId;
  rows[row + AreaField.Kind] = delayTicks > 0 && kind != AreaKind.Barrier ? AreaKind.Pending : kind;
  rows[row + AreaField.Defender] = publicId(source.defender);
  rows[row + AreaField.X] = source.x;
  rows[row + AreaField.Y] = source.y;
  rows[row + AreaField.FromX] = source.fromX;
  rows[row + AreaField.FromY] = source.fromY;
  rows[row + AreaField.Radius] = ability.radius;
  rows[row + AreaField.Line] = ability.line ? 1 : 0;
  rows[row + AreaField.EndsAt] = clock.tick + delayTicks + ability.lingerTicks;
  rows[row + AreaField.Hp] = kind == AreaKind.Barrier ? ability.effects[Effect.Barrier] : 0;
  rows[row + AreaField.NextAt] = clock.tick + (delayTicks > 0 ? delayTicks : ability.pulseTicks);
  rows[row + AreaField.Ability] = ability.id;
  rows[row + AreaField.Cause] = source.cause;
  rows[row + AreaField.Archetype] = source.archetype;
  areas.nextId = (areas.nextId + 1) & 0x7fffffff;
  return true;
}

/** Queues `nextImpact` for a later tick. */
export function addFuse(): bool {
  return addArea(nextImpact, max(nextImpact.ability.delayTicks, 1));
}

/** Makes `impact` that of the area whose row begins here. */
export function loadArea(row: i32): void {
  const rows = areas.rows;
  const ability = abilities.all[rows[row + AreaField.Ability]];
  const fromX = rows[row + AreaField.FromX];
  const fromY = rows[row + AreaField.FromY];
  const defender = rows[row + AreaField.Defender];
  impact.begin(ability, defender == NONE ? callerId() : defender, rows[row + AreaField.Cause], fromX, fromY);
  impact.archetype = rows[row + AreaField.Archetype];
  impact.x = rows[row + AreaField.X];
  impact.y = rows[row + AreaField.Y];
}

export function areaKindOf(source: Impact): AreaKind {
  const ability = source.ability;
  if (source.cause == Cause.Power && ability.has(Effect.Barrier)) return AreaKind.Barrier;
  if (source.cause == Cause.Power && ability.has(Effect.Lure)) return AreaKind.Lure;
  if (ability.isFire()) return AreaKind.Fire;
  return ability.has(Effect.Poison) ? AreaKind.Poison : AreaKind.Other;
}
