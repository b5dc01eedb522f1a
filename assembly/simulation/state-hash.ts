// A 64-bit digest of all that changes in a battle. Definitions, rules and terrain show in it through their effects.
// State that only some rules use is added only where it is set, so a battle without them keeps its hash.
import { AreaField, GAIT_BURNING, GAIT_FLYING, GAIT_POISONED, Limit, Role } from "../abi";
import { GOLDEN_RATIO, HASH_MULTIPLIER, hash32 } from "../arithmetic";
import { clock } from "../clock";
import { areas } from "../combat/areas";
import { reactions } from "../combat/reactions";
import { tallies } from "../combat/tallies";
import { archetypes, policyOf } from "../horde/archetypes";
import { compactPool } from "../horde/compaction";
import { entrances } from "../horde/entrances";
import { fanning } from "../horde/fanning";
import { pool } from "../horde/pool";
import { resting } from "../horde/resting";
import { StatusByte, StatusWord, statuses } from "../horde/statuses";
import { Ints, mul } from "../platform";
import { routing, solveStaleFields } from "../routing/fields";
import { goals } from "../routing/goals";
import { WORDS_PER_EFFECT_ROW, TimedEffects } from "../timed-effects";
import { heroes } from "../village/heroes";
import { traps } from "../village/traps";
import { barrierOf, defenders, isStanding } from "../world/defenders";
import { grid } from "../world/grid";
import { hasGoblinsLeft } from "./tick";

/** The hash has a body's policy where its state word has these. */
const PUBLIC_FLAGS = GAIT_FLYING | GAIT_BURNING | GAIT_POISONED;

/** @scratch */
export class StateHash {
  low: i32 = 0;
  high: i32 = 0;

  take(): void {
    compactPool();
    this.low = 0;
    this.high = 0;
    this.add(clock.tick);
    this.add(clock.randomState);
    this.add(tallies.killed);
    this.addIfSet(0, tallies.fled);
    this.addAll(areas.rows, areas.count * AreaField.Count);
    this.addAll(reactions.burstsThisSecond, reactions.defined);
    if (fanning.active) this.addAll(fanning.away, fanning.away.length);
    this.addDefenders();
    this.addAll(goals.x, goals.end);
    this.addAll(goals.y, goals.end);
    this.addAll(goals.policies, goals.end);
    this.addQueue();
    this.addHorde();
    if (pool.count > 0) this.addStirs();
    if (hasGoblinsLeft()) this.addFields();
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
      this.addIfSet(0, heroes.powerReadyAt[hero]);
      this.addIfSet(1, heroes.powerBrokeCharm[hero]);
      if (isStanding(barrierOf(hero))) this.addDefender(barrierOf(hero));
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
    this.addIfSet(0, defenders.strain[id]);
    if (defenders.role[id] != Role.Trap) return;
    this.add(traps.charges[id]);
    this.add(traps.setOffReadyAt[id]);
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
      const state = bodies.state[body];
      this.add((state & ~PUBLIC_FLAGS) | (policyOf(state) * GAIT_FLYING));
      this.addIfSet(0, state & PUBLIC_FLAGS);
      this.add(slot);
      this.add(pool.id[slot]);
      this.add(pool.hp[slot]);
      this.add(pool.heldTicks[slot]);
      this.add(pool.chased[slot]);
      this.addEffects(pool.empowerment, slot);
      this.addEffects(pool.waitingSpeeds, slot);
      if (statuses.inUse) this.addStatuses(slot);
    }
    this.addAll(pool.freeSlots, pool.freeCount);
  }

  private addStatuses(slot: i32): void {
    for (let field = 0; field < StatusByte.Count; field++) this.addIfSet(field, statuses.byte(slot, field));
    for (let field = 0; field < StatusWord.Count; field++) this.addIfSet(field, statuses.word(slot, field));
  }

  private addIfSet(field: i32, value: i32): void {
    if (value == 0) return;
    this.add(field);
    this.add(value);
  }

  private addStirs(): void {
    for (let tile = 0; tile < resting.stirredAt.length; tile++) this.addIfSet(tile, resting.stirredAt[tile]);
  }

  private addFields(): void {
    solveStaleFields();
    this.addAll(routing.flows, routing.defined * grid.nodeCount);
  }

  private addEffects(effects: TimedEffects, bearer: i32): void {
    for (let word = 0; word < WORDS_PER_EFFECT_ROW; word++)
      this.add(effects.rows[bearer * WORDS_PER_EFFECT_ROW + word]);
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
