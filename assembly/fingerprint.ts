// A 64-bit digest of all that changes in a battle. Definitions and terrain show in it through their effects.
import { Limit } from "./abi";
import { GOLDEN, SCRAMBLER, scramble } from "./arithmetic";
import { clock } from "./clock";
import { tallies } from "./combat/tallies";
import { ROW_WORDS, TimedEffects } from "./combat/timed-effects";
import { breeds } from "./horde/breeds";
import { entrances } from "./horde/entrances";
import { pool } from "./horde/pool";
import { Ints, mul } from "./platform";
import { routing, solveStaleFields } from "./routing/fields";
import { hasHorde } from "./tick";
import { defenders } from "./village/defenders";
import { heroes } from "./village/heroes";
import { grid } from "./world/grid";

export class Fingerprint {
  low: i32 = 0;
  high: i32 = 0;

  take(): void {
    this.low = 0;
    this.high = 0;
    this.add(clock.tick);
    this.add(clock.chance);
    this.add(tallies.killed);
    this.addDefenders();
    this.addQueue();
    this.addHorde();
    if (hasHorde()) this.addFields();
    this.low = scramble(this.low);
    this.high = scramble(this.high);
  }

  private addDefenders(): void {
    for (let hero = 0; hero < defenders.heroCount; hero++) {
      this.addDefender(hero);
      this.add(heroes.specialReadyAt[hero]);
      this.addEffects(heroes.paces, hero);
      this.add(heroes.postX[hero]);
      this.add(heroes.postY[hero]);
    }
    for (let id: i32 = Limit.Heroes; id < defenders.end; id++) this.addDefender(id);
  }

  private addDefender(id: i32): void {
    this.add(defenders.role[id]);
    this.add(defenders.x[id]);
    this.add(defenders.y[id]);
    this.add(defenders.hp[id]);
    this.add(defenders.maxHp[id]);
    this.add(defenders.pricedHp[id]);
    this.add(defenders.readyAt[id]);
    this.add(defenders.beleagueredUntil[id]);
    this.addEffects(defenders.empowerment, id);
  }

  private addQueue(): void {
    for (let archetype = 0; archetype < breeds.defined; archetype++) this.add(breeds.all[archetype].queued);
    this.add(entrances.cellCount);
    this.add(entrances.cursor);
    this.add(entrances.bodiesPerBeat);
    this.add(entrances.beatTicks);
    this.add(entrances.allowance);
  }

  private addHorde(): void {
    const bodies = pool.bodies;
    for (let body = 0; body < pool.count; body++) {
      const slot = bodies.slot[body];
      this.add(bodies.x[body]);
      this.add(bodies.y[body]);
      this.add(bodies.velocity[body]);
      this.add(bodies.gait[body]);
      this.add(slot);
      this.add(pool.id[slot]);
      this.add(pool.hp[slot]);
      this.add(pool.heldTicks[slot]);
      this.add(pool.chased[slot]);
      this.addEffects(pool.empowerment, slot);
      this.addEffects(pool.waitingPaces, slot);
    }
    this.addAll(pool.freeSlots, pool.freeCount);
  }

  private addFields(): void {
    solveStaleFields();
    this.addAll(routing.flows, routing.defined * grid.nodeCount);
  }

  private addEffects(effects: TimedEffects, bearer: i32): void {
    for (let word = 0; word < ROW_WORDS; word++) this.add(effects.rows[bearer * ROW_WORDS + word]);
  }

  private addAll(column: Ints, count: i32): void {
    for (let index = 0; index < count; index++) this.add(column[index]);
  }

  private add(value: i32): void {
    const low = mul(this.low ^ value, GOLDEN);
    const high = mul(this.high ^ value, SCRAMBLER);
    this.low = ((low << 13) | (low >>> 19)) ^ 1;
    this.high = ((high << 17) | (high >>> 15)) ^ low;
  }
}

export const fingerprint = new Fingerprint();
