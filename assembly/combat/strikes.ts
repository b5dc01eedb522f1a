// Goblins' abilities. A body keeps no cooldown: each acts on its own beat of the clock.
import { EventKind, NONE } from "../abi";
import { clock } from "../clock";
import { archetypeOf } from "../horde/gait";
import { goblinsNear } from "../horde/nearby";
import { breedOf, pool } from "../horde/pool";
import { defendersNear } from "../village/nearby";
import { defenders, isHero } from "../village/defenders";
import { inPlainSight } from "../world/sight";
import { Ability, abilities } from "./abilities";
import { harmDefender, rallyGoblin } from "./effects";
import { show } from "./events";
import { gatherReached } from "./targeting";

/** Lands a blow if the body's beat has come. */
export function attack(body: i32, defender: i32): void {
  const strike = abilities.all[breedOf(body).strike];
  if (!isOnBeat(body, strike)) return;
  // A blow on a structure lands where the goblin stands, which may be far from its centre.
  const x = isHero(defender) ? defenders.x[defender] : pool.bodies.x[body];
  const y = isHero(defender) ? defenders.y[defender] : pool.bodies.y[body];
  unleash(body, strike, defender, x, y);
}

export function pulseAura(body: i32): void {
  const aura = abilities.all[breedOf(body).aura];
  if (!isOnBeat(body, aura)) return;
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  show(EventKind.Aura, NONE, archetypeOf(pool.bodies.gait[body]), x, y, x, y, aura.radius, 0);
  unleash(body, aura, NONE, x, y);
}

function isOnBeat(body: i32, ability: Ability): bool {
  return (clock.tick + pool.bodies.slot[body]) % ability.cooldownTicks == 0;
}

function unleash(body: i32, ability: Ability, target: i32, x: i32, y: i32): void {
  if (ability.harms()) harmAround(body, ability, target, x, y);
  if (!ability.rallies()) return;
  if (ability.radius == 0) return rallyGoblin(ability, body);
  gatherReached(ability, x, y);
  for (let index = 0; index < goblinsNear.count; index++) rallyGoblin(ability, goblinsNear.bodies[index]);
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
      ability.melee &&
      defender != target &&
      !inPlainSight(x, y, defenders.x[defender], defenders.y[defender]);
    if (!sheltered) harmDefender(ability, body, defender);
  }
}
