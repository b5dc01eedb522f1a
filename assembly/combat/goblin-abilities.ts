// Goblins' abilities. A body keeps no cooldown: each acts on its own beat of the clock.
import { EventKind, NONE } from "../abi";
import { clock } from "../clock";
import { archetypeIdOf } from "../horde/body-state";
import { goblinsNear } from "../horde/nearby";
import { archetypeOf, pool } from "../horde/pool";
import { defendersNear } from "../village/nearby";
import { defenders, isHero } from "../world/defenders";
import { isInSight } from "../world/line-of-sight";
import { Ability, abilities } from "./abilities";
import { harmDefender, helpGoblin } from "./effects";
import { emit } from "./events";
import { gatherReached } from "./targeting";

/** Lands a blow if the body's beat has come. */
export function attack(body: i32, defender: i32): void {
  const strike = abilities.all[archetypeOf(body).strike];
  if (!isDue(body, strike)) return;
  // A blow on a structure lands where the goblin stands, which may be far from its centre.
  const x = isHero(defender) ? defenders.x[defender] : pool.bodies.x[body];
  const y = isHero(defender) ? defenders.y[defender] : pool.bodies.y[body];
  applyAbility(body, strike, defender, x, y);
}

export function pulseAura(body: i32): void {
  const aura = abilities.all[archetypeOf(body).aura];
  if (!isDue(body, aura)) return;
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  emit(EventKind.Aura, NONE, archetypeIdOf(pool.bodies.state[body]), x, y, x, y, aura.radius, 0);
  applyAbility(body, aura, NONE, x, y);
}

function isDue(body: i32, ability: Ability): bool {
  return (clock.tick + pool.bodies.slot[body]) % ability.cooldownTicks == 0;
}

function applyAbility(body: i32, ability: Ability, target: i32, x: i32, y: i32): void {
  if (ability.harms()) harmAround(body, ability, target, x, y);
  if (!ability.helpsLiving()) return;
  if (ability.radius == 0) return helpGoblin(ability, body);
  gatherReached(ability, x, y);
  for (let index = 0; index < goblinsNear.count; index++) helpGoblin(ability, goblinsNear.bodies[index]);
}

function harmAround(body: i32, ability: Ability, target: i32, x: i32, y: i32): void {
  defendersNear.begin(target);
  if (ability.radius > 0) {
    defendersNear.addHeroes(x, y, ability.radius);
    defendersNear.addStructures(x, y, ability.radius, false);
  }
  for (let index = 0; index < defendersNear.count; index++) {
    const defender = defendersNear.ids[index];
    const sheltered =
      ability.melee && defender != target && !isInSight(x, y, defenders.x[defender], defenders.y[defender]);
    if (!sheltered) harmDefender(ability, body, defender);
  }
}
