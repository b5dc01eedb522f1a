// Slows and hastes on goblins. The one in force is in the state word, where the passes over the whole horde read it.
// Those that will outlast it wait in the body's slot, which is touched only when effects overlap or end.
import { Limit, METER, TICKS_PER_SECOND } from "../abi";
import { percentOf } from "../arithmetic";
import { div, min } from "../platform";
import { speedToStrength, strengthToSpeed } from "../timed-effects";
import { archetypes } from "./archetypes";
import { archetypeIdOf, speedOf, speedTimerOf, withSpeed } from "./body-state";
import { archetypeOf, pool } from "./pool";

export function setGoblinSpeed(body: i32, percent: i32, ticks: i32): void {
  const natural = speedOf(archetypeOf(body).state);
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

/** A state word whose change of speed has run out, with the strongest that is waiting, or else its own speed. */
export function withNextSpeed(state: i32, slot: i32): i32 {
  const natural = speedOf(archetypes.all[archetypeIdOf(state)].state);
  const strength = pool.waitingSpeeds.strongest(slot, 1);
  const ticks = strength == 0 ? 0 : pool.waitingSpeeds.ticksLeft(slot, strength);
  return withSpeed(state, strengthToSpeed(strength, natural), ticks);
}
