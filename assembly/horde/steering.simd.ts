import { GAIT_FLYING, METER_SHIFT } from "../abi";
import { GOLDEN_RATIO } from "../arithmetic";
import { clock } from "../clock";
import { Ints } from "../platform";
import { routing } from "../routing/fields";
import { FLOW_WITHOUT_HEADING } from "../routing/headings";
import { BLOCK_SHIFT, blockAt, grid } from "../world/grid";
import { archetypes } from "./archetypes";
import { ACTIVITY_MASK, CHASE_TO_TIMERS_SHIFT, HAS_TIMERS, SPEED_MASK } from "./body-state";
import {
  SPEED_GRAIN_SHIFT,
  SPEED_SHIFT,
  SPEED_TIMER_MASK,
  SPEED_TIMER_LOW_BIT,
  archetypeIdOf,
} from "./body-state";
import { WEAVE_RATE } from "./crowd-constants";
import { pool } from "./pool";
import {
  LANES,
  repeatInBothHalves,
  entryAt,
  loadFour,
  storeFour,
  lastWholeSimdGroupEnd,
} from "./simd-helpers";

export function followFieldsSimd(): i32 {
  const end = lastWholeSimdGroupEnd(pool.count);
  // Three short loops keep their constants in registers, and many of the scattered reads in flight at once.
  findNodes(pool.drive, end);
  gatherFlows(pool.drive, end);
  driveByFlows(pool.drive, end);
  return end;
}

function findNodes(nodes: Ints, end: i32): void {
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const windowX = i32x4.splat(grid.windowX);
  const windowY = i32x4.splat(grid.windowY);
  const windowWidth = i32x4.splat(grid.windowWidth);
  const windowHeight = i32x4.splat(grid.windowHeight);
  const blocksPerRow = i32x4.splat(grid.blocksPerRow);
  const firstBlock = i32x4.splat(blockAt(0, 0));
  for (let body = 0; body < end; body += LANES) {
    const x = i32x4.shr_s(loadFour(xs, body), METER_SHIFT);
    const y = i32x4.shr_s(loadFour(ys, body), METER_SHIFT);
    const column = i32x4.sub(x, windowX);
    const row = i32x4.sub(y, windowY);
    const inWindow = v128.and(i32x4.lt_u(column, windowWidth), i32x4.lt_u(row, windowHeight));
    const cell = i32x4.add(i32x4.mul(row, windowWidth), column);
    const blockRow = i32x4.mul(i32x4.shr_s(y, BLOCK_SHIFT), blocksPerRow);
    const block = i32x4.add(i32x4.add(firstBlock, blockRow), i32x4.shr_s(x, BLOCK_SHIFT));
    storeFour(nodes, body, v128.bitselect(cell, block, inWindow));
  }
}

function gatherFlows(column: Ints, end: i32): void {
  const flows = routing.flows;
  const states = pool.bodies.state;
  const firstFlow = archetypes.firstFlow;
  for (let body = 0; body < end; body++)
    column[body] = flows[firstFlow[archetypeIdOf(states[body])] + column[body]];
}

function driveByFlows(column: Ints, end: i32): void {
  const states = pool.bodies.state;
  const slots = pool.bodies.slot;
  const slowPath = pool.slowPath;
  const weavePhase = i16x8.splat((clock.tick * WEAVE_RATE) as i16);
  const leftTurn = i16x8(-1, 1, -1, 1, -1, 1, -1, 1);
  const timerUnit = i32x4.splat(SPEED_TIMER_LOW_BIT);
  const tick = i32x4.splat(clock.tick);
  const turnMask = i32x4.splat(archetypes.turnMask);
  let slowPathCount = 0;
  for (let body = 0; body < end; body += LANES) {
    const state = loadFour(states, body);
    const flow = loadFour(column, body);
    const speed = repeatInBothHalves(
      i32x4.shr_u(v128.and(state, i32x4.splat(SPEED_MASK)), SPEED_SHIFT - SPEED_GRAIN_SHIFT),
    );
    const ahead = i16x8.q15mulr_sat_s(flow, speed);
    const ownPhase = repeatInBothHalves(
      i32x4.shr_s(i32x4.mul(loadFour(slots, body), i32x4.splat(GOLDEN_RATIO)), 16),
    );
    const weave = i16x8.mul(triangleWave(i16x8.add(ownPhase, weavePhase)), leftTurn);
    const aside = i16x8.q15mulr_sat_s(i16x8.shuffle(ahead, ahead, 1, 0, 3, 2, 5, 4, 7, 6), weave);
    storeFour(column, body, i16x8.add(ahead, aside));

    const timer = v128.and(state, i32x4.splat(SPEED_TIMER_MASK));
    const advancing = v128.andnot(state, i32x4.splat(ACTIVITY_MASK));
    storeFour(states, body, i32x4.sub(advancing, i32x4.min_s(timer, timerUnit)));
    const onTurn = i32x4.eq(v128.and(i32x4.add(loadFour(slots, body), tick), turnMask), i32x4.splat(0));
    const due = v128.and(v128.or(onTurn, i32x4.shr_u(state, CHASE_TO_TIMERS_SHIFT)), i32x4.splat(HAS_TIMERS));
    const marks = v128.and(state, v128.or(due, i32x4.splat(GAIT_FLYING)));
    const flags = v128.or(v128.and(flow, i32x4.splat(FLOW_WITHOUT_HEADING)), marks);
    const chosen = i32x4.bitmask(v128.or(i32x4.gt_s(flags, i32x4.splat(0)), i32x4.eq(timer, timerUnit)));
    // Written always and kept only if chosen, since a branch here could not be predicted.
    for (let lane = 0; lane < LANES; lane++) {
      store<i32>(entryAt(slowPath, slowPathCount), body + lane);
      slowPathCount += (chosen >> lane) & 1;
    }
  }
  pool.slowPathCount = slowPathCount;
}

function triangleWave(phase: v128): v128 {
  return i16x8.sub(i16x8.abs(phase), i16x8.splat(0x4000));
}
