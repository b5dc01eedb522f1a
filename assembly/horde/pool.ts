// The horde's storage. What every tick reads is packed by body, and re-sorted by place each tick so that
// neighbours share cache lines. What only a fight reads stays put, in the slot that a body holds for life.
import { divideUp } from "../arithmetic";
import { Bytes, Ints, bytes, ints, max } from "../platform";
import { TimedEffects } from "../timed-effects";
import { Archetype, archetypes } from "./archetypes";
import { Activity, HAS_TIMERS, RESTING, activityOf, archetypeIdOf, withActivity } from "./body-state";
import { stir } from "./resting";
import { STATUS_TICKS, StatusByte, statuses } from "./statuses";

/** SIMD passes touch up to this many entries past the ones that they use. */
const OVERRUN = 8;

export class Bodies {
  x: Ints;
  y: Ints;
  /** A pair: the last tick's step. */
  velocity: Ints;
  state: Ints;
  slot: Ints;

  constructor(capacity: i32) {
    this.x = ints(capacity + OVERRUN);
    this.y = ints(capacity + OVERRUN);
    this.velocity = ints(capacity + OVERRUN);
    this.state = ints(capacity);
    this.slot = ints(capacity);
  }
}

class Pool {
  capacity: i32 = 0;
  count: i32 = 0;
  /** @perBody */
  bodies: Bodies = new Bodies(0);
  /** What the next sort writes to. Until then they are lent: see lent-columns.ts. @scratch */
  spare: Bodies = new Bodies(0);
  /** False when bodies have come or gone since the last sort. */
  sorted: bool = false;
  /** Rows that the caller has emptied since the last tick: see compaction.ts. */
  emptiedRows: i32 = 0;

  /** @perSlot */
  id: Ints = ints(0);
  /** @perSlot */
  hp: Ints = ints(0);
  /** @perSlot */
  heldTicks: Bytes = bytes(0);
  /** @perSlot */
  chased: Ints = ints(0);
  /** @perSlot */
  empowerment: TimedEffects = new TimedEffects(0);
  /** The slows and hastes that will outlast the one in its state word. @perSlot */
  waitingSpeeds: TimedEffects = new TimedEffects(0);

  /** @live this.freeCount */
  freeSlots: Ints = ints(0);
  freeCount: i32 = 0;
  /** Slots from here on have not been used since the last reset. */
  untouchedSlot: i32 = 0;
  nextId: i32 = 0;

  /** By body, from steering to separation: a pair for where it wants to go. @scratch */
  drive: Ints = ints(0);
  /** As long as a column of bodies, for any pass to use while it runs. @scratch */
  scratch: Ints = ints(0);
}

export const pool = new Pool();

export function createPool(capacity: i32): void {
  pool.capacity = capacity;
  pool.bodies = new Bodies(capacity);
  pool.spare = new Bodies(capacity);
  pool.id = ints(capacity);
  pool.hp = ints(capacity);
  pool.heldTicks = bytes(capacity);
  pool.chased = ints(capacity);
  pool.empowerment = new TimedEffects(capacity);
  pool.waitingSpeeds = new TimedEffects(capacity);
  statuses.create(capacity);
  pool.freeSlots = ints(capacity);
  pool.scratch = ints(capacity + OVERRUN);
}

// A pass that threads share must leave its input whole, so it writes to spare columns, which then change places.

export function swapBodies(): void {
  const emptied = pool.bodies;
  pool.bodies = pool.spare;
  pool.spare = emptied;
}

export function swapStates(): void {
  const emptied = pool.bodies.state;
  pool.bodies.state = pool.spare.state;
  pool.spare.state = emptied;
}

export function swapVelocities(): void {
  const emptied = pool.bodies.velocity;
  pool.bodies.velocity = pool.spare.velocity;
  pool.spare.velocity = emptied;
}

export function clearPool(): void {
  pool.count = 0;
  pool.emptiedRows = 0;
  pool.freeCount = 0;
  pool.untouchedSlot = 0;
  pool.nextId = 0;
  statuses.inUse = false;
  pool.sorted = false;
}

/** The pool must have room. Returns the body's id. */
export function addBody(archetype: i32, x: i32, y: i32): i32 {
  const definition = archetypes.all[archetype];
  const slot = pool.freeCount > 0 ? pool.freeSlots[--pool.freeCount] : pool.untouchedSlot++;
  pool.id[slot] = pool.nextId;
  startLife(slot, definition);
  pool.nextId = (pool.nextId + 1) & 0x7fffffff;

  const bodies = pool.bodies;
  const body = pool.count++;
  bodies.x[body] = x;
  bodies.y[body] = y;
  bodies.velocity[body] = 0;
  bodies.state[body] = definition.state;
  bodies.slot[body] = slot;
  pool.sorted = false;
  return pool.id[slot];
}

/** It keeps its id and its place, and is otherwise as if newly added. */
export function changeArchetype(body: i32, archetype: i32): void {
  archetypeOf(body).alive--;
  startLife(pool.bodies.slot[body], archetypes.all[archetype]);
  pool.bodies.state[body] = archetypes.all[archetype].state;
}

function startLife(slot: i32, definition: Archetype): void {
  pool.hp[slot] = definition.maxHp;
  pool.heldTicks[slot] = 0;
  pool.chased[slot] = 0;
  pool.empowerment.clear(slot);
  pool.waitingSpeeds.clear(slot);
  statuses.clear(slot);
  definition.alive++;
}

/** The body stays in the columns, marked, until the next sort. */
export function removeBody(body: i32): void {
  archetypeOf(body).alive--;
  setActivity(body, Activity.Dead);
  pool.freeSlots[pool.freeCount++] = pool.bodies.slot[body];
  pool.sorted = false;
  stir(pool.bodies.x[body], pool.bodies.y[body]);
}

export function archetypeOf(body: i32): Archetype {
  return archetypes.all[archetypeIdOf(pool.bodies.state[body])];
}

export function isDoing(body: i32, activity: Activity): bool {
  return activityOf(pool.bodies.state[body]) == activity;
}

/** Whether it ended the last tick at rest, even if it is awake for this one. It holds from steering to separation. */
export function hadComeToRest(body: i32): bool {
  return (pool.spare.state[body] & RESTING) != 0;
}

export function setActivity(body: i32, activity: Activity): void {
  pool.bodies.state[body] = withActivity(pool.bodies.state[body], activity);
}

/** Starts a status that counts down in turns, or lengthens it. */
export function startStatus(body: i32, status: StatusByte, ticks: i32): void {
  const slot = pool.bodies.slot[body];
  statuses.setByte(slot, status, max(statuses.byte(slot, status), divideUp(ticks, STATUS_TICKS)));
  statuses.running[slot] = 1;
  statuses.inUse = true;
  pool.bodies.state[body] |= HAS_TIMERS;
  if (status != StatusByte.Rout && status != StatusByte.Throw) return;
  setActivity(body, Activity.Chase);
  stir(pool.bodies.x[body], pool.bodies.y[body]);
}

export function hasStatus(body: i32, status: StatusByte): bool {
  if ((pool.bodies.state[body] & HAS_TIMERS) == 0) return false;
  const slot = pool.bodies.slot[body];
  return statuses.running[slot] != 0 && statuses.byte(slot, status) > 0;
}
