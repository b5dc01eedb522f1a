import { GOLDEN_RATIO, HASH_MULTIPLIER } from "../arithmetic";
import {
  CROWDING_MARGIN_FOR_FULL_SPEED,
  JAMMED_CROWDING,
  JITTER_SHIFT,
  LONGEST_STEP,
  PUSH_GAIN_SHIFT,
} from "./crowd-constants";
import { SPEED_PER_CROWDING_MARGIN, STRONGEST_PUSH } from "./crowd-constants";
import { pool } from "./pool";
import { LANES, loadFour, storeFour, lastWholeSimdGroupEnd } from "./simd-helpers";

export function chooseStepsSimd(salt: i32): i32 {
  const velocities = pool.bodies.velocity;
  const slots = pool.bodies.slot;
  const drives = pool.drive;
  const pushes = pool.push;
  const crowdings = pool.crowding;
  const end = lastWholeSimdGroupEnd(pool.count);
  for (let body = 0; body < end; body += LANES) {
    const slack = i16x8.sub_sat_u(i16x8.splat(JAMMED_CROWDING as i16), loadFour(crowdings, body));
    const relief = i16x8.min_u(slack, i16x8.splat(CROWDING_MARGIN_FOR_FULL_SPEED as i16));
    const drive = i16x8.q15mulr_sat_s(
      loadFour(drives, body),
      i16x8.mul(relief, i16x8.splat(SPEED_PER_CROWDING_MARGIN as i16)),
    );
    const noise = i32x4.mul(v128.xor(loadFour(slots, body), i32x4.splat(salt)), i32x4.splat(GOLDEN_RATIO));
    const jitter = i32x4.mul(v128.xor(noise, i32x4.shr_u(noise, 15)), i32x4.splat(HASH_MULTIPLIER));
    const shove = i16x8.shl(limit(loadFour(pushes, body), STRONGEST_PUSH), PUSH_GAIN_SHIFT);
    const sum = i16x8.add_sat_s(drive, i16x8.add(shove, i16x8.shr_s(jitter, JITTER_SHIFT)));
    const least = i16x8.min_s(drive, i16x8.splat(-LONGEST_STEP as i16));
    const most = i16x8.max_s(drive, i16x8.splat(LONGEST_STEP as i16));
    storeFour(velocities, body, mean(loadFour(velocities, body), i16x8.max_s(i16x8.min_s(sum, most), least)));
  }
  return end;
}

/** Rounds down. The sum itself might not fit 16 bits. */
function mean(a: v128, b: v128): v128 {
  return i16x8.add(v128.and(a, b), i16x8.shr_s(v128.xor(a, b), 1));
}

function limit(lanes: v128, bound: i32): v128 {
  return i16x8.max_s(i16x8.min_s(lanes, i16x8.splat(bound as i16)), i16x8.splat(-bound as i16));
}

export function takeStepsSimd(): i32 {
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const velocities = pool.bodies.velocity;
  const end = lastWholeSimdGroupEnd(pool.count);
  for (let body = 0; body < end; body += LANES) {
    const velocity = loadFour(velocities, body);
    storeFour(x, body, i32x4.add(loadFour(x, body), i32x4.shr_s(i32x4.shl(velocity, 16), 16)));
    storeFour(y, body, i32x4.add(loadFour(y, body), i32x4.shr_s(velocity, 16)));
  }
  return end;
}
