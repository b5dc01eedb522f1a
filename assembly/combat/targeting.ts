// Which goblins a defender's ability picks out.
import { NONE, Priority } from "../abi";
import { squared } from "../arithmetic";
import { GoblinList, goblinsNear } from "../horde/nearby";
import { archetypeOf, pool } from "../horde/pool";
import { min } from "../platform";
import { defenders } from "../world/defenders";
import { isInSight } from "../world/line-of-sight";
import { Ability } from "./abilities";
import { charmHolds } from "./charms";
import { density } from "./crowd-density";

/** The nearest of the goblins in range that rank highest, or `NONE`. */
export function pickTarget(defender: i32, ability: Ability): i32 {
  const x = defenders.x[defender];
  const y = defenders.y[defender];
  gatherGoblins(x, y, ability.range, ability.missesFliers());
  let target = NONE;
  let bestRank = -1;
  let bestDistance = 0;
  for (let index = 0; index < goblinsNear.count; index++) {
    const body = goblinsNear.bodies[index];
    const rank = rankOf(body, ability.priority);
    const distance = distanceTo(body, x, y);
    if (rank < bestRank || (rank == bestRank && distance >= bestDistance)) continue;
    if (ability.melee && !isExposed(body, x, y)) continue;
    target = body;
    bestRank = rank;
    bestDistance = distance;
  }
  return target;
}

/** The goblin that a defender's ability lands on, or `NONE`. */
export function aim(defender: i32, ability: Ability): i32 {
  const nearest = pickTarget(defender, ability);
  const enough = min(ability.enoughTargets, ability.maxTargets);
  if (nearest == NONE || enough == 1) return nearest;
  const reached = countReached(ability, nearest);
  if (reached >= enough) return nearest;
  const x = defenders.x[defender];
  const y = defenders.y[defender];
  gatherGoblins(x, y, ability.range, ability.missesFliers());
  density.measure(goblinsNear, x, y, ability.range, ability.radius);
  const rank = rankOf(nearest, ability.priority);
  const preferred = betterTarget(defender, ability, nearest, reached, rank);
  if (rank == 0 || ability.minTargets == 1) return preferred;
  // A stray that ranks highest must not keep it from firing.
  const most = countReached(ability, preferred);
  return most >= ability.minTargets ? preferred : betterTarget(defender, ability, preferred, most, 0);
}

/** The goblin of at least this rank in the thickest crowd, if a hit on it beats the `reached` of `target`. */
function betterTarget(defender: i32, ability: Ability, target: i32, reached: i32, leastRank: i32): i32 {
  let best = target;
  let thickest = 0;
  for (let sample = 0; sample < density.sampleCount; sample++) {
    const body = density.samples[sample];
    const crowd = density.around(sample);
    if (crowd <= thickest || rankOf(body, ability.priority) < leastRank) continue;
    if (ability.melee && !isExposed(body, defenders.x[defender], defenders.y[defender])) continue;
    best = body;
    thickest = crowd;
  }
  return best != target && countReached(ability, best) > reached ? best : target;
}

function countReached(ability: Ability, target: i32): i32 {
  gatherReached(ability, pool.bodies.x[target], pool.bodies.y[target]);
  return goblinsNear.count;
}

/** Leaves in `goblinsNear` the goblins that an ability reaches when it lands on a spot. */
export function gatherReached(ability: Ability, x: i32, y: i32): void {
  gatherGoblins(x, y, ability.radius, ability.missesFliers());
  filterToReached(ability, x, y);
}

export function gatherGoblins(x: i32, y: i32, radius: i32, groundOnly: bool): void {
  goblinsNear.gatherTargets(x, y, radius, groundOnly);
}

/** Drops from `goblinsNear` those that are sheltered from a spot, or beyond the ability's count. */
export function filterToReached(ability: Ability, x: i32, y: i32): void {
  if (ability.melee) keepExposed(goblinsNear, x, y);
  if (goblinsNear.count > ability.maxTargets) keepNearest(goblinsNear, x, y, ability.maxTargets);
}

function rankOf(body: i32, priority: Priority): i32 {
  if (priority == Priority.Nearest) return 0;
  const archetype = archetypeOf(body);
  if (archetype.charms > 0 && charmHolds(archetype, pool.hp[pool.bodies.slot[body]])) return 0;
  if (priority == Priority.Dangerous) return archetype.danger;
  return archetype.wallDamagePercent > 100 ? 1 : 0;
}

function distanceTo(body: i32, x: i32, y: i32): i32 {
  return squared(pool.bodies.x[body] - x, pool.bodies.y[body] - y);
}

function isExposed(body: i32, x: i32, y: i32): bool {
  return isInSight(pool.bodies.x[body], pool.bodies.y[body], x, y);
}

function keepExposed(list: GoblinList, x: i32, y: i32): void {
  let kept = 0;
  for (let index = 0; index < list.count; index++)
    if (isExposed(list.bodies[index], x, y)) list.bodies[kept++] = list.bodies[index];
  list.count = kept;
}

/** Hoare's selection: partitions until the `wanted` nearest come first. */
function keepNearest(list: GoblinList, x: i32, y: i32, wanted: i32): void {
  const bodies = list.bodies;
  let first = 0;
  let last = list.count - 1;
  while (first < last) {
    const pivot = distanceTo(bodies[wanted], x, y);
    let low = first;
    let high = last;
    while (low <= high) {
      while (distanceTo(bodies[low], x, y) < pivot) low++;
      while (distanceTo(bodies[high], x, y) > pivot) high--;
      if (low > high) break;
      const swapped = bodies[low];
      bodies[low++] = bodies[high];
      bodies[high--] = swapped;
    }
    if (high < wanted) first = low;
    if (wanted < low) last = high;
  }
  list.count = wanted;
}
