import { METER, METER_SHIFT, NONE } from "../abi";
import { GOLDEN_RATIO, absolute, lengthOf, pair, pairX, pairY, scale } from "../arithmetic";
import { clock } from "../clock";
import { div, mul, truncate } from "../platform";
import { routing } from "../routing/fields";
import { goals, nearestGoal } from "../routing/goals";
import { FLOW_WITHOUT_HEADING } from "../routing/headings";
import { centerOf, isCell, middleX, middleY, nodeUnder } from "../world/grid";
import { isByStructure, land } from "../world/passability";
import { archetypes, policyOf } from "./archetypes";
import { ACTIVITY_MASK, Activity, HAS_TIMERS, RESTING, SPEED_TIMER_LOW_BIT } from "./body-state";
import { SPEED_TIMER_MASK, activityOf, archetypeIdOf, isFlying, speedOf } from "./body-state";
import { chunkEnd, chunkStart, forEachChunk, nearSolids, slowPath } from "./chunks";
import { WEAVE_RATE } from "./crowd-constants";
import { bearAside, fanning, measureCrowds } from "./fanning";
import { pool, swapStates } from "./pool";
import { isStirred, isTurnToWake } from "./resting";
import { withNextSpeed } from "./speed-effects";
import { simdEnd } from "./simd-helpers";
import { followFieldsSimd } from "./steering.simd";

/** Wakes those that are due, sets every body advancing along its field, and runs down its speed timer. */
export function followFields(): void {
  measureCrowds();
  forEachChunk(followFieldsIn);
  swapStates();
  slowPath.closeGaps();
  nearSolids.closeGaps();
}

function followFieldsIn(chunk: i32): void {
  const end = chunkEnd(chunk);
  const tail = simdEnd(chunkStart(chunk), end);
  slowPath.begin(chunk);
  nearSolids.begin(chunk);
  if (ASC_FEATURE_SIMD) followFieldsSimd(chunk, tail);
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const states = pool.bodies.state;
  const nextStates = pool.spare.state;
  const slots = pool.bodies.slot;
  const drives = pool.drive;
  const flows = routing.flows;
  const firstFlow = archetypes.firstFlow;
  const weavePhase = mul(clock.tick, WEAVE_RATE);
  for (let body = tail; body < end; body++) {
    let state = states[body];
    if ((state & RESTING) != 0 && (isTurnToWake(body, clock.tick) || isStirred(x[body], y[body])))
      state &= ~RESTING;
    nextStates[body] = (state & ~ACTIVITY_MASK) - ((state & SPEED_TIMER_MASK) == 0 ? 0 : SPEED_TIMER_LOW_BIT);
    if (isFlying(state) || isSpeedEnding(state) || hasTimerDue(state, slots[body])) slowPath.add(chunk, body);
    if ((state & RESTING) != 0) continue;

    let flow = flows[firstFlow[archetypeIdOf(state)] + nodeUnder(x[body], y[body])];
    if (fanning.active) flow = bearAside(flow, x[body], y[body]);
    const aheadX = scale(pairX(flow), speedOf(state));
    const aheadY = scale(pairY(flow), speedOf(state));
    const weave = triangleWave(pairX((mul(slots[body], GOLDEN_RATIO) >> 16) + weavePhase));
    drives[body] = pair(aheadX + scale(aheadY, -weave), aheadY + scale(aheadX, weave));
    if ((flow & FLOW_WITHOUT_HEADING) != 0 || isFlying(state)) nearSolids.add(chunk, body);
  }
  endSpeedChanges(chunk);
  steerThroughTightPlaces(chunk);
}

function isSpeedEnding(state: i32): bool {
  return (state & SPEED_TIMER_MASK) == SPEED_TIMER_LOW_BIT;
}

/** It takes off the slow path those that were there for nothing else. */
function endSpeedChanges(chunk: i32): void {
  const end = slowPath.ends[chunk];
  slowPath.begin(chunk);
  for (let index = chunkStart(chunk); index < end; index++) {
    const body = slowPath.bodies[index];
    const state = pool.bodies.state[body];
    const slot = pool.bodies.slot[body];
    if (isSpeedEnding(state)) pool.spare.state[body] = withNextSpeed(pool.spare.state[body], slot);
    if (isFlying(state) || hasTimerDue(state, slot)) slowPath.add(chunk, body);
  }
}

/** It has timers, and it is its turn or it was off its route on the last tick. */
function hasTimerDue(state: i32, slot: i32): bool {
  if ((state & HAS_TIMERS) == 0) return false;
  return ((slot + clock.tick) & archetypes.turnMask) == 0 || activityOf(state) == Activity.Chase;
}

/** It also puts those that stand by a structure on the slow path. */
function steerThroughTightPlaces(chunk: i32): void {
  const bodies = pool.bodies;
  for (let index = chunkStart(chunk), end = nearSolids.ends[chunk]; index < end; index++) {
    const body = nearSolids.bodies[index];
    const state = bodies.state[body];
    if (isFlying(state)) continue;
    const node = nodeUnder(bodies.x[body], bodies.y[body]);
    const next = routing.fields[policyOf(state)].search.next[node];
    const goal = next == node ? nearestGoal(policyOf(state), bodies.x[body], bodies.y[body]) : NONE;
    if (goal != NONE) driveToward(body, goals.x[goal], goals.y[goal]);
    else if (next != NONE) driveTowardNode(body, node, next);
    if (isByStructure(node) && !hasTimerDue(state, bodies.slot[body])) slowPath.add(chunk, body);
  }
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
  // Blocks are wide enough for a crowd to cross abreast.
  if (!isCell(node) && !isCell(next))
    return driveToward(body, x + toX - middleX(node), y + toY - middleY(node));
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
  const share = (speed as f64) / ((lengthOf(dx, dy) + 1) as f64);
  pool.drive[body] = pair(truncate((dx as f64) * share), truncate((dy as f64) * share));
}
