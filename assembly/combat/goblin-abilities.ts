// Goblins' abilities. A body keeps no cooldown: each acts on its own beat of the clock.
import { Cause, DamageKind, Effect, EventKind, NONE } from "../abi";
import { truncate } from "../platform";
import { clock } from "../clock";
import { Activity, archetypeIdOf } from "../horde/body-state";
import { goblinsNear } from "../horde/nearby";
import { archetypeOf, hadComeToRest, isDoing, pool } from "../horde/pool";
import { barrierOf, defenders, isBarrier, isHero } from "../world/defenders";
import { Ability, abilities } from "./abilities";
import { damageGoblin, scaled, selfDestruct } from "./damage";
import { harmDefenders, helpGoblin, silenceStructures } from "./effects";
import { emit } from "./display-events";
import { restoreGoblin } from "./goblin-healing";
import { impact } from "./impact";
import { setOffTrapsUnder } from "./trap-triggers";
import { gatherReached } from "./targeting";

/** Lands a blow if the body's beat has come. */
export function attack(body: i32, defender: i32): void {
  const archetype = archetypeOf(body);
  const strike = abilities.all[archetype.strike];
  if (archetype.diesOnStrike) selfDestruct(body, creditedFor(defender));
  else if (!isGoblinAbilityDue(body, strike)) return;
  beginImpact(body, strike, defender);
  // A blow on a structure lands where the goblin stands, which may be far from its centre.
  if (isHero(defender)) landOn(defender);
  applyAbility(body, defender);
}

export function shoot(body: i32, defender: i32): void {
  const shot = abilities.all[archetypeOf(body).shot];
  beginImpact(body, shot, defender);
  landOn(defender);
  impact.emit(EventKind.Shot);
  applyAbility(body, defender);
}

export function pulseAura(body: i32): void {
  const aura = abilities.all[archetypeOf(body).aura];
  // In a jam, haste would move nobody.
  if (hadComeToRest(body) && aura.onlyHastens()) return;
  beginImpact(body, aura, NONE);
  emit(EventKind.Aura, NONE, impact.archetype, impact.x, impact.y, impact.x, impact.y, aura.radius, 0);
  applyAbility(body, NONE);
}

export function isGoblinAbilityDue(body: i32, ability: Ability): bool {
  return (clock.tick + pool.bodies.slot[body]) % ability.cooldownTicks == 0;
}

/** A barrier has no tally of its own. */
function creditedFor(target: i32): i32 {
  return isBarrier(target) ? target - barrierOf(0) : target;
}

function beginImpact(body: i32, ability: Ability, target: i32): void {
  impact.begin(ability, creditedFor(target), Cause.Goblin, pool.bodies.x[body], pool.bodies.y[body]);
  impact.archetype = archetypeIdOf(pool.bodies.state[body]);
}

function landOn(defender: i32): void {
  impact.x = defenders.x[defender];
  impact.y = defenders.y[defender];
}

function applyAbility(body: i32, target: i32): void {
  const ability = impact.ability;
  if (ability.harmsDefenders()) {
    const bonus = pool.empowerment.strongest(pool.bodies.slot[body], 0);
    harmDefenders(target, scaled(ability.effects[Effect.Damage], 100 + bonus));
  }
  if (ability.has(Effect.Silence)) silenceStructures(target);
  setOffTrapsUnder(impact);
  if (ability.radius > 0 && ability.isBlast()) {
    impact.emit(EventKind.Blast);
    if (target != NONE) setOffExplosiveGoblins();
  }
  if (!ability.helpsGoblins()) return;
  if (ability.radius == 0) return helpGoblin(ability, body);
  gatherReached(ability, impact.x, impact.y);
  for (let index = 0; index < goblinsNear.count; index++) helpGoblin(ability, goblinsNear.bodies[index]);
  if (ability.has(Effect.Feed) && goblinsNear.count > 1 && !isDoing(body, Activity.Dead)) {
    const fed = (ability.effects[Effect.Feed] as f64) * ((goblinsNear.count - 1) as f64);
    restoreGoblin(body, truncate(Math.min(fed, archetypeOf(body).maxHp as f64)));
  }
}

function setOffExplosiveGoblins(): void {
  gatherReached(impact.ability, impact.x, impact.y);
  for (let index = 0; index < goblinsNear.count; index++) {
    const body = goblinsNear.bodies[index];
    if (archetypeOf(body).explosive) damageGoblin(impact.defender, Cause.Goblin, body, 1, DamageKind.Blast);
  }
}
