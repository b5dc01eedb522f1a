// Delivers `impact`: finds whom it reaches, then lands it now or leaves it among the areas.
import { AreaField, AreaKind, Cause, Effect, EventKind, METER, NONE, Trigger } from "../abi";
import { lengthOf } from "../arithmetic";
import { clock } from "../clock";
import { Activity } from "../horde/body-state";
import { goblinsNear } from "../horde/nearby";
import { isDoing, pool } from "../horde/pool";
import { defendersNear } from "../village/nearby-defenders";
import { barrierOf, defenders } from "../world/defenders";
import { addArea, areaKindOf, areas, loadArea } from "./areas";
import { reactToAttack } from "./attack-reactions";
import { scaled } from "./damage";
import { harmDefenders, harmGoblin, helpDefender, helpGoblin, silenceStructures, wouldHelp } from "./effects";
import { impact } from "./impact";
import { reactions } from "./reactions";
import { setOffTrapsUnder } from "./trap-triggers";
import { gatherGoblins, filterToReached } from "./targeting";

/** Lists whom it would reach, and returns how many of them it would affect. Without a radius it reaches `target`. */
export function gatherImpact(target: i32): i32 {
  const ability = impact.ability;
  goblinsNear.count = 0;
  if (ability.harmsGoblins() || impact.cause == Cause.Goblin) {
    if (ability.radius > 0) gatherInRadius();
    else if (target != NONE) goblinsNear.bodies[goblinsNear.count++] = target;
  }
  return goblinsNear.count + gatherFriends();
}

function gatherInRadius(): void {
  const ability = impact.ability;
  const groundOnly = ability.missesFliers() || impact.cause == Cause.Trap;
  if (!ability.line) {
    gatherGoblins(impact.x, impact.y, ability.radius, groundOnly);
    return filterToReached(ability, impact.x, impact.y);
  }
  const halfX = (impact.x - impact.fromX) >> 1;
  const halfY = (impact.y - impact.fromY) >> 1;
  const reach = lengthOf(halfX, halfY) + ability.radius + METER;
  gatherGoblins(impact.fromX + halfX, impact.fromY + halfY, reach, groundOnly);
  let kept = 0;
  for (let index = 0; index < goblinsNear.count; index++) {
    const body = goblinsNear.bodies[index];
    if (impact.isWithin(pool.bodies.x[body], pool.bodies.y[body], ability.radius))
      goblinsNear.bodies[kept++] = body;
  }
  goblinsNear.count = kept;
  filterToReached(ability, impact.fromX, impact.fromY);
}

function gatherFriends(): i32 {
  const ability = impact.ability;
  defendersNear.begin(NONE);
  if (impact.cause == Cause.Goblin) return 0;
  if (ability.radius == 0) defendersNear.begin(impact.defender);
  else {
    if (ability.helpsLiving()) defendersNear.addHeroes(impact.x, impact.y, ability.radius);
    if (ability.has(Effect.Mend) || ability.has(Effect.Empower))
      defendersNear.addStructures(impact.x, impact.y, ability.radius, true);
  }
  let helped = 0;
  for (let index = 0; index < defendersNear.count; index++)
    if (wouldHelp(ability, defendersNear.ids[index])) helped++;
  return helped;
}

/** Call after `gatherImpact`. */
export function deliverImpact(): void {
  const ability = impact.ability;
  if (ability.radius > 0 && ability.delayTicks > 0 && addArea(impact, ability.delayTicks)) return;
  landImpact();
  if (ability.radius > 0 && ability.lingerTicks > 0) addArea(impact, 0);
}

/** Call after `gatherImpact`. */
export function landImpact(): void {
  const ability = impact.ability;
  const byGoblin = impact.cause == Cause.Goblin;
  const bonus = byGoblin ? 0 : defenders.empowerment.strongest(impact.defender, 0);
  const damage = scaled(ability.effects[Effect.Damage], 100 + bonus);
  if (ability.radius > 0 && ability.isBlast()) impact.emit(EventKind.Blast);
  // Nothing else would show a burst that neither explodes nor stays.
  else if (impact.cause == Cause.Reaction && ability.lingerTicks == 0) impact.emit(EventKind.Aura);
  if (ability.has(Effect.Rout)) impact.emit(EventKind.Rout);
  const isAttack = !byGoblin && impact.cause != Cause.Reaction && goblinsNear.count > 0;
  if (isAttack && reactions.awaits(Trigger.Attack)) reactToAttack();
  for (let index = 0; index < goblinsNear.count; index++) {
    const body = goblinsNear.bodies[index];
    harmGoblin(body, damage, bonus);
    if (byGoblin && !isDoing(body, Activity.Dead)) helpGoblin(ability, body);
  }
  for (let index = 0; index < defendersNear.count; index++)
    helpDefender(ability, impact.defender, defendersNear.ids[index]);
  if (byGoblin && ability.harmsVillage) harmDefenders(NONE, damage);
  if (byGoblin && ability.has(Effect.Silence)) silenceStructures(NONE);
  setOffTrapsUnder(impact);
}

/** Lands the areas whose time has come, and drops those that are over. */
export function updateAreas(): void {
  const rows = areas.rows;
  let kept = 0;
  for (let index = 0; index < areas.count; index++) {
    const row = index * AreaField.Count;
    if (!updateArea(row)) continue;
    const target = kept++ * AreaField.Count;
    if (target != row)
      for (let field = 0; field < AreaField.Count; field++) rows[target + field] = rows[row + field];
  }
  areas.count = kept;
}

/** Says whether it lasts. */
function updateArea(row: i32): bool {
  const rows = areas.rows;
  const lasts = clock.tick < rows[row + AreaField.EndsAt];
  if (rows[row + AreaField.Kind] == AreaKind.Barrier) {
    rows[row + AreaField.Hp] = defenders.hp[barrierOf(rows[row + AreaField.Defender])];
    if (rows[row + AreaField.Hp] == 0) return false;
  }
  if (
    clock.tick >= rows[row + AreaField.NextAt] &&
    (lasts || rows[row + AreaField.Kind] == AreaKind.Pending)
  ) {
    loadArea(row);
    rows[row + AreaField.Kind] = areaKindOf(impact);
    rows[row + AreaField.NextAt] = clock.tick + impact.ability.pulseTicks;
    gatherImpact(NONE);
    landImpact();
  }
  return lasts;
}
