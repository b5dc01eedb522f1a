import { GOLDEN_RATIO, HASH_MULTIPLIER } from "../arithmetic";
import { RESTING } from "./body-state";
import { CROWDING_MARGIN_FOR_FULL_SPEED, JAMMED_CROWDING, JITTER_SHIFT } from "./crowd-constants";
import { LONGEST_STEP, PUSH_GAIN_SHIFT, SPEED_PER_CROWDING_MARGIN, STRONGEST_PUSH } from "./crowd-constants";
import { pool } from "./pool";
import { RESTING_CROWDING, RESTING_STEP, STIRRING_CROWDING, STIRRING_STEP, resting, stir } from "./resting";
import { allRest, awakeLanes } from "./resting.simd";
import { LANES, appendChosen, loadFour, storeFour } from "./simd-helpers";

/** It also finishes the groups in which all rest. */
export function listAwakeSimd(first: i32, end: i32): i32 {
  const states = pool.bodies.state;
  const nextVelocities = pool.spare.velocity;
  const nextStates = pool.spare.state;
  const awake = pool.scratch;
  let listEnd = first;
  for (let body = first; body < end; body += LANES) {
    const state = loadFour(states, body);
    if (allRest(state)) {
      storeFour(nextVelocities, body, i32x4.splat(0));
      storeFour(nextStates, body, state);
    } else listEnd = appendChosen(awake, listEnd, body, awakeLanes(state));
  }
  return listEnd;
}

export function chooseStepsSimd(first: i32, end: i32, salt: i32): void {
  const velocities = pool.bodies.velocity;
  const states = pool.bodies.state;
  const slots = pool.bodies.slot;
  const drives = pool.drive;
  const nextVelocities = pool.spare.velocity;
  const nextStates = pool.spare.state;
  const stirring = pool.scratch;
  const mayRest = resting.allowed;
  let stirringEnd = first;
  for (let body = first; body < end; body += LANES) {
    const state = loadFour(states, body);
    if (allRest(state)) continue;
    const crowdings = loadFour(nextStates, body);
    const slack = i16x8.sub_sat_u(i16x8.splat(JAMMED_CROWDING as i16), crowdings);
    const relief = i16x8.min_u(slack, i16x8.splat(CROWDING_MARGIN_FOR_FULL_SPEED as i16));
    const drive = i16x8.q15mulr_sat_s(
      loadFour(drives, body),
      i16x8.mul(relief, i16x8.splat(SPEED_PER_CROWDING_MARGIN as i16)),
    );
    const noise = i32x4.mul(v128.xor(loadFour(slots, body), i32x4.splat(salt)), i32x4.splat(GOLDEN_RATIO));
    const jitter = i32x4.mul(v128.xor(noise, i32x4.shr_u(noise, 15)), i32x4.splat(HASH_MULTIPLIER));
    const shove = i16x8.shl(limit(loadFour(nextVelocities, body), STRONGEST_PUSH), PUSH_GAIN_SHIFT);
    const sum = i16x8.add_sat_s(drive, i16x8.add(shove, i16x8.shr_s(jitter, JITTER_SHIFT)));
    const least = i16x8.min_s(drive, i16x8.splat(-LONGEST_STEP as i16));
    const most = i16x8.max_s(drive, i16x8.splat(LONGEST_STEP as i16));
    const blended = mean(loadFour(velocities, body), i16x8.max_s(i16x8.min_s(sum, most), least));
    const velocity = v128.and(blended, awakeLanes(state));
    storeFour(nextVelocities, body, velocity);
    storeFour(nextStates, body, state);

    const crowding = i32x4.shr_u(crowdings, 16);
    const hindered = i32x4.gt_s(crowding, i32x4.splat(STIRRING_CROWDING));
    if (!mayRest || !v128.any_true(hindered)) continue;
    const lengths = i16x8.abs(velocity);
    const step = i32x4.shr_u(i16x8.max_u(lengths, i32x4.shl(lengths, 16)), 16);
    const rests = v128.and(
      i32x4.gt_s(crowding, i32x4.splat(RESTING_CROWDING)),
      i32x4.lt_s(step, i32x4.splat(RESTING_STEP)),
    );
    storeFour(nextStates, body, v128.or(state, v128.and(rests, i32x4.splat(RESTING))));
    const stirs = v128.and(hindered, i32x4.gt_s(step, i32x4.splat(STIRRING_STEP)));
    stirringEnd = appendChosen(stirring, stirringEnd, body, stirs);
  }
  for (let index = first; index < stirringEnd; index++)
    stir(pool.bodies.x[stirring[index]], pool.bodies.y[stirring[index]]);
}

/** Rounds down. The sum itself might not fit 16 bits. */
function mean(a: v128, b: v128): v128 {
  return i16x8.add(v128.and(a, b), i16x8.shr_s(v128.xor(a, b), 1));
}

function limit(lanes: v128, bound: i32): v128 {
  return i16x8.max_s(i16x8.min_s(lanes, i16x8.splat(bound as i16)), i16x8.splat(-bound as i16));
}
