// Powers, heroes and towers draw goblins off their routes.
// The search runs from the few defenders, not the many bodies.
import { AreaField, AreaKind, Cause, Effect, METER, METER_SHIFT, NONE, Role } from "../abi";
import { absolute, lengthOf, pairX, pairY, percentOf, squared } from "../arithmetic";
import { archetypes } from "../horde/archetypes";
import { Activity, HAS_LEASH, RESTING, isFlying, speedOf } from "../horde/body-state";
import { goblinsNearDefender } from "../horde/nearby";
import { archetypeOf, isDoing, pool, setActivity } from "../horde/pool";
import { driveToward } from "../horde/steering";
import { max } from "../platform";
import { heroes, isLeaderless } from "../village/heroes";
import { wallUnderTowerOrSelf, structures } from "../village/structures";
import { defenders, isHero, isStanding, isUnbreakable } from "../world/defenders";
import { nodeAt } from "../world/grid";
import { isInSight } from "../world/line-of-sight";
import { land } from "../world/passability";
import { abilities } from "./abilities";
import { areas, loadArea } from "./areas";
import { attack } from "./goblin-abilities";
import { impact } from "./impact";

/** Even standing still uses up the leash, so no fight can hold a goblin for ever. */
const LEAST_CHASE = METER >> 6;

export function followLures(): void {
  for (let index = 0; index < areas.count; index++) drawToArea(index * AreaField.Count);
  let heroLure = 0;
  let towerLure = 0;
  for (let id = 0; id < archetypes.defined; id++) {
    const archetype = archetypes.all[id];
    heroLure = max(heroLure, archetype.heroLure);
    towerLure = max(towerLure, archetype.towerLure);
  }
  for (let hero = 0; hero < defenders.heroCount; hero++) lure(hero, heroLure);
  for (let index = 0; index < structures.activeCount; index++) {
    const structure = structures.active[index];
    if (defenders.role[structure] == Role.Tower) lure(structure, towerLure);
  }
}

function drawToArea(row: i32): void {
  if (
    areas.rows[row + AreaField.Cause] != Cause.Power ||
    areas.rows[row + AreaField.Kind] == AreaKind.Pending
  )
    return;
  loadArea(row);
  if (!impact.ability.has(Effect.Lure)) return;
  const x = impact.x;
  const y = impact.y;
  goblinsNearDefender.gatherTargets(x, y, impact.ability.radius, impact.ability.missesFliers());
  for (let index = 0; index < goblinsNearDefender.count; index++) {
    const body = goblinsNearDefender.bodies[index];
    if (!isDoing(body, Activity.Advance) || archetypeOf(body).leader) continue;
    setActivity(body, Activity.Chase);
    driveToward(body, x, y);
    const ahead = structureAhead(body);
    if (ahead != NONE && !isUnbreakable(ahead)) attack(body, ahead);
  }
}

/** What stands in the next cell along the greater part of a walker's drive, or `NONE`. */
function structureAhead(body: i32): i32 {
  if (isFlying(pool.bodies.state[body])) return NONE;
  const dx = pairX(pool.drive[body]);
  const dy = pairY(pool.drive[body]);
  const column = pool.bodies.x[body] >> METER_SHIFT;
  const row = pool.bodies.y[body] >> METER_SHIFT;
  if (absolute(dx) > absolute(dy)) return land.occupant[nodeAt(column + (dx < 0 ? -1 : 1), row)];
  return land.occupant[nodeAt(column, row + (dy < 0 ? -1 : 1))];
}

/** It passes over those that rest or are held up, who could not come. */
function lure(defender: i32, radius: i32): void {
  if (!isStanding(defender) || radius == 0) return;
  goblinsNearDefender.gatherMarked(
    defenders.x[defender],
    defenders.y[defender],
    radius,
    HAS_LEASH | RESTING,
    HAS_LEASH,
  );
  for (let index = 0; index < goblinsNearDefender.count && isStanding(defender); index++) {
    const body = goblinsNearDefender.bodies[index];
    const archetype = archetypeOf(body);
    const range = lureLength(isHero(defender) ? archetype.heroLure : archetype.towerLure);
    if (range == 0 || !isDoing(body, Activity.Advance)) continue;
    const inReach = isInReach(body, defender);
    if ((inReach || !isHeldUp(body)) && sees(body, defender, range)) chase(body, defender, inReach);
  }
}

