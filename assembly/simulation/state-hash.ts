// A 64-bit digest of all that changes in a battle. Definitions and terrain show in it through their effects.
import { Limit } from "../abi";
import { GOLDEN_RATIO, HASH_MULTIPLIER, hash32 } from "../arithmetic";
import { clock } from "../clock";
import { tallies } from "../combat/tallies";
import { ROW_WORDS, TimedEffects } from "../timed-effects";
import { archetypes } from "../horde/archetypes";
import { entrances } from "../horde/entrances";
import { pool } from "../horde/pool";
import { Ints, mul } from "../platform";
import { routing, solveStaleFields } from "../routing/fields";
import { hasHorde } from "./tick";
import { defenders } from "../world/defenders";
import { heroes } from "../village/heroes";
import { grid } from "../world/grid";

export class StateHash {
  low: i32 = 0;
  high: i32 = 0;

  take(): void {
    this.low = 0;
    this.high = 0;
    this.add(clock.tick);
    this.add(clock.randomState);
    this.add(tallies.killed);
    this.addDefenders();
    this.addQueue();
    this.addHorde();
    if (hasHorde()) this.addFields();
    this.low = hash32(this.low);
    this.high = hash32(this.high);
  }

  private addDefenders(): void {
    for (let hero = 0; hero < defenders.heroCount; hero++) {
      this.addDefender(hero);
      this.add(heroes.specialReadyAt[hero]);
      this.addEffects(heroes.speedEffects, hero);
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
    this.add(defenders.underAttackUntil[id]);
    this.addEffects(defenders.empowerment, id);
  }

  private addQueue(): void {
    for (let archetype = 0; archetype < archetypes.defined; archetype++)
      this.add(archetypes.all[archetype].queued);
    this.add(entrances.cellCount);
    this.add(entrances.cursor);
    this.add(entrances.bodiesPerBatch);
    this.add(entrances.batchTicks);
    this.add(entrances.leftInBatch);
  }

  private addHorde(): void {
    const bodies = pool.bodies;
    for (let body = 0; body < pool.count; body++) {
      const slot = bodies.slot[body];
      this.add(bodies.x[body]);
      this.add(bodies.y[body]);
      this.add(bodies.velocity[body]);
      this.add(bodies.state[body]);
      this.add(slot);
      this.add(pool.id[slot]);
      this.add(pool.hp[slot]);
      this.add(pool.heldTicks[slot]);
      this.add(pool.chased[slot]);
      this.addEffects(pool.empowerment, slot);
      this.addEffects(pool.waitingSpeeds, slot);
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
    const low = mul(this.low ^ value, GOLDEN_RATIO);
    const high = mul(this.high ^ value, HASH_MULTIPLIER);
    this.low = ((low << 13) | (low >>> 19)) ^ 1;
    this.high = ((high << 17) | (high >>> 15)) ^ low;
  }
}

export const stateHash = new StateHash();
