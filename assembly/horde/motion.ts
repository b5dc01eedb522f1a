// Turns each body's drive and the crowd's push into its step.
import { GOLDEN_RATIO, HASH_MULTIPLIER, absolute, clamp, hash32 } from "../arithmetic";
import { pair, pairX, pairY, scale } from "../arithmetic";
import { clock } from "../clock";
import { max, min, mul } from "../platform";
import { RESTING } from "./body-state";
import { chunkEnd, chunkStart, forEachChunk } from "./chunks";
import { CROWDING_MARGIN_FOR_FULL_SPEED, JAMMED_CROWDING, JITTER_SHIFT } from "./crowd-constants";
import { LONGEST_STEP, PUSH_GAIN_SHIFT, SPEED_PER_CROWDING_MARGIN, STRONGEST_PUSH } from "./crowd-constants";
import { lendColumns } from "./lent-columns";
import { chooseStepsSimd, listAwakeSimd } from "./motion.simd";
import { pool, swapStates, swapVelocities } from "./pool";
import { RESTING_CROWDING, RESTING_STEP, STIRRING_CROWDING, STIRRING_STEP, resting, stir } from "./resting";
import { computeSeparation } from "./separation";
import { simdEnd } from "./simd-helpers";

export function chooseSteps(): void {
  forEachChunk(chooseStepsIn);
  swapStates();
  swapVelocities();
  lendColumns();
}

/** The spare columns take each body's push and crowding, and then in their place its next velocity and state. */
function chooseStepsIn(chunk: i32): void {
  const first = chunkStart(chunk);
  const end = chunkEnd(chunk);
  const tail = simdEnd(first, end);
  computeSeparation(pool.scratch, first, listAwake(first, end));

  const salt = hash32(clock.tick);
  if (ASC_FEATURE_SIMD) chooseStepsSimd(first, tail, salt);
  const bodies = pool.bodies;
  const velocities = bodies.velocity;
  const states = bodies.state;
  const slots = bodies.slot;
  const drives = pool.drive;
  const nextVelocities = pool.spare.velocity;
  const nextStates = pool.spare.state;
  const mayRest = resting.allowed;
  for (let body = tail; body < end; body++) {
    const push = nextVelocities[body];
    const crowding = nextStates[body] >>> 16;
    const state = states[body];
    nextVelocities[body] = 0;
    nextStates[body] = state;
    if ((state & RESTING) != 0) continue;

    const freedom =
      clamp(JAMMED_CROWDING - crowding, 0, CROWDING_MARGIN_FOR_FULL_SPEED) * SPEED_PER_CROWDING_MARGIN;
    const noise = mul(slots[body] ^ salt, GOLDEN_RATIO);
    const jitter = mul(noise ^ (noise >>> 15), HASH_MULTIPLIER);
    const velocity = velocities[body];
    const drive = drives[body];
    const dx = stepAlong(pairX(velocity), scale(pairX(drive), freedom), pairX(push), pairX(jitter));
    const dy = stepAlong(pairY(velocity), scale(pairY(drive), freedom), pairY(push), pairY(jitter));
    nextVelocities[body] = pair(dx, dy);
    if (!mayRest) continue;
    const step = max(absolute(dx), absolute(dy));
    if (crowding > RESTING_CROWDING && step < RESTING_STEP) nextStates[body] = state | RESTING;
    if (crowding > STIRRING_CROWDING && step > STIRRING_STEP) stir(bodies.x[body], bodies.y[body]);
  }
}

/** Into `pool.scratch`, from `first` on. Returns where the list ends. */
function listAwake(first: i32, end: i32): i32 {
  const states = pool.bodies.state;
  const awake = pool.scratch;
  const tail = simdEnd(first, end);
  let listEnd = ASC_FEATURE_SIMD ? listAwakeSimd(first, tail) : first;
  for (let body = tail; body < end; body++) {
    awake[listEnd] = body;
    listEnd += ((states[body] & RESTING) - 1) >>> 31;
  }
  return listEnd;
}

/** Half of the last step carries over, which rounds off turns and damps the shiver of a packed crowd. */
function stepAlong(last: i32, drive: i32, push: i32, jitter: i32): i32 {
  const shove = clamp(push, -STRONGEST_PUSH, STRONGEST_PUSH) << PUSH_GAIN_SHIFT;
  const wanted = clamp(
    drive + shove + (jitter >> JITTER_SHIFT),
    min(drive, -LONGEST_STEP),
    max(drive, LONGEST_STEP),
  );
  return (last + wanted) >> 1;
}
