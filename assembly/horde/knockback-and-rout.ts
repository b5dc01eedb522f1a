// Throws and routs: the two things that move a goblin against its will.
import { GOBLIN_MASS, Limit, METER, METER_SHIFT } from "../abi";
import { divideUp, lengthOf, mulDiv, pair, pairX, pairY } from "../arithmetic";
import { div, max } from "../platform";
import { archetypeOf, pool, startStatus } from "./pool";
import { stir } from "./resting";
import { StatusByte, statuses } from "./statuses";

/** A throw's step is kept in a byte, in 1/128 m. */
const THROW_GRAIN_SHIFT = METER_SHIFT - 7;
/** Under a metre, since collision looks one cell ahead. */
const LONGEST_THROW_STEP = (METER * 3) >> 2;

/** As `pushBody`, but a body is thrown only so often. */
export function throwBody(body: i32, dx: i32, dy: i32, length: i32): void {
  if (distanceThrown(body, length) > 0 && countSetback(body)) pushBody(body, dx, dy, length);
}

/** Over the next few ticks it goes this far along `dx`, `dy`, or back the way it came if they are 0. */
export function pushBody(body: i32, dx: i32, dy: i32, length: i32): void {
  const distance = distanceThrown(body, length);
  const centred = dx == 0 && dy == 0;
  const towardX = centred ? -pairX(pool.bodies.velocity[body]) | 1 : dx;
  const towardY = centred ? -pairY(pool.bodies.velocity[body]) : dy;
  if (distance == 0) return;
  const ticks = divideUp(distance, LONGEST_THROW_STEP);
  const step = div(distance, ticks) >> THROW_GRAIN_SHIFT;
  const whole = lengthOf(towardX, towardY);
  const slot = pool.bodies.slot[body];
  startStatus(body, StatusByte.Throw, 1);
  statuses.setByte(slot, StatusByte.Throw, ticks);
  statuses.setByte(slot, StatusByte.ThrowX, 128 + mulDiv(towardX, step, whole));
  statuses.setByte(slot, StatusByte.ThrowY, 128 + mulDiv(towardY, step, whole));
}

function distanceThrown(body: i32, length: i32): i32 {
  return mulDiv(length, GOBLIN_MASS, max(archetypeOf(body).mass, GOBLIN_MASS));
}

/** Replaces a thrown body's velocity with the next step of its throw. */
export function stepThrow(body: i32): void {
  const slot = pool.bodies.slot[body];
  statuses.setByte(slot, StatusByte.Throw, statuses.byte(slot, StatusByte.Throw) - 1);
  stir(pool.bodies.x[body], pool.bodies.y[body]);
  pool.bodies.velocity[body] = pair(
    (statuses.byte(slot, StatusByte.ThrowX) - 128) << THROW_GRAIN_SHIFT,
    (statuses.byte(slot, StatusByte.ThrowY) - 128) << THROW_GRAIN_SHIFT,
  );
}

export function routBody(body: i32, ticks: i32): void {
  if (!archetypeOf(body).leader && countSetback(body)) startStatus(body, StatusByte.Rout, ticks);
}

/** Turns a routed body's drive against its route. */
export function driveBack(body: i32): void {
  pool.drive[body] = pair(-pairX(pool.drive[body]), -pairY(pool.drive[body]));
}

/** Says whether the body can still be set back. */
function countSetback(body: i32): bool {
  const slot = pool.bodies.slot[body];
  const setbacks = statuses.byte(slot, StatusByte.Setbacks);
  if (setbacks >= Limit.Setbacks) return false;
  statuses.setByte(slot, StatusByte.Setbacks, setbacks + 1);
  return true;
}