/** Call after every other attack: a hero who is only passed by must not keep a goblin from a wall. */
export function strikePassingHeroes(): void {
  let reach = 0;
  for (let id = 0; id < archetypes.defined; id++) {
    reach = max(reach, abilities.all[archetypes.all[id].strike].range);
  }
  for (let hero = 0; hero < defenders.heroCount; hero++) strikeInPassing(hero, reach);
}

function strikeInPassing(hero: i32, radius: i32): void {
  if (!isStanding(hero)) return;
  goblinsNearDefender.gather(defenders.x[hero], defenders.y[hero], radius);
  for (let index = 0; index < goblinsNearDefender.count && isStanding(hero); index++) {
    const body = goblinsNearDefender.bodies[index];
    if (!isDoing(body, Activity.Advance) || !sees(body, hero, reachOf(body))) continue;
    setActivity(body, Activity.Attack);
    attack(body, hero);
  }
}

export function spendLeash(body: i32): void {
  const slot = pool.bodies.slot[body];
  const velocity = pool.bodies.velocity[body];
  pool.chased[slot] += max(lengthOf(pairX(velocity), pairY(velocity)), LEAST_CHASE);
  if (pool.chased[slot] >= lureLength(archetypeOf(body).leash)) pool.bodies.state[body] &= ~HAS_LEASH;
}

function chase(body: i32, defender: i32, inReach: bool): void {
  spendLeash(body);
  setActivity(body, Activity.Chase);
  if (!inReach) return driveToward(body, defenders.x[defender], defenders.y[defender]);
  pool.drive[body] = 0;
  attack(body, strikesDirectly(body, defender) ? defender : wallUnderTowerOrSelf(defender));
}

function strikesDirectly(body: i32, defender: i32): bool {
  return isHero(defender) || isFlying(pool.bodies.state[body]);
}

function isInReach(body: i32, defender: i32): bool {
  return strikesDirectly(body, defender) ? isWithin(body, defender, reachOf(body)) : isBeside(body, defender);
}

/** Its last step was under a quarter of its speed. */
function isHeldUp(body: i32): bool {
  const velocity = pool.bodies.velocity[body];
  return absolute(pairX(velocity)) + absolute(pairY(velocity)) < speedOf(pool.bodies.state[body]) >> 2;
}

/** With the leader down, the horde has eyes only for the objective. */
function lureLength(length: i32): i32 {
  return isLeaderless() ? percentOf(length, heroes.leaderlessLurePercent) : length;
}

function reachOf(body: i32): i32 {
  return abilities.all[archetypeOf(body).strike].range;
}

function isWithin(body: i32, defender: i32, range: i32): bool {
  const dx = defenders.x[defender] - pool.bodies.x[body];
  const dy = defenders.y[defender] - pool.bodies.y[body];
  return squared(dx, dy) <= squared(range, 0);
}

function sees(body: i32, defender: i32, range: i32): bool {
  if (!isWithin(body, defender, range)) return false;
  if (isFlying(pool.bodies.state[body])) return true;
  return isInSight(pool.bodies.x[body], pool.bodies.y[body], defenders.x[defender], defenders.y[defender]);
}

/** Whether a body's cell shares an edge with a tower's. */
function isBeside(body: i32, tower: i32): bool {
  const columns = absolute((pool.bodies.x[body] >> METER_SHIFT) - (defenders.x[tower] >> METER_SHIFT));
  const rows = absolute((pool.bodies.y[body] >> METER_SHIFT) - (defenders.y[tower] >> METER_SHIFT));
  return columns + rows == 1;
}
