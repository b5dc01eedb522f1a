// Goblins that shoot. One looks for a target on its turns, and on every tick once it has found one.
import { NONE, Role } from "../abi";
import { absolute, squared, within } from "../arithmetic";
import { archetypes } from "../horde/archetypes";
import { Activity, HAS_LEASH } from "../horde/body-state";
import { archetypeOf, pool, setActivity } from "../horde/pool";
import { Ints, ints, max, min } from "../platform";
import { structures } from "../village/structures";
import { defenders, isStanding } from "../world/defenders";
import { abilities } from "./abilities";
import { isGoblinAbilityDue, shoot } from "./goblin-abilities";
import { spendLeash } from "./lures";

/** This tick's standing heroes and towers, and the box that holds them all. */
class ShotTargets {
  ids: Ints = ints(0);
  count: i32 = 0;
  left: i32 = 0;
  top: i32 = 0;
  right: i32 = 0;
  bottom: i32 = 0;

  add(id: i32): void {
    if (!isStanding(id)) return;
    const first = this.count == 0;
    this.left = first ? defenders.x[id] : min(this.left, defenders.x[id]);
    this.right = first ? defenders.x[id] : max(this.right, defenders.x[id]);
    this.top = first ? defenders.y[id] : min(this.top, defenders.y[id]);
    this.bottom = first ? defenders.y[id] : max(this.bottom, defenders.y[id]);
    this.ids[this.count++] = id;
  }
}

const shotTargets = new ShotTargets();

export function createShotTargets(): void {
  shotTargets.ids = ints(defenders.capacity);
}

export function listShotTargets(): void {
  shotTargets.count = 0;
  if (!archetypes.anyShoots) return;
  for (let hero = 0; hero < defenders.heroCount; hero++) shotTargets.add(hero);
  for (let index = 0; index < structures.activeCount; index++)
    if (defenders.role[structures.active[index]] == Role.Tower) shotTargets.add(structures.active[index]);
}

/** It stands to shoot while its leash lasts, and afterwards shoots on the march. */
export function shootIfInRange(body: i32): void {
  const shot = abilities.all[archetypeOf(body).shot];
  const due = isGoblinAbilityDue(body, shot);
  const target = findTarget(pool.bodies.x[body], pool.bodies.y[body], shot.range, due);
  if (target == NONE) return;
  if ((pool.bodies.state[body] & HAS_LEASH) != 0) {
    spendLeash(body);
    pool.drive[body] = 0;
  }
  setActivity(body, Activity.Chase);
  if (due) shoot(body, target);
}

/** The nearest in range, or else any. */
function findTarget(x: i32, y: i32, range: i32, nearest: bool): i32 {
  const inBox =
    within(x, shotTargets.left - range, shotTargets.right + range) &&
    within(y, shotTargets.top - range, shotTargets.bottom + range);
  if (!inBox) return NONE;
  let target = NONE;
  let least = squared(range, 0) + 1;
  for (let index = 0; index < shotTargets.count; index++) {
    const id = shotTargets.ids[index];
    if (absolute(defenders.x[id] - x) > range) continue;
    const distance = squared(defenders.x[id] - x, defenders.y[id] - y);
    if (distance >= least || !isStanding(id)) continue;
    if (!nearest) return id;
    target = id;
    least = distance;
  }
  return target;
}
