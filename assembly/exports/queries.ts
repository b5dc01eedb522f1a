// Reading the world: counts by call, bulk data in place.
import { Column, Counter, METER, METER_SHIFT, Status } from "../abi";
import { lengthOf, within } from "../arithmetic";
import { clock } from "../clock";
import { areas } from "../combat/areas";
import { crush } from "../combat/crush";
import { deaths } from "../combat/deaths";
import { events } from "../combat/display-events";
import { fireMap } from "../combat/fire-map";
import { tallies } from "../combat/tallies";
import { archetypes } from "../horde/archetypes";
import { bodyRows } from "../horde/body-rows";
import { compactPool } from "../horde/compaction";
import { densityMap } from "../horde/density-map";
import { entrances } from "../horde/entrances";
import { goblinsNear } from "../horde/nearby";
import { listing } from "../horde/listing";
import { pool } from "../horde/pool";
import { selection } from "../horde/selection";
import { addressOf } from "../platform";
import { routing } from "../routing/fields";
import { heroPaths } from "../routing/hero-paths";
import { pieces } from "../simulation/snapshot-pieces";
import { stateHash } from "../simulation/state-hash";
import { heroes } from "../village/heroes";
import { traps } from "../village/traps";
import { defenders } from "../world/defenders";
import { grid } from "../world/grid";
import { land } from "../world/passability";
import { hasColumns, isBetweenTicks, isCreated, isRectangle } from "./argument-checks";

/** A longer side would overflow the distances that a search compares. */
const LONGEST_COUNTED_SIDE = 256;

/** Reads a `Counter`. */
export function counter(which: Counter): i32 {
  if (which == Counter.Tick) return clock.tick;
  if (which == Counter.Queued) return entrances.queued;
  if (which == Counter.Active) return pool.count - pool.emptiedRows;
  if (which == Counter.Killed) return tallies.killed;
  if (which == Counter.Breaches) return tallies.breaches;
  if (which == Counter.FirstBreachTick) return tallies.firstBreachTick;
  if (which == Counter.FirstBreachDefender) return tallies.firstBreachDefender;
  if (which == Counter.Events) return events.count;
  if (which == Counter.Archetypes) return archetypes.defined;
  if (which == Counter.Fled) return tallies.fled;
  if (which == Counter.Areas) return areas.count;
  if (which == Counter.ListedStatuses) return listing.allStatuses;
  if (which == Counter.Strained) return crush.loadedCount;
  if (which == Counter.Movements) return routing.defined;
  return Status.BadArgument;
}

/** A column's address in memory, or 0 if there is no such column or no world yet. */
export function column(which: Column): usize {
  if (!hasColumns()) return 0;
  if (isCreated() && within(which, Column.BodyX, Column.BodySlot)) compactPool();
  if (which == Column.Snapshot) return addressOf(pieces.piece);
  if (which == Column.Terrain) return addressOf(land.terrain);
  if (which == Column.BodyX) return addressOf(pool.bodies.x);
  if (which == Column.BodyY) return addressOf(pool.bodies.y);
  if (which == Column.BodyGait) return addressOf(pool.bodies.state);
  if (which == Column.BodySlot) return addressOf(pool.bodies.slot);
  if (which == Column.SlotId) return addressOf(pool.id);
  if (which == Column.DefenderRole) return addressOf(defenders.role);
  if (which == Column.DefenderX) return addressOf(defenders.x);
  if (which == Column.DefenderY) return addressOf(defenders.y);
  if (which == Column.DefenderHp) return addressOf(defenders.hp);
  if (which == Column.HeroActivity) return addressOf(heroes.activity);
  if (which == Column.HeroSpecialReadyAt) return addressOf(heroes.specialReadyAt);
  if (which == Column.Events) return addressOf(events.rows);
  if (which == Column.DefenderTallies) return addressOf(tallies.byDefender);
  if (which == Column.GoblinTallies) return addressOf(tallies.byArchetype);
  if (which == Column.DeathsByPlace) return addressOf(tallies.deathsByPlace);
  if (which == Column.DamageByPlace) return addressOf(tallies.damageByPlace);
  if (which == Column.Survey) return addressOf(heroPaths.search.cost);
  if (which == Column.DefenderStrain) return addressOf(defenders.strain);
  if (which == Column.Strained) return addressOf(crush.loaded);
  if (which == Column.DefenderReadyAt) return addressOf(defenders.readyAt);
  if (which == Column.DefenderSilencedUntil) return addressOf(defenders.silencedUntil);
  if (which == Column.TrapCharges) return addressOf(traps.charges);
  if (which == Column.HeroPowerReadyAt) return addressOf(heroes.powerReadyAt);
  if (which == Column.Areas) return addressOf(areas.rows);
  if (which == Column.Fires) return addressOf(fireMap.rows);
  if (which == Column.Selection) return addressOf(selection.bodies);
  if (which == Column.Density) return addressOf(densityMap.counts);
  if (which == Column.ListedTags) return addressOf(listing.tags);
  if (which == Column.ListedPlaces) return addressOf(listing.places);
  if (which == Column.ListedStatuses) return addressOf(listing.statuses);
  if (which == Column.CauseTallies) return addressOf(tallies.byCause);
  if (which == Column.CrushTally) return addressOf(tallies.crush);
  if (which == Column.SlotHp) return addressOf(pool.hp);
  if (which == Column.Found) return addressOf(bodyRows.rows);
  if (which == Column.Deaths) return addressOf(deaths.rows);
  return 0;
}

/** The goblins on foot in a rectangle of cells, up to 256 a side. One from `spawn` or `moveFound` counts from the next tick. Changes nothing. */
export function countWalkers(left: i32, top: i32, width: i32, height: i32): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  const valid = isRectangle(left, top, width, height, grid.width, grid.height);
  if (!valid || width > LONGEST_COUNTED_SIDE || height > LONGEST_COUNTED_SIDE) return Status.BadArgument;
  const halfWidth = width << (METER_SHIFT - 1);
  const halfHeight = height << (METER_SHIFT - 1);
  const radius = lengthOf(halfWidth, halfHeight) + (METER >> 3);
  goblinsNear.gatherLayer(left * METER + halfWidth, top * METER + halfHeight, radius, 0);
  let count = 0;
  for (let index = 0; index < goblinsNear.count; index++) {
    const body = goblinsNear.bodies[index];
    const column = (pool.bodies.x[body] >> METER_SHIFT) - left;
    if (within(column, 0, width - 1) && within((pool.bodies.y[body] >> METER_SHIFT) - top, 0, height - 1))
      count++;
  }
  return count;
}

/** Fills `Column.Fires`, and returns its count of rows. It does not change the battle. */
export function countFires(): i32 {
  if (!isBetweenTicks()) return Status.WrongOrder;
  compactPool();
  return fireMap.count();
}

/** Digests the battle and returns the low word of the hash. */
export function hashLow(): i32 {
  if (isCreated()) stateHash.take();
  return stateHash.low;
}

/** The high word of the hash that `hashLow` last took. */
export function hashHigh(): i32 {
  return stateHash.high;
}
