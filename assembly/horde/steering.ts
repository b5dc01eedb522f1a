import { GAIT_FLYING, METER, METER_SHIFT, NONE } from "../abi";
import { GOLDEN_RATIO, absolute, lengthOf, mulDiv, pair, pairX, pairY, scale } from "../arithmetic";
import { clock } from "../clock";
import { div, mul } from "../platform";
import { routing } from "../routing/fields";
import { FLOW_WITHOUT_HEADING } from "../routing/headings";
import { centerOf, isCell, middleX, middleY, nodeUnder } from "../world/grid";
import { isByStructure, land } from "../world/passability";
import { archetypes, policyOf } from "./archetypes";
import { ACTIVITY_MASK, Activity, HAS_TIMERS, RESTING, SPEED_TIMER_LOW_BIT } from "./body-state";
import { SPEED_TIMER_MASK, activityOf, archetypeIdOf, isFlying, speedOf } from "./body-state";
import { ChunkedList, chunkEnd, chunkStart, forEachChunk } from "./chunks";
import { WEAVE_RATE } from "./crowd-constants";
import { pool, swapStates } from "./pool";
import { isDisturbed, isTurnToWake } from "./resting";
import { simdEnd } from "./simd-helpers";
import { followFieldsSimd } from "./steering.simd";

/** The few bodies that have more to do this tick than walk: they fly, have a timer due, or stand by a structure. */
export const slowPath = new ChunkedList();
/** The bodies whose step might meet something solid, or the world's edge. */
export const nearSolids = new ChunkedList();

/** Wakes those that are due, sets every body advancing along its field, and runs down its speed timer. */
export function followFields(): void {
  forEachChunk(followFieldsIn);
  swapStates();
  slowPath.closeGaps();
  nearSolids.closeGaps();
}

function followFieldsIn(chunk: i32): void {
  const end = chunkEnd(chunk);
  const rest = simdEnd(chunkStart(chunk), end);
  const wakeAll = isTurnToWake(chunk);
  let pickedEnd = ASC_FEATURE_SIMD ? followFieldsSimd(chunkStart(chunk), rest, wakeAll) : rest;
  const picked = pool.scratch;
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const states = pool.bodies.state;
  const nextStates = pool.spare.state;
  const slots = pool.bodies.slot;
  const drives = pool.drive;
  const flows = routing.flows;
  const firstFlow = archetypes.firstFlow;
  const weavePhase = mul(clock.tick, WEAVE_RATE);
  for (let body = rest; body < end; body++) {
    const slot = slots[body];
    let state = states[body];
    if ((state & RESTING) != 0 && (wakeAll || isDisturbed(state, x[body], y[body]))) state &= ~RESTING;
    nextStates[body] = (state & ~ACTIVITY_MASK) - ((state & SPEED_TIMER_MASK) == 0 ? 0 : SPEED_TIMER_LOW_BIT);
    let tight = false;
    if ((state & RESTING) == 0) {
      const flow = flows[firstFlow[archetypeIdOf(state)] + nodeUnder(x[body], y[body])];
      const aheadX = scale(pairX(flow), speedOf(state));
      const aheadY = scale(pairY(flow), speedOf(state));
      const weave = triangleWave(pairX((mul(slot, GOLDEN_RATIO) >> 16) + weavePhase));
      drives[body] = pair(aheadX + scale(aheadY, -weave), aheadY + scale(aheadX, weave));
      tight = (flow & FLOW_WITHOUT_HEADING) != 0;
    }
    if (tight || isFlying(state) || hasTimerDue(state, slot)) picked[pickedEnd++] = body;
  }
  steerPicked(chunk, pickedEnd);
}

/** Its change of speed is ending; or it has timers, and it is its turn or it was off its route on the last tick. */
function hasTimerDue(state: i32, slot: i32): bool {
  if ((state & SPEED_TIMER_MASK) == SPEED_TIMER_LOW_BIT) return true;
  if ((state & HAS_TIMERS) == 0) return false;
  return ((slot + clock.tick) & archetypes.turnMask) == 0 || activityOf(state) == Activity.Chase;
}

/** Leads bodies through tight places, and fills the chunk's part of both lists. */
function steerPicked(chunk: i32, pickedEnd: i32): void {
  const bodies = pool.bodies;
  let slowPathEnd = chunkStart(chunk);
  let nearSolidsEnd = slowPathEnd;
  for (let index = chunkStart(chunk); index < pickedEnd; index++) {
    const body = pool.scratch[index];
    const state = bodies.state[body];
    const node = nodeUnder(bodies.x[body], bodies.y[body]);
    const tight = (pool.spare.state[body] & (RESTING | GAIT_FLYING)) == 0 && lacksHeading(state, node);
    if (tight) {
      const next = routing.fields[policyOf(state)].search.next[node];
      if (next != NONE) driveTowardNode(body, node, next);
    }
    if (tight || isFlying(state)) nearSolids.bodies[nearSolidsEnd++] = body;
    if ((tight && isByStructure(node)) || isFlying(state) || hasTimerDue(state, bodies.slot[body]))
      slowPath.bodies[slowPathEnd++] = body;
  }
  slowPath.ends[chunk] = slowPathEnd;
  nearSolids.ends[chunk] = nearSolidsEnd;
}

/** From a 16-bit phase to a fraction between -1/2 and 1/2. */
function triangleWave(phase: i32): i32 {
  return absolute(phase) - 0x4000;
}

/** Whether a body's field has no heading at a node, so that it must look up the next one. */
export function lacksHeading(state: i32, node: i32): bool {
  return (routing.flows[archetypes.firstFlow[archetypeIdOf(state)] + node] & FLOW_WITHOUT_HEADING) != 0;
}

/** In a tight place a body aims at the centre of its route's next node, which leads it through any gap. */
function driveTowardNode(body: i32, node: i32, next: i32): void {
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  const center = centerOf(next);
  const toX = pairX(center) << (METER_SHIFT - 1);
  const toY = pairY(center) << (METER_SHIFT - 1);
  // From a block it lines up with the cell first. A slanted approach could land it in the cell next door.
  if (!isCell(node) && isCell(next)) {
    const sideBySide = absolute(toX - middleX(node)) > absolute(toY - middleY(node));
    if (sideBySide && absolute(toY - y) > METER >> 1) return driveToward(body, x, toY);
    if (!sideBySide && absolute(toX - x) > METER >> 1) return driveToward(body, toX, y);
  }
  driveToward(body, toX, toY);
}

/** Replaces a body's drive with its full speed straight at a position. */
export function driveToward(body: i32, x: i32, y: i32): void {
  const dx = x - pool.bodies.x[body];
  const dy = y - pool.bodies.y[body];
  const state = pool.bodies.state[body];
  const ground: i32 = isFlying(state) ? 1 : land.ground[nodeUnder(pool.bodies.x[body], pool.bodies.y[body])];
  const speed = ground == 1 ? speedOf(state) : div(speedOf(state), ground);
  const distance = lengthOf(dx, dy) + 1;
  pool.drive[body] = pair(mulDiv(dx, speed, distance), mulDiv(dy, speed, distance));
}
