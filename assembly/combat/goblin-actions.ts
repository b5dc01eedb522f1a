// What the goblins on the slow path do: pulse auras, attack structures and shoot.
import { METER_SHIFT, NONE, NO_ROUTE, ROUTE_METER, Role } from "../abi";
import { pairX, pairY } from "../arithmetic";
import { Archetype, archetypes, policyOf } from "../horde/archetypes";
import { Activity, RESTING, activityOf, archetypeIdOf, isFlying } from "../horde/body-state";
import { slowPath } from "../horde/chunks";
import { archetypeOf, hasStatus, isDoing, pool, setActivity } from "../horde/pool";
import { StatusByte } from "../horde/statuses";
import { lacksHeading } from "../horde/steering";
import { Ints, max, min } from "../platform";
import { routing } from "../routing/fields";
import { defenders, hasRole, isUnbreakable } from "../world/defenders";
import { DIRECTIONS, grid, nodeAt, nodeUnder, stepX, stepY } from "../world/grid";
import { NodeFlag, hasNodeFlag, isByStructure, land } from "../world/passability";
import { abilities } from "./abilities";
import { attack, isGoblinAbilityDue, pulseAura } from "./goblin-abilities";
import { shootIfInRange } from "./shooting";

/** A body is held up when it makes less than a quarter of its speed. */
const HELD_SHIFT = 2;
/** Being jostled forward for a tick or two does not restore a body's patience. */
const EXTRA_HELD_TICKS = 5;
const ANY_ROLE = -1;
const WALL_ROLES = (1 << Role.Wall) | (1 << Role.Gate);

/** It leaves on the slow path only those that are thrown or stand by a structure. */
export function assault(): void {
  const bodies = pool.bodies;
  let kept = 0;
  for (let index = 0; index < slowPath.count; index++) {
    const body = slowPath.bodies[index];
    const state = bodies.state[body];
    if (activityOf(state) == Activity.Dead) continue;
    const archetype = archetypes.all[archetypeIdOf(state)];
    if (archetype.aura != NONE && isGoblinAbilityDue(body, abilities.all[archetype.aura])) pulseAura(body);

    if (activityOf(state) == Activity.Chase) {
      if (hasStatus(body, StatusByte.Throw)) slowPath.bodies[kept++] = body;
      continue;
    }
    const node = nodeUnder(bodies.x[body], bodies.y[body]);
    if (isFlying(state)) {
      attackFromAbove(body, node);
    } else if ((state & RESTING) == 0 && isByStructure(node) && lacksHeading(state, node)) {
      slowPath.bodies[kept++] = body;
      attackIfBlocked(body, archetype, node);
    }
    if (archetype.shot != NONE && !isDoing(body, Activity.Dead)) shootIfInRange(body);
  }
  slowPath.count = kept;
}

function attackFromAbove(body: i32, node: i32): void {
  const below = land.occupant[node];
  if (below == NONE) return;
  const roles = archetypeOf(body).attacksOnSight;
  const tower = defenders.mounted[below];
  const target = tower != NONE && hasRole(tower, roles) ? tower : below;
  if (!hasRole(target, roles) || isUnbreakable(target)) return;
  // Over the objective it presses on to the middle, which leaves room for those behind.
  if (defenders.role[target] != Role.Objective) pool.drive[body] = 0;
  setActivity(body, Activity.Attack);
  attack(body, target);
}

function attackIfBlocked(body: i32, archetype: Archetype, node: i32): void {
  const search = routing.fields[policyOf(archetype.state)].search;
  const next = search.next[node];
  if (next == NONE) return;
  const impatient = isOutOfPatience(body, archetype.patienceTicks);

  let target = NONE;
  if (archetype.attacksOnSight != 0) {
    // A wall tempts it only as a short cut. Otherwise one straggler could gnaw along a wall's whole length.
    const shortCut = search.cost[node] - ROUTE_METER * (land.ground[node] as i32) - 1;
    target = weakestBeside(body, node, archetype.attacksOnSight, search.cost, shortCut);
    if (target != NONE) pool.drive[body] = 0;
  }
  if (target == NONE) target = land.occupant[next];
  if (target == NONE && impatient) target = weakestBeside(body, node, ANY_ROLE, search.cost, NO_ROUTE);
  if (target == NONE) return;
  setActivity(body, Activity.Attack);
  attack(body, target);
}

function isOutOfPatience(body: i32, patience: i32): bool {
  const drive = pool.drive[body];
  const velocity = pool.bodies.velocity[body];
  const progress = pairX(velocity) * pairX(drive) + pairY(velocity) * pairY(drive);
  const unhindered = pairX(drive) * pairX(drive) + pairY(drive) * pairY(drive);
  const slot = pool.bodies.slot[body];
  const before: i32 = pool.heldTicks[slot];
  const held =
    progress < unhindered >> HELD_SHIFT ? min(before + 1, patience + EXTRA_HELD_TICKS) : max(before - 1, 0);
  pool.heldTicks[slot] = held as u8;
  return held >= patience;
}

/**
 * Among the structures that share an edge with the body's cell, since a blow cannot pass a corner. A wall counts
 * only if the route on from it costs at most `dearestBeyondWall`.
 */
function weakestBeside(body: i32, node: i32, roles: i32, costs: Ints, dearestBeyondWall: i32): i32 {
  const occupants = land.occupant;
  const offsets = grid.cellOffsets;
  const atSeam = hasNodeFlag(node, NodeFlag.Seam);
  let weakest = NONE;
  for (let direction = 0; direction < DIRECTIONS; direction += 2) {
    const cell = atSeam ? nodeBeside(body, direction) : node + offsets[direction];
    const structure = occupants[cell];
    if (structure == NONE || !hasRole(structure, roles) || isUnbreakable(structure)) continue;
    if (hasRole(structure, WALL_ROLES) && costs[cell] > dearestBeyondWall) continue;
    if (weakest == NONE || defenders.hp[structure] < defenders.hp[weakest]) weakest = structure;
  }
  return weakest;
}

function nodeBeside(body: i32, direction: i32): i32 {
  const column = pool.bodies.x[body] >> METER_SHIFT;
  return nodeAt(column + stepX(direction), (pool.bodies.y[body] >> METER_SHIFT) + stepY(direction));
}
