// Putting goblins into the world, by hand or through the queue, and hearing of their deaths.
import { Feature, Limit, Status } from "../abi";
import { within } from "../arithmetic";
import { deaths, hasRoomForDeaths } from "../combat/deaths";
import { features } from "../features";
import { archetypes } from "../horde/archetypes";
import { isFlying } from "../horde/body-state";
import { compactPool } from "../horde/compaction";
import { entrances, openEntrance } from "../horde/entrances";
import { addBody, pool } from "../horde/pool";
import { grid, nodeUnder } from "../world/grid";
import { isSolid } from "../world/passability";
import { isArchetype, isBetweenTicks, isPosition, isRectangle } from "./argument-checks";

/** Places a body whether or not there is room, and returns its id. It joins the fight on the next tick. */
export function spawn(archetype: i32, x: i32, y: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isArchetype(archetype) || !isPosition(x, y)) return Status.BadArgument;
  if (isSolid(nodeUnder(x, y)) && !isFlying(archetypes.all[archetype].state)) return Status.Blocked;
  if (pool.count == pool.capacity) compactPool();
  if (pool.count == pool.capacity || !hasRoomForDeaths()) return Status.Full;
  return addBody(archetype, x, y);
}

/** Queued bodies leave in seeded random order. */
export function enqueue(archetype: i32, count: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isArchetype(archetype) || count < 0) return Status.BadArgument;
  if (count > Limit.Queued - entrances.queued) return Status.Full;
  archetypes.all[archetype].queued += count;
  entrances.queued += count;
  return Status.Ok;
}

/** A rectangle of cells. Queued bodies enter where it is open, has a route to a goal, and has room. */
export function addEntrance(left: i32, top: i32, width: i32, height: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!isRectangle(left, top, width, height, grid.width, grid.height)) return Status.BadArgument;
  if (entrances.count == Limit.Entrances) return Status.Full;
  openEntrance(left, top, width, height);
  return Status.Ok;
}

/** Up to `bodies` leave the queue every `everyTicks`; one each tick until this is called. */
export function setCadence(bodies: i32, everyTicks: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  if (!within(bodies, 1, Limit.Bodies) || !within(everyTicks, 1, Limit.CooldownTicks))
    return Status.BadArgument;
  entrances.bodiesPerBatch = bodies;
  entrances.batchTicks = everyTicks;
  return Status.Ok;
}

/**
 * Returns how many bodies have died or fled since the last call. They are in `Column.Deaths`, oldest first, until the
 * world next changes. It needs `Feature.Deaths`. None is ever dropped: while more than `maxBodies` wait to be taken,
 * `tick` and `spawn` answer `Full`.
 */
export function takeDeaths(): i32 {
  if (!isBetweenTicks() || !features.has(Feature.Deaths)) return Status.WrongOrder;
  const count = deaths.count;
  deaths.count = 0;
  return count;
}
