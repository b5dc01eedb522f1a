import { GOLDEN_RATIO, HASH_MULTIPLIER, clamp, hash32, pair, pairX, pairY, scale } from "../arithmetic";
import { clock } from "../clock";
import { max, min, mul } from "../platform";
import {
  CROWDING_MARGIN_FOR_FULL_SPEED,
  JAMMED_CROWDING,
  JITTER_SHIFT,
  LONGEST_STEP,
  PUSH_GAIN_SHIFT,
} from "./crowd-constants";
import { SPEED_PER_CROWDING_MARGIN, STRONGEST_PUSH } from "./crowd-constants";
import { chooseStepsSimd, takeStepsSimd } from "./motion.simd";
import { pool } from "./pool";

/** Turns each body's drive and push into its velocity. */
export function chooseSteps(): void {
  const velocities = pool.bodies.velocity;
  const slots = pool.bodies.slot;
  const drives = pool.drive;
  const pushes = pool.push;
  const crowdings = pool.crowding;
  const salt = hash32(clock.tick);
  for (let body = ASC_FEATURE_SIMD ? chooseStepsSimd(salt) : 0, count = pool.count; body < count; body++) {
    const relief = clamp(JAMMED_CROWDING - (crowdings[body] >>> 16), 0, CROWDING_MARGIN_FOR_FULL_SPEED);
    const freedom = relief * SPEED_PER_CROWDING_MARGIN;
    const noise = mul(slots[body] ^ salt, GOLDEN_RATIO);
    const jitter = mul(noise ^ (noise >>> 15), HASH_MULTIPLIER);
    const velocity = velocities[body];
    const drive = drives[body];
    const push = pushes[body];
    velocities[body] = pair(
      stepAlong(pairX(velocity), scale(pairX(drive), freedom), pairX(push), pairX(jitter)),
      stepAlong(pairY(velocity), scale(pairY(drive), freedom), pairY(push), pairY(jitter)),
    );
  }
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

export function takeSteps(): void {
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const velocities = pool.bodies.velocity;
  for (let body = ASC_FEATURE_SIMD ? takeStepsSimd() : 0, count = pool.count; body < count; body++) {
    x[body] += pairX(velocities[body]);
    y[body] += pairY(velocities[body]);
  }
  if (pool.count > 0) pool.sorted = false;
}
