// Slows and hastes on goblins. The one in force is in the state word, where the passes over the whole horde read it.
// Those that will outlast it wait in the body's slot, which is touched only when effects overlap or end.
import { Limit, METER, TICKS_PER_SECOND } from "../abi";
import { percentOf } from "../arithmetic";
import { div, min } from "../platform";
import { speedToStrength, strengthToSpeed } from "../timed-effects";
import { speedOf, speedTimerOf, withSpeed } from "./body-state";
import { archetypeOf, pool } from "./pool";

export function setGoblinSpeed(body: i32, percent: i32, ticks: i32): void {
  const natural = speedOf(archetypeOf(body).state);
  resumeSpeed(body, natural);
  const state = pool.bodies.state[body];
  const fastest = div(Limit.HastenedMetersPerSecond * METER, TICKS_PER_SECOND);
  const paced = withSpeed(state, min(percentOf(natural, percent), fastest), ticks);
  if (speedOf(paced) == natural) return;

  const offered = speedToStrength(speedOf(paced), natural);
  const current = speedToStrength(speedOf(state), natural);
  const timer = speedTimerOf(state);
  if (offered > current) {
    if (timer > ticks) pool.waitingSpeeds.add(pool.bodies.slot[body], current, timer);
    pool.bodies.state[body] = paced;
  } else if (ticks > timer) {
    if (offered == current) pool.bodies.state[body] = paced;
    else pool.waitingSpeeds.add(pool.bodies.slot[body], offered, ticks);
  }
}

/** If the body's change of speed has just run out, the strongest that is waiting takes over, or else its own speed. */
export function resumeSpeed(body: i32, natural: i32): void {
  const state = pool.bodies.state[body];
  if (speedTimerOf(state) != 0 || speedOf(state) == natural) return;
  const slot = pool.bodies.slot[body];
  const strength = pool.waitingSpeeds.strongest(slot, 1);
  const ticks = strength == 0 ? 0 : pool.waitingSpeeds.ticksLeft(slot, strength);
  pool.bodies.state[body] = withSpeed(state, strengthToSpeed(strength, natural), ticks);
}
