// Heroes and towers draw goblins off their routes. The search runs from the few defenders, not the many bodies.
import { METER, METER_SHIFT, Role } from "../abi";
import { lengthOf, magnitude, pairX, pairY, percentOf, squared } from "../arithmetic";
import { breeds } from "../horde/breeds";
import { Activity, HAS_LEASH } from "../horde/gait";
import { ANYONE, GoblinList } from "../horde/nearby";
import { breedOf, isDoing, pool, setActivity } from "../horde/pool";
import { driveToward } from "../horde/steering";
import { max } from "../platform";
import { defenders, isHero, isStanding } from "../village/defenders";
import { heroes, isLeaderless } from "../village/heroes";
import { shieldOf, structures } from "../village/structures";
import { inPlainSight } from "../world/sight";
import { abilities } from "./abilities";
import { attack } from "./strikes";

/** Even standing still uses up the leash, so no fight can hold a goblin for ever. */
const LEAST_CHASE = METER >> 6;

/** A list of its own, since the blows that it leads to gather bodies too. */
export const tempted = new GoblinList();

export function followLures(): void {
  let heroLure = 0;
  let towerLure = 0;
  for (let archetype = 0; archetype < breeds.defined; archetype++) {
    const breed = breeds.all[archetype];
    heroLure = max(heroLure, breed.heroLure);
    towerLure = max(towerLure, breed.towerLure);
  }
  for (let hero = 0; hero < defenders.heroCount; hero++) lure(hero, heroLure);
  for (let index = 0; index < structures.activeCount; index++) {
    const structure = structures.active[index];
    if (defenders.role[structure] == Role.Tower) lure(structure, towerLure);
  }
}

function lure(defender: i32, radius: i32): void {
  if (!isStanding(defender) || radius == 0) return;
  tempted.gather(defenders.x[defender], defenders.y[defender], radius, HAS_LEASH);
  for (let index = 0; index < tempted.count && isStanding(defender); index++) {
    const body = tempted.bodies[index];
    const breed = breedOf(body);
    const range = keenness(isHero(defender) ? breed.heroLure : breed.towerLure);
    if (range > 0 && isDoing(body, Activity.Advance) && sees(body, defender, range)) chase(body, defender);
  }
}

/** Call after every other attack: a hero who is only passed by must not keep a goblin from a wall. */
export function strikePassingHeroes(): void {
  let reach = 0;
  for (let archetype = 0; archetype < breeds.defined; archetype++) {
    reach = max(reach, abilities.all[breeds.all[archetype].strike].range);
  }
  for (let hero = 0; hero < defenders.heroCount; hero++) strikeInPassing(hero, reach);
}

function strikeInPassing(hero: i32, radius: i32): void {
  if (!isStanding(hero)) return;
  tempted.gather(defenders.x[hero], defenders.y[hero], radius, ANYONE);
  for (let index = 0; index < tempted.count && isStanding(hero); index++) {
    const body = tempted.bodies[index];
    if (!isDoing(body, Activity.Advance) || !sees(body, hero, reachOf(body))) continue;
    setActivity(body, Activity.Attack);
    attack(body, hero);
  }
}

function chase(body: i32, defender: i32): void {
  const slot = pool.bodies.slot[body];
  const velocity = pool.bodies.velocity[body];
  pool.chased[slot] += max(lengthOf(pairX(velocity), pairY(velocity)), LEAST_CHASE);
  if (pool.chased[slot] >= keenness(breedOf(body).leash)) pool.bodies.gait[body] &= ~HAS_LEASH;
  setActivity(body, Activity.Chase);

  const inReach = isHero(defender) ? isWithin(body, defender, reachOf(body)) : isBeside(body, defender);
  if (!inReach) return driveToward(body, defenders.x[defender], defenders.y[defender]);
  pool.drive[body] = 0;
  attack(body, isHero(defender) ? defender : shieldOf(defender));
}

/** With the leader down, the horde has eyes only for the objective. */
function keenness(length: i32): i32 {
  return isLeaderless() ? percentOf(length, heroes.leaderlessLurePercent) : length;
}

function reachOf(body: i32): i32 {
  return abilities.all[breedOf(body).strike].range;
}

function isWithin(body: i32, defender: i32, range: i32): bool {
  const dx = defenders.x[defender] - pool.bodies.x[body];
  const dy = defenders.y[defender] - pool.bodies.y[body];
  return squared(dx, dy) <= squared(range, 0);
}

function sees(body: i32, defender: i32, range: i32): bool {
  if (!isWithin(body, defender, range)) return false;
  return inPlainSight(pool.bodies.x[body], pool.bodies.y[body], defenders.x[defender], defenders.y[defender]);
}

/** Whether a body's cell shares an edge with a tower's. */
function isBeside(body: i32, tower: i32): bool {
  const columns = magnitude((pool.bodies.x[body] >> METER_SHIFT) - (defenders.x[tower] >> METER_SHIFT));
  const rows = magnitude((pool.bodies.y[body] >> METER_SHIFT) - (defenders.y[tower] >> METER_SHIFT));
  return columns + rows == 1;
}
