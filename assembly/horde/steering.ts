import { METER } from "../abi";
import { GOLDEN, lengthOf, magnitude, pair, pairX, pairY, portion, scale } from "../arithmetic";
import { clock } from "../clock";
import { div, mul } from "../platform";
import { TIGHT_FLOW } from "../routing/headings";
import { routing } from "../routing/fields";
import { grid, isCell, middleX, middleY, nodeUnder } from "../world/grid";
import { land } from "../world/land";
import { WEAVE_RATE } from "./crowd";
import { ACTIVITY_BITS, HAS_AURA, TIMER_BITS, TIMER_UNIT, policyOf, speedOf } from "./gait";
import { pool } from "./pool";
import { followFieldsSimd } from "./steering.simd";

/**
 * Sets every body advancing along its field and runs down its pace timer. Singles out those that are near
 * something solid, have an aura, or are on the last tick of a change of pace.
 */
export function followFields(): void {
  pool.singledCount = 0;
  const from = ASC_FEATURE_SIMD ? followFieldsSimd() : 0;
  const x = pool.bodies.x;
  const y = pool.bodies.y;
  const gaits = pool.bodies.gait;
  const slots = pool.bodies.slot;
  const drives = pool.drive;
  const flows = routing.flows;
  const weavePhase = mul(clock.tick, WEAVE_RATE);
  for (let body = from, count = pool.count; body < count; body++) {
    const gait = gaits[body];
    const flow = flows[policyOf(gait) * grid.nodeCount + nodeUnder(x[body], y[body])];
    const aheadX = scale(pairX(flow), speedOf(gait));
    const aheadY = scale(pairY(flow), speedOf(gait));
    const weave = triangleWave(pairX((mul(slots[body], GOLDEN) >> 16) + weavePhase));
    drives[body] = pair(aheadX + scale(aheadY, -weave), aheadY + scale(aheadX, weave));

    const timer = gait & TIMER_BITS;
    gaits[body] = (gait & ~ACTIVITY_BITS) - (timer == 0 ? 0 : TIMER_UNIT);
    if (((flow & TIGHT_FLOW) | (gait & HAS_AURA)) != 0 || timer == TIMER_UNIT) {
      pool.singled[pool.singledCount++] = body;
    }
  }
}

/** From a 16-bit phase to a fraction between -1/2 and 1/2. */
function triangleWave(phase: i32): i32 {
  return magnitude(phase) - 0x4000;
}

/** In a tight place a body aims at the centre of its route's next node, which leads it through any gap. */
export function driveTowardNode(body: i32, node: i32, next: i32): void {
  const x = pool.bodies.x[body];
  const y = pool.bodies.y[body];
  const toX = middleX(next);
  const toY = middleY(next);
  // From a block it lines up with the cell first. A slanted approach could land it in the cell next door.
  if (!isCell(node) && isCell(next)) {
    const sideBySide = magnitude(toX - middleX(node)) > magnitude(toY - middleY(node));
    if (sideBySide && magnitude(toY - y) > METER >> 1) return driveToward(body, x, toY);
    if (!sideBySide && magnitude(toX - x) > METER >> 1) return driveToward(body, toX, y);
  }
  driveToward(body, toX, toY);
}

/** Replaces a body's drive with its full speed straight at a position. */
export function driveToward(body: i32, x: i32, y: i32): void {
  const dx = x - pool.bodies.x[body];
  const dy = y - pool.bodies.y[body];
  const ground: i32 = land.ground[nodeUnder(pool.bodies.x[body], pool.bodies.y[body])];
  const speed = div(speedOf(pool.bodies.gait[body]), ground);
  const distance = lengthOf(dx, dy) + 1;
  pool.drive[body] = pair(portion(dx, speed, distance), portion(dy, speed, distance));
}
