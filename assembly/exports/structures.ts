// Building and unbuilding.
import { METER_SHIFT, NONE, Role, Status, UNBREAKABLE } from "../abi";
import { within } from "../arithmetic";
import { clearDefenderTally } from "../combat/tallies";
import { isFlying } from "../horde/body-state";
import { compactPool } from "../horde/compaction";
import { pool } from "../horde/pool";
import { forgetPaths, stopHero } from "../village/heroes";
import { createStructure, deleteStructure, hasRoomForStructure } from "../village/structures";
import { deleteTrap, trapAt } from "../village/traps";
import { defenders, isHero, isStanding, isUnbreakable } from "../world/defenders";
import { grid, inWindow, nodeAt } from "../world/grid";
import { BLOCKED, land } from "../world/passability";
import { isAbilityOrNone, isBetweenTicks, isHeroId, isHp, isRectangle } from "./argument-checks";
import { isStructureId, isTrapId } from "./argument-checks";

/**
 * Takes a rectangle of cells in the window, and returns a defender id. A tower is one cell, and may share it
 * with a one-cell wall added before. With no `hp` it is a ruin, which blocks nothing. `ability` may be `NONE`.
 */
export function addStructure(
  role: i32,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  hp: i32,
  maxHp: i32,
  ability: i32,
): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid =
    within(role, Role.Wall, Role.Objective) &&
    isRectangle(left, top, width, height, grid.width, grid.height) &&
    inWindow(left, top) &&
    inWindow(left + width - 1, top + height - 1) &&
    (role != Role.Tower || width * height == 1) &&
    (maxHp == UNBREAKABLE ? hp == maxHp : isHp(maxHp) && within(hp, 0, maxHp)) &&
    isAbilityOrNone(ability);
  if (!valid) return Status.BadArgument;
  if (!hasRoomForStructure()) return Status.Full;
  const site = hp > 0 ? checkSite(role, left, top, width, height) : Status.Ok;
  if (site != Status.Ok) return site;

  const id = createStructure(role, left, top, width, height, hp, maxHp, ability);
  clearDefenderTally(id);
  forgetPaths();
  return id;
}

function checkSite(role: i32, left: i32, top: i32, width: i32, height: i32): Status {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const node = nodeAt(x, y);
      if (land.ground[node] == BLOCKED) return Status.Blocked;
      if (trapAt(node) != NONE) return Status.Occupied;
      const occupant = land.occupant[node];
      if (occupant != NONE && !(role == Role.Tower && isBareWall(occupant))) return Status.Occupied;
    }
  }
  for (let hero = 0; hero < defenders.heroCount && role != Role.Gate; hero++)
    if (isInside(defenders.x[hero], defenders.y[hero], left, top, width, height)) return Status.Occupied;
  compactPool();
  const bodies = pool.bodies;
  for (let body = 0; body < pool.count; body++) {
    const inside = isInside(bodies.x[body], bodies.y[body], left, top, width, height);
    if (inside && !isFlying(bodies.state[body])) return Status.Occupied;
  }
  return Status.Ok;
}

function isBareWall(id: i32): bool {
  const oneCell = defenders.width[id] * defenders.height[id] == 1;
  return defenders.role[id] == Role.Wall && oneCell && defenders.mounted[id] == NONE;
}

function isInside(x: i32, y: i32, left: i32, top: i32, width: i32, height: i32): bool {
  return within((x >> METER_SHIFT) - left, 0, width - 1) && within((y >> METER_SHIFT) - top, 0, height - 1);
}

/** It removes a trap too. Its id may be given to a later structure. A tower that it carried stays. */
export function removeStructure(id: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isStructureId(id)) return Status.BadArgument;
  if (isTrapId(id)) deleteTrap(id);
  else deleteStructure(id);
  return Status.Ok;
}

/** Heals or revives a hero, or mends a structure that still stands. */
export function setHp(id: i32, hp: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isHeroId(id) && !isStructureId(id)) return Status.BadArgument;
  if (isUnbreakable(id) || !within(hp, 1, defenders.maxHp[id])) return Status.BadArgument;
  const wasDown = !isStanding(id);
  if (wasDown && !isHero(id)) return Status.Downed;
  defenders.hp[id] = hp;
  if (wasDown) stopHero(id);
  return Status.Ok;
}
