// Structures on the land: raising them, and clearing their cells when they fall or are removed.
import { Limit, NONE, Role } from "../abi";
import { absolute } from "../arithmetic";
import { Ints, ints } from "../platform";
import { repriceStructure, routing } from "../routing/fields";
import { barrierOf, defenders, footprintLeft, footprintTop, initDefender } from "../world/defenders";
import { isBarrier, isStanding, setFootprint } from "../world/defenders";
import { nodeAt, nodeUnder } from "../world/grid";
import { land, updateLinksAround } from "../world/passability";

/** Routes notice damage each time a structure loses another quarter of its hit points. */
const PRICE_STEP_SHIFT = 2;

class Structures {
  /** Towers, and whatever else has an ability: the few that a tick must visit among thousands of walls. */
  active: Ints = ints(0);
  activeCount: i32 = 0;
  objectives: Ints = ints(0);
  objectiveCount: i32 = 0;
  /** Ids of removed structures, to be used again. */
  vacated: Ints = ints(0);
  vacatedCount: i32 = 0;
}

export const structures = new Structures();

export function createStructures(): void {
  structures.active = ints(defenders.capacity);
  structures.objectives = ints(defenders.capacity);
  structures.vacated = ints(defenders.capacity);
}

export function clearStructures(): void {
  for (let id: i32 = Limit.Heroes; id < defenders.end; id++) if (isStanding(id)) cover(id, NONE);
  for (let hero = 0; hero < defenders.heroCount; hero++) {
    if (isStanding(barrierOf(hero))) vacate(barrierOf(hero));
    defenders.hp[barrierOf(hero)] = 0;
  }
  structures.activeCount = 0;
  structures.objectiveCount = 0;
  structures.vacatedCount = 0;
}

export function hasRoomForStructure(): bool {
  return structures.vacatedCount > 0 || defenders.end < defenders.capacity;
}

export function takeStructureId(): i32 {
  return structures.vacatedCount > 0 ? structures.vacated[--structures.vacatedCount] : defenders.end++;
}

export function releaseStructureId(id: i32): void {
  defenders.hp[id] = 0;
  defenders.strain[id] = 0;
  defenders.role[id] = Role.Vacant;
  structures.vacated[structures.vacatedCount++] = id;
}

/** Takes an id out of a list, in order, and returns the list's new length. */
export function removeFromIdList(ids: Ints, count: i32, id: i32): i32 {
  let kept = 0;
  for (let index = 0; index < count; index++) if (ids[index] != id) ids[kept++] = ids[index];
  return kept;
}

/** The cells must be free, or hold one bare wall for a tower to mount. */
export function createStructure(
  role: i32,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  hp: i32,
  maxHp: i32,
  ability: i32,
): i32 {
  const id = takeStructureId();
  initDefender(id, role, 0, 0, hp, maxHp, ability);
  setFootprint(id, left, top, width, height);
  if (role == Role.Tower || ability != NONE) structures.active[structures.activeCount++] = id;
  if (role == Role.Objective) structures.objectives[structures.objectiveCount++] = id;
  if (hp > 0) {
    const wall = land.occupant[nodeAt(left, top)];
    if (wall == NONE) cover(id, id);
    else defenders.mounted[wall] = id;
  }
  routing.stale = true;
  return id;
}

export function deleteStructure(id: i32): void {
  if (isStanding(id)) vacate(id);
  releaseStructureId(id);
  structures.activeCount = removeFromIdList(structures.active, structures.activeCount, id);
  structures.objectiveCount = removeFromIdList(structures.objectives, structures.objectiveCount, id);
  routing.stale = true;
}

/** Stands a fallen one-cell wall up again. Its cell must be free, or hold a tower for it to carry. */
export function rebuildWall(id: i32, hp: i32): void {
  defenders.mounted[id] = wallUnderTowerOrSelf(id);
  defenders.hp[id] = hp;
  defenders.pricedHp[id] = hp;
  cover(id, id);
  routing.stale = true;
}

/** `NONE` if none stands. */
export function nearestObjective(x: i32, y: i32): i32 {
  let nearest = NONE;
  let least = 0;
  for (let index = 0; index < structures.objectiveCount; index++) {
    const id = structures.objectives[index];
    const distance = absolute(defenders.x[id] - x) + absolute(defenders.y[id] - y);
    if (!isStanding(id) || (nearest != NONE && distance >= least)) continue;
    nearest = id;
    least = distance;
  }
  return nearest;
}

/** Call after a structure has lost hit points. */
export function afterStructureDamage(id: i32): void {
  const hp = defenders.hp[id];
  if (hp == 0) {
    vacate(id);
    defenders.strain[id] = 0;
  }
  if (defenders.role[id] == Role.Objective) return;
  if (hp > 0 && defenders.pricedHp[id] - hp < defenders.maxHp[id] >> PRICE_STEP_SHIFT) return;
  defenders.pricedHp[id] = hp;
  repriceStructure(id);
}

/** What takes the blows aimed at a standing structure: the wall that it is mounted on, or else itself. */
export function wallUnderTowerOrSelf(id: i32): i32 {
  return land.occupant[nodeUnder(defenders.x[id], defenders.y[id])];
}

/** A wall leaves its cell to the tower that it carried. */
function vacate(id: i32): void {
  const carrier = isBarrier(id) ? id : wallUnderTowerOrSelf(id);
  if (carrier == id) cover(id, defenders.mounted[id]);
  defenders.mounted[carrier] = NONE;
}

/** A barrier holds only some cells of its footprint, and the rest are left alone. */
function cover(id: i32, occupant: i32): void {
  const left = footprintLeft(id);
  const top = footprintTop(id);
  const width = defenders.width[id];
  const height = defenders.height[id];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const node = nodeAt(x, y);
      if (!isBarrier(id) || land.occupant[node] == id) land.occupant[node] = occupant;
    }
  }
  updateLinksAround(left, top, width, height);
}
