// Slows and hastes on goblins. The one in force is in the gait, where the passes over the whole horde read it.
// Those that will outlast it wait in the body's slot, which is touched only when effects overlap or end.
import { Limit, METER, TICKS_PER_SECOND } from "../abi";
import { percentOf } from "../arithmetic";
import { paceFrom, paceStrength } from "../combat/timed-effects";
import { div, min } from "../platform";
import { speedOf, timerOf, withPace } from "./gait";
import { breedOf, pool } from "./pool";

export function paceGoblin(body: i32, percent: i32, ticks: i32): void {
  const natural = speedOf(breedOf(body).gait);
  resumePace(body, natural);
  const gait = pool.bodies.gait[body];
  const fastest = div(Limit.HastenedMetersPerSecond * METER, TICKS_PER_SECOND);
  const paced = withPace(gait, min(percentOf(natural, percent), fastest), ticks);
  if (speedOf(paced) == natural) return;

  const offered = paceStrength(speedOf(paced), natural);
  const current = paceStrength(speedOf(gait), natural);
  const timer = timerOf(gait);
  if (offered > current) {
    if (timer > ticks) pool.waitingPaces.add(pool.bodies.slot[body], current, timer);
    pool.bodies.gait[body] = paced;
  } else if (ticks > timer) {
    if (offered == current) pool.bodies.gait[body] = paced;
    else pool.waitingPaces.add(pool.bodies.slot[body], offered, ticks);
  }
}

/** If the body's change of pace has just run out, the strongest that is waiting takes over, or else its own speed. */
export function resumePace(body: i32, natural: i32): void {
  const gait = pool.bodies.gait[body];
  if (timerOf(gait) != 0 || speedOf(gait) == natural) return;
  const slot = pool.bodies.slot[body];
  const strength = pool.waitingPaces.strongest(slot, 1);
  const ticks = strength == 0 ? 0 : pool.waitingPaces.ticksLeft(slot, strength);
  pool.bodies.gait[body] = withPace(gait, paceFrom(strength, natural), ticks);
}
