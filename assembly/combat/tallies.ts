// Every hit since the last reset, summed by source, victim and place. Unlike events, nothing is dropped.
import { DefenderTally, GoblinTally, Limit, METER_SHIFT, NONE, TALLY_TILE_METERS } from "../abi";
import { divideUp } from "../arithmetic";
import { clock } from "../clock";
import { Totals, div, totals } from "../platform";
import { defenders, isBarrier } from "../world/defenders";
import { grid } from "../world/grid";

class Tallies {
  byDefender: Totals = totals(0);
  byArchetype: Totals = totals(Limit.Archetypes * GoblinTally.Count);
  deathsByPlace: Totals = totals(0);
  damageByPlace: Totals = totals(0);
  tilesPerRow: i32 = 0;
  killed: i32 = 0;
  breaches: i32 = 0;
  firstBreachTick: i32 = 0;
  firstBreachDefender: i32 = NONE;
}

export const tallies = new Tallies();

export function createTallies(): void {
  tallies.tilesPerRow = divideUp(grid.width, TALLY_TILE_METERS);
  const tiles = tallies.tilesPerRow * divideUp(grid.height, TALLY_TILE_METERS);
  tallies.byDefender = totals(defenders.capacity * DefenderTally.Count);
  tallies.deathsByPlace = totals(tiles);
  tallies.damageByPlace = totals(tiles);
}

export function clearTallies(): void {
  tallies.byDefender.fill(0, 0, defenders.end * DefenderTally.Count);
  tallies.byArchetype.fill(0);
  tallies.deathsByPlace.fill(0);
  tallies.damageByPlace.fill(0);
  tallies.killed = 0;
  tallies.breaches = 0;
  tallies.firstBreachTick = 0;
  tallies.firstBreachDefender = NONE;
}

export function clearDefenderTally(defender: i32): void {
  tallies.byDefender.fill(0, defender * DefenderTally.Count, (defender + 1) * DefenderTally.Count);
}

export function tallyHitOnGoblin(
  defender: i32,
  archetype: i32,
  x: i32,
  y: i32,
  damage: i32,
  fatal: bool,
): void {
  const source = defender * DefenderTally.Count;
  const victim = archetype * GoblinTally.Count;
  tallies.byDefender[source + DefenderTally.DamageDealt] += damage as f64;
  tallies.byArchetype[victim + GoblinTally.DamageTaken] += damage as f64;
  if (!fatal) return;
  tallies.byDefender[source + DefenderTally.Kills] += 1;
  tallies.byArchetype[victim + GoblinTally.Deaths] += 1;
  tallies.deathsByPlace[tileUnder(x, y)] += 1;
  tallies.killed++;
}

export function tallyHitOnDefender(archetype: i32, defender: i32, damage: i32, fatal: bool): void {
  const source = archetype * GoblinTally.Count + defenders.role[defender];
  tallies.byArchetype[source + GoblinTally.DamageDealt] += damage as f64;
  tallies.byDefender[defender * DefenderTally.Count + DefenderTally.DamageTaken] += damage as f64;
  tallies.damageByPlace[tileUnder(defenders.x[defender], defenders.y[defender])] += damage as f64;
  if (!fatal) return;
  tallies.byArchetype[source + GoblinTally.Felled] += 1;
  if (isBarrier(defender) && tallies.breaches++ == 0) {
    tallies.firstBreachTick = clock.tick;
    tallies.firstBreachDefender = defender;
  }
}

function tileUnder(x: i32, y: i32): i32 {
  const row = div(y >> METER_SHIFT, TALLY_TILE_METERS);
  return row * tallies.tilesPerRow + div(x >> METER_SHIFT, TALLY_TILE_METERS);
}
