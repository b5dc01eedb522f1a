import { GAIT_FLYING, METER, METER_SHIFT } from "../abi";
import { GOLDEN_RATIO, absolute, lengthOf, mulDiv, pair, pairX, pairY, scale } from "../arithmetic";
import { clock } from "../clock";
import { div, mul } from "../platform";
import { routing } from "../routing/fields";
import { FLOW_WITHOUT_HEADING } from "../routing/headings";
import { centerOf, isCell, middleX, middleY, nodeUnder } from "../world/grid";
import { land } from "../world/passability";
import { archetypes } from "./archetypes";
import {
  ACTIVITY_MASK,
  Activity,
  HAS_TIMERS,
  SPEED_TIMER_MASK,
  SPEED_TIMER_LOW_BIT,
  activityOf,
} from "./body-state";
import { archetypeIdOf, isFlying, speedOf } from "./body-state";
import { WEAVE_RATE } from "./crowd-constants";
import { pool } from "./pool";
import { followFieldsSimd } from "./steering.simd";

/**
 * Sets every body advancing along its field and runs down its speed timer. Lists for the slow path those that are
 * near something solid, fly, or are on the last tick of a change of speed; and those with timers that may be
 * due, or that were off their route on the last tick, as those are that shoot, or are thrown or routed.
 */
export function followFields(): void {
  pool.slowPathCount = 0;
  const from = ASC_FEATURE_SIMD ? followFieldsSimd() : 0;
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const states = pool.bodies.state;
  const slots = pool.bodies.slot;
  const drives = pool.drive;
  const flows = routing.flows;
  const firstFlow = archetypes.firstFlow;
  const weavePhase = mul(clock.tick, WEAVE_RATE);
  for (let body = from, count = pool.count; body < count; body++) {
    const state = states[body];
    const flow = flows[firstFlow[archetypeIdOf(state)] + nodeUnder(x[body], y[body])];
    const aheadX = scale(pairX(flow), speedOf(state));
    const aheadY = scale(pairY(flow), speedOf(state));
    const weave = triangleWave(pairX((mul(slots[body], GOLDEN_RATIO) >> 16) + weavePhase));
    drives[body] = pair(aheadX + scale(aheadY, -weave), aheadY + scale(aheadX, weave));

    const timer = state & SPEED_TIMER_MASK;
    states[body] = (state & ~ACTIVITY_MASK) - (timer == 0 ? 0 : SPEED_TIMER_LOW_BIT);
    const due =
      ((slots[body] + clock.tick) & archetypes.turnMask) == 0 || activityOf(state) == Activity.Chase;
    if (
      ((flow & FLOW_WITHOUT_HEADING) | (state & (GAIT_FLYING | (due ? HAS_TIMERS : 0)))) != 0 ||
      timer == SPEED_TIMER_LOW_BIT
    ) {
      pool.slowPath[pool.slowPathCount++] = body;
    }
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
export function driveTowardNode(body: i32, node: i32, next: i32): void {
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
