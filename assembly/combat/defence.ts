// The village's turn: heroes, towers and buildings use their abilities.
import { Effect, EventKind, HeroActivity, NONE } from "../abi";
import { clock } from "../clock";
import { goblinsNear } from "../horde/nearby";
import { pool } from "../horde/pool";
import { defendersNear } from "../village/nearby";
import { defenders, isStanding } from "../world/defenders";
import { heroes } from "../village/heroes";
import { structures } from "../village/structures";
import { Ability, abilities } from "./abilities";
import { harmGoblin, helpDefender, wouldHelp } from "./effects";
import { emit } from "./events";
import { aim, gatherReached } from "./targeting";

/** A defender that has found nothing to do looks again only this often. */
const WATCH_TICKS = 4;

export function defend(): void {
  for (let hero = 0; hero < defenders.heroCount; hero++) if (isStanding(hero)) fight(hero);
  for (let index = 0; index < structures.activeCount; index++) {
    const structure = structures.active[index];
    if (isStanding(structure)) useAbility(structure);
  }
}

function fight(hero: i32): void {
  const special = heroes.special[hero];
  if (special != NONE && isAlert(hero, heroes.specialReadyAt[hero])) {
    useSpecial(hero, abilities.all[special].minTargets);
  }
  useAbility(hero);
  const engaged = defenders.readyAt[hero] > clock.tick;
  if (engaged && heroes.activity[hero] == HeroActivity.Idle) heroes.activity[hero] = HeroActivity.Fighting;
}

function isAlert(defender: i32, readyAt: i32): bool {
  return clock.tick == readyAt || (clock.tick > readyAt && (clock.tick + defender) % WATCH_TICKS == 0);
}

function useAbility(defender: i32): void {
  if (defenders.ability[defender] == NONE || !isAlert(defender, defenders.readyAt[defender])) return;
  const ability = abilities.all[defenders.ability[defender]];
  const kind = ability.range > 0 ? EventKind.Attack : EventKind.Aura;
  if (applyAbility(defender, ability, ability.minTargets, kind)) {
    defenders.readyAt[defender] = clock.tick + ability.cooldownTicks;
  }
}

/** Says whether it fired: it holds back unless it would affect `minTargets`. */
export function useSpecial(hero: i32, minTargets: i32): bool {
  const special = abilities.all[heroes.special[hero]];
  if (!applyAbility(hero, special, minTargets, EventKind.Special)) return false;
  heroes.specialReadyAt[hero] = clock.tick + special.cooldownTicks;
  return true;
}

function applyAbility(defender: i32, ability: Ability, minTargets: i32, kind: EventKind): bool {
  const target = ability.range > 0 ? aim(defender, ability) : NONE;
  if (ability.range > 0 && target == NONE) return false;
  const x = target == NONE ? defenders.x[defender] : pool.bodies.x[target];
  const y = target == NONE ? defenders.y[defender] : pool.bodies.y[target];
  gatherFoes(ability, target, x, y);
  gatherFriends(ability, defender, x, y);
  if (goblinsNear.count + countHelped(ability) < minTargets) return false;

  const damage = ability.effects[Effect.Damage];
  emit(kind, defender, NONE, defenders.x[defender], defenders.y[defender], x, y, ability.radius, damage);
  for (let index = 0; index < goblinsNear.count; index++)
    harmGoblin(ability, defender, goblinsNear.bodies[index]);
  for (let index = 0; index < defendersNear.count; index++)
    helpDefender(ability, defender, defendersNear.ids[index]);
  return true;
}

function gatherFoes(ability: Ability, target: i32, x: i32, y: i32): void {
  goblinsNear.count = 0;
  if (!ability.harms()) return;
  if (ability.radius > 0) gatherReached(ability, x, y);
  else if (target != NONE) goblinsNear.bodies[goblinsNear.count++] = target;
}

function gatherFriends(ability: Ability, bearer: i32, x: i32, y: i32): void {
  defendersNear.begin(ability.radius == 0 ? bearer : NONE);
  if (ability.radius == 0) return;
  if (ability.helpsLiving()) defendersNear.addHeroes(x, y, ability.radius);
  if (ability.has(Effect.Mend) || ability.has(Effect.Empower))
    defendersNear.addStructures(x, y, ability.radius, true);
}

function countHelped(ability: Ability): i32 {
  let helped = 0;
  for (let index = 0; index < defendersNear.count; index++)
    if (wouldHelp(ability, defendersNear.ids[index])) helped++;
  return helped;
}
