// Heroes and towers draw goblins off their routes. The search runs from the few defenders, not the many bodies.
import { METER, METER_SHIFT, Role } from "../abi";
import { lengthOf, magnitude, pairX, pairY, percentOf, squared } from "../arithmetic";
import { breeds } from "../horde/breeds";
import { Activity } from "../horde/gait";
import { Nearby } from "../horde/nearby";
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
export const tempted = new Nearby();

export function followLures(): void {
  let heroRadius = 0;
  let towerRadius = 0;
  for (let archetype = 0; archetype < breeds.defined; archetype++) {
    const breed = breeds.all[archetype];
    heroRadius = max(heroRadius, max(breed.heroLure, abilities.all[breed.strike].range));
    towerRadius = max(towerRadius, breed.towerLure);
  }
  for (let hero = 0; hero < defenders.heroCount; hero++) lure(hero, heroRadius);
  for (let index = 0; index < structures.activeCount && towerRadius > 0; index++) {
    const structure = structures.active[index];
    if (defenders.role[structure] == Role.Tower) lure(structure, towerRadius);
  }
}

function lure(defender: i32, radius: i32): void {
  if (!isStanding(defender)) return;
  tempted.gather(defenders.x[defender], defenders.y[defender], radius);
  for (let index = 0; index < tempted.count && isStanding(defender); index++) {
    const body = tempted.bodies[index];
    if (isDoing(body, Activity.Advance)) tempt(body, defender);
  }
}

function tempt(body: i32, defender: i32): void {
  const breed = breedOf(body);
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  const lureX = defenders.x[defender];
  const lureY = defenders.y[defender];
  const distance = squared(lureX - x, lureY - y);
  const range = keenness(isHero(defender) ? breed.heroLure : breed.towerLure);
  const slot = pool.bodies.slot[body];
  const lured = distance < squared(range, 0) && pool.chased[slot] < keenness(breed.leash);
  const inReach = isHero(defender)
    ? distance <= squared(abilities.all[breed.strike].range, 0)
    : lured && isBeside(x, y, defender);
  if (!(lured || inReach) || !inPlainSight(x, y, lureX, lureY)) return;

  setActivity(body, lured ? Activity.Chase : Activity.Attack);
  if (lured) {
    const velocity = pool.bodies.velocity[body];
    pool.chased[slot] += max(lengthOf(pairX(velocity), pairY(velocity)), LEAST_CHASE);
    if (inReach) pool.drive[body] = 0;
    else driveToward(body, lureX, lureY);
  }
  if (inReach) attack(body, isHero(defender) ? defender : shieldOf(defender));
}

/** With the leader down, the horde has eyes only for the objective. */
function keenness(length: i32): i32 {
  return isLeaderless() ? percentOf(length, heroes.leaderlessLurePercent) : length;
}

/** Whether a position's cell shares an edge with a tower's. */
function isBeside(x: i32, y: i32, tower: i32): bool {
  const columns = magnitude((x >> METER_SHIFT) - (defenders.x[tower] >> METER_SHIFT));
  const rows = magnitude((y >> METER_SHIFT) - (defenders.y[tower] >> METER_SHIFT));
  return columns + rows == 1;
}
