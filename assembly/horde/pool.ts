// The horde's storage. What every tick reads is packed by body, and re-sorted by place each tick so that
// neighbours share cache lines. What only a fight reads stays put, in the slot that a body holds for life.
import { divideUp } from "../arithmetic";
import { Bytes, Ints, bytes, ints, max } from "../platform";
import { TimedEffects } from "../timed-effects";
import { Archetype, archetypes } from "./archetypes";
import { Activity, HAS_TIMERS, activityOf, archetypeIdOf, withActivity } from "./body-state";
import { STATUS_TICKS, StatusByte, statuses } from "./statuses";

/** SIMD passes load up to this many entries past the ones that they use. */
const OVERREAD = 8;

export class Bodies {
  x: Ints;
  y: Ints;
  /** A pair: the last tick's step. */
  velocity: Ints;
  state: Ints;
  slot: Ints;

  constructor(capacity: i32) {
    this.x = ints(capacity + OVERREAD);
    this.y = ints(capacity + OVERREAD);
    this.velocity = ints(capacity + 1);
    this.state = ints(capacity);
    this.slot = ints(capacity);
  }
}

class Pool {
  capacity: i32 = 0;
  count: i32 = 0;
  /** @perBody */
  bodies: Bodies = new Bodies(0);
  /** What the next sort writes to. @scratch */
  spare: Bodies = new Bodies(0);
  /** False when bodies have come or gone since the last sort. */
  sorted: bool = false;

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

  /**
   * By body, and only within a tick: pairs for where it wants to go and where the crowd pushes it. `push` and
   * `crowding` are needed only from separation to collision; at other times they serve as lists of bodies.
   * @scratch
   */
  drive: Ints = ints(0);
  /** @scratch */
  push: Ints = ints(0);
  /** A pair of equal halves: how closely it is hemmed in. @scratch */
  crowding: Ints = ints(0);
  /** The few bodies that need more than the passes over the whole horde give. @scratch */
  slowPath: Ints = ints(0);
  slowPathCount: i32 = 0;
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
  pool.push = ints(capacity + 1);
}

/** Call when a sort has filled `spare`. Until the next, the columns that it emptied serve as those of a tick. */
export function swapBodies(): void {
  const emptied = pool.bodies;
  pool.bodies = pool.spare;
  pool.spare = emptied;
  pool.drive = emptied.x;
  pool.slowPath = emptied.y;
  pool.crowding = emptied.velocity;
}

export function clearPool(): void {
  pool.count = 0;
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
  pool.hp[slot] = definition.maxHp;
  pool.heldTicks[slot] = 0;
  pool.chased[slot] = 0;
  pool.empowerment.clear(slot);
  pool.waitingSpeeds.clear(slot);
  statuses.clear(slot);
  definition.alive++;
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

/** The body stays in the columns, marked, until the next sort. */
export function removeBody(body: i32): void {
  archetypeOf(body).alive--;
  setActivity(body, Activity.Dead);
  pool.freeSlots[pool.freeCount++] = pool.bodies.slot[body];
  pool.sorted = false;
}

export function archetypeOf(body: i32): Archetype {
  return archetypes.all[archetypeIdOf(pool.bodies.state[body])];
}

export function isDoing(body: i32, activity: Activity): bool {
  return activityOf(pool.bodies.state[body]) == activity;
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
  if (status == StatusByte.Rout || status == StatusByte.Throw) setActivity(body, Activity.Chase);
}

export function hasStatus(body: i32, status: StatusByte): bool {
  if ((pool.bodies.state[body] & HAS_TIMERS) == 0) return false;
  const slot = pool.bodies.slot[body];
  return statuses.running[slot] != 0 && statuses.byte(slot, status) > 0;
}
