// Structures on the land: raising them, and clearing their cells when they fall or are removed.
import { Limit, METER_SHIFT, NONE, Role } from "../abi";
import { Ints, ints } from "../platform";
import { repriceStructure, routing } from "../routing/fields";
import { nodeAt, nodeUnder } from "../world/grid";
import { land, relinkAround } from "../world/land";
import { defenders, initDefender, footprintLeft, footprintTop, isStanding } from "../world/defenders";

/** Routes notice damage each time a structure loses another quarter of its hit points. */
const PRICE_STEP_SHIFT = 2;

class Structures {
  /** Towers, and whatever else has an ability: the few that a tick must visit among thousands of walls. */
  active: Ints = ints(0);
  activeCount: i32 = 0;
  /** Ids of removed structures, to be used again. */
  vacated: Ints = ints(0);
  vacatedCount: i32 = 0;
}

export const structures = new Structures();

export function createStructures(): void {
  structures.active = ints(defenders.capacity);
  structures.vacated = ints(defenders.capacity);
}

export function clearStructures(): void {
  for (let id: i32 = Limit.Heroes; id < defenders.end; id++) if (isStanding(id)) cover(id, NONE);
  structures.activeCount = 0;
  structures.vacatedCount = 0;
}

export function hasRoomForStructure(): bool {
  return structures.vacatedCount > 0 || defenders.end < defenders.capacity;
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
  const id = structures.vacatedCount > 0 ? structures.vacated[--structures.vacatedCount] : defenders.end++;
  const x = (2 * left + width) << (METER_SHIFT - 1);
  const y = (2 * top + height) << (METER_SHIFT - 1);
  initDefender(id, role, x, y, hp, maxHp, ability);
  defenders.width[id] = width;
  defenders.height[id] = height;
  if (role == Role.Tower || ability != NONE) structures.active[structures.activeCount++] = id;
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
  defenders.hp[id] = 0;
  defenders.role[id] = Role.Vacant;
  structures.vacated[structures.vacatedCount++] = id;
  let kept = 0;
  for (let index = 0; index < structures.activeCount; index++) {
    if (structures.active[index] != id) structures.active[kept++] = structures.active[index];
  }
  structures.activeCount = kept;
  routing.stale = true;
}

/** Call after a structure has lost hit points. */
export function afterStructureDamage(id: i32): void {
  const hp = defenders.hp[id];
  if (hp == 0) vacate(id);
  if (defenders.role[id] == Role.Objective) return;
  if (hp > 0 && defenders.pricedHp[id] - hp < defenders.maxHp[id] >> PRICE_STEP_SHIFT) return;
  defenders.pricedHp[id] = hp;
  repriceStructure(id);
}

/** What takes the blows aimed at a standing structure: the wall that it is mounted on, or else itself. */
export function carrierOrSelf(id: i32): i32 {
  return land.occupant[nodeUnder(defenders.x[id], defenders.y[id])];
}

/** A wall leaves its cell to the tower that it carried. */
function vacate(id: i32): void {
  const shield = carrierOrSelf(id);
  if (shield == id) cover(id, defenders.mounted[id]);
  defenders.mounted[shield] = NONE;
}

function cover(id: i32, occupant: i32): void {
  const left = footprintLeft(id);
  const top = footprintTop(id);
  const width = defenders.width[id];
  const height = defenders.height[id];
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) land.occupant[nodeAt(x, y)] = occupant;
  }
  relinkAround(left, top, width, height);
}
