// Every hit since the last reset, summed by source, victim and place. Unlike events, nothing is dropped.
import { Cause, CauseTally, DefenderTally, GoblinTally, Limit, METER_SHIFT, NONE } from "../abi";
import { TALLY_TILE_METERS } from "../abi";
import { divideUp } from "../arithmetic";
import { clock } from "../clock";
import { archetypeIdOf } from "../horde/body-state";
import { pool } from "../horde/pool";
import { Totals, div, totals } from "../platform";
import { callerId, defenders, isWallOrGate } from "../world/defenders";
import { grid } from "../world/grid";

class Tallies {
  byDefender: Totals = totals(0);
  byArchetype: Totals = totals(Limit.Archetypes * GoblinTally.Count);
  byCause: Totals = totals(Cause.Count * CauseTally.Count);
  crush: Totals = totals(CauseTally.Count);
  deathsByPlace: Totals = totals(0);
  damageByPlace: Totals = totals(0);
  tilesPerRow: i32 = 0;
  killed: i32 = 0;
  fled: i32 = 0;
  breaches: i32 = 0;
  firstBreachTick: i32 = 0;
  firstBreachDefender: i32 = NONE;
}

export const tallies = new Tallies();

export function createTallies(): void {
  tallies.tilesPerRow = divideUp(grid.width, TALLY_TILE_METERS);
  const tiles = tallies.tilesPerRow * divideUp(grid.height, TALLY_TILE_METERS);
  tallies.byDefender = totals(defenders.role.length * DefenderTally.Count);
  tallies.deathsByPlace = totals(tiles);
  tallies.damageByPlace = totals(tiles);
}

export function clearTallies(): void {
  tallies.byDefender.fill(0, 0, defenders.end * DefenderTally.Count);
  clearDefenderTally(callerId());
  tallies.byArchetype.fill(0);
  tallies.deathsByPlace.fill(0);
  tallies.damageByPlace.fill(0);
  tallies.byCause.fill(0);
  tallies.crush.fill(0);
  tallies.killed = 0;
  tallies.fled = 0;
  tallies.breaches = 0;
  tallies.firstBreachTick = 0;
  tallies.firstBreachDefender = NONE;
}

export function clearDefenderTally(defender: i32): void {
  tallies.byDefender.fill(0, defender * DefenderTally.Count, (defender + 1) * DefenderTally.Count);
}

export function tallyHitOnGoblin(defender: i32, cause: Cause, body: i32, damage: i32, fatal: bool): void {
  const source = defender * DefenderTally.Count;
  const victim = archetypeIdOf(pool.bodies.state[body]) * GoblinTally.Count;
  tallies.byDefender[source + DefenderTally.DamageDealt] += damage as f64;
  tallies.byArchetype[victim + GoblinTally.DamageTaken] += damage as f64;
  tallies.byCause[cause * CauseTally.Count + CauseTally.Damage] += damage as f64;
  if (!fatal) return;
  tallies.byDefender[source + DefenderTally.Kills] += 1;
  tallies.byArchetype[victim + GoblinTally.Deaths] += 1;
  tallies.byCause[cause * CauseTally.Count + CauseTally.Kills] += 1;
  tallies.deathsByPlace[tileUnder(pool.bodies.x[body], pool.bodies.y[body])] += 1;
  tallies.killed++;
}

/** With `NONE` for the archetype, it is crush. */
export function tallyHitOnDefender(archetype: i32, defender: i32, damage: i32, fatal: bool): void {
  const crushed = archetype == NONE;
  const source = archetype * GoblinTally.Count + defenders.role[defender];
  if (crushed) tallies.crush[CauseTally.Damage] += damage as f64;
  else tallies.byArchetype[source + GoblinTally.DamageDealt] += damage as f64;
  tallies.byDefender[defender * DefenderTally.Count + DefenderTally.DamageTaken] += damage as f64;
  tallies.damageByPlace[tileUnder(defenders.x[defender], defenders.y[defender])] += damage as f64;
  if (!fatal) return;
  if (crushed) tallies.crush[CauseTally.Kills] += 1;
  else tallies.byArchetype[source + GoblinTally.Felled] += 1;
  if (isWallOrGate(defender) && tallies.breaches++ == 0) {
    tallies.firstBreachTick = clock.tick;
    tallies.firstBreachDefender = defender;
  }
}

function tileUnder(x: i32, y: i32): i32 {
  const row = div(y >> METER_SHIFT, TALLY_TILE_METERS);
  return row * tallies.tilesPerRow + div(x >> METER_SHIFT, TALLY_TILE_METERS);
}
