import { GAIT_FLYING, METER_SHIFT } from "../abi";
import { GOLDEN_RATIO } from "../arithmetic";
import { clock } from "../clock";
import { addressOf } from "../platform";
import { routing } from "../routing/fields";
import { FLOW_WITHOUT_HEADING } from "../routing/headings";
import { BLOCK_SHIFT, blockAt, grid } from "../world/grid";
import { archetypes } from "./archetypes";
import { ACTIVITY_MASK, CHASE_TO_TIMERS_SHIFT, HAS_TIMERS, RESTING } from "./body-state";
import {
  SPEED_GRAIN_SHIFT,
  SPEED_SHIFT,
  SPEED_TIMER_MASK,
  SPEED_TIMER_LOW_BIT,
  archetypeIdOf,
} from "./body-state";
import { chunkStart, nearSolids, slowPath } from "./chunks";
import { WEAVE_RATE } from "./crowd-constants";
import { bearAside, fanning } from "./fanning";
import { pool } from "./pool";
import { isTurnToWake, resting, stirTileAt } from "./resting";
import { allRest, awakeLanes, stirredLanes } from "./resting.simd";
import { LANES, appendChosen, loadFour, repeatInBothHalves, storeFour } from "./simd-helpers";

export function followFieldsSimd(chunk: i32, end: i32): void {
  // Short loops keep their constants in registers, and many of the scattered reads in flight at once.
  const first = chunkStart(chunk);
  const groupsEnd = advanceStates(chunk, end);
  findNodes(first, groupsEnd);
  gatherFlows(first, groupsEnd);
  if (fanning.active) turnFlowsAside(first, groupsEnd);
  nearSolids.ends[chunk] = driveByFlows(first, groupsEnd);
}

/** Lists in `pool.scratch` the groups of four in which any body is awake, and returns where that list ends. */
function advanceStates(chunk: i32, end: i32): i32 {
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const states = pool.bodies.state;
  const slots = pool.bodies.slot;
  const nextStates = pool.spare.state;
  const groups = pool.scratch;
  const slowBodies = slowPath.bodies;
  const firstTile = addressOf(resting.stirredAt) + (stirTileAt(0, 0) as usize);
  const tilesPerRow = resting.tilesPerRow;
  const tick = clock.tick;
  const flag = i32x4.splat(RESTING);
  const timerUnit = i32x4.splat(SPEED_TIMER_LOW_BIT);
  const turnMask = i32x4.splat(archetypes.turnMask);
  let groupsEnd = chunkStart(chunk);
  let slowEnd = groupsEnd;
  for (let body = chunkStart(chunk); body < end; body += LANES) {
    let state = loadFour(states, body);
    if (isTurnToWake(body, tick)) state = v128.andnot(state, flag);
    if (v128.any_true(v128.and(state, flag))) {
      const stirred = stirredLanes(loadFour(xs, body), loadFour(ys, body), firstTile, tilesPerRow, tick);
      state = v128.andnot(state, v128.and(stirred, flag));
      if (!allRest(state)) groups[groupsEnd++] = body;
    } else groups[groupsEnd++] = body;

    const timer = v128.and(state, i32x4.splat(SPEED_TIMER_MASK));
    const advancing = v128.andnot(state, i32x4.splat(ACTIVITY_MASK));
    storeFour(nextStates, body, i32x4.sub(advancing, i32x4.min_s(timer, timerUnit)));
    const onTurn = i32x4.eq(
      v128.and(i32x4.add(loadFour(slots, body), i32x4.splat(tick)), turnMask),
      i32x4.splat(0),
    );
    const due = v128.and(v128.or(onTurn, i32x4.shr_u(state, CHASE_TO_TIMERS_SHIFT)), i32x4.splat(HAS_TIMERS));
    const marks = v128.and(state, v128.or(due, i32x4.splat(GAIT_FLYING)));
    const chosen = v128.or(i32x4.gt_s(marks, i32x4.splat(0)), i32x4.eq(timer, timerUnit));
    if (v128.any_true(chosen)) slowEnd = appendChosen(slowBodies, slowEnd, body, chosen);
  }
  slowPath.ends[chunk] = slowEnd;
  return groupsEnd;
}

function findNodes(first: i32, groupsEnd: i32): void {
  const groups = pool.scratch;
  const nodes = pool.drive;
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  const windowX = i32x4.splat(grid.windowX);
  const windowY = i32x4.splat(grid.windowY);
  const windowWidth = i32x4.splat(grid.windowWidth);
  const windowHeight = i32x4.splat(grid.windowHeight);
  const blocksPerRow = i32x4.splat(grid.blocksPerRow);
  const firstBlock = i32x4.splat(blockAt(0, 0));
  for (let group = first; group < groupsEnd; group++) {
    const body = groups[group];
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

/** Replaces each node with its flow. */
function gatherFlows(first: i32, groupsEnd: i32): void {
  const groups = pool.scratch;
  const nodes = pool.drive;
  const flows = routing.flows;
  const states = pool.bodies.state;
  const firstFlow = archetypes.firstFlow;
  for (let group = first; group < groupsEnd; group++) {
    const body = groups[group];
    nodes[body] = flows[firstFlow[archetypeIdOf(states[body])] + nodes[body]];
    nodes[body + 1] = flows[firstFlow[archetypeIdOf(states[body + 1])] + nodes[body + 1]];
    nodes[body + 2] = flows[firstFlow[archetypeIdOf(states[body + 2])] + nodes[body + 2]];
    nodes[body + 3] = flows[firstFlow[archetypeIdOf(states[body + 3])] + nodes[body + 3]];
  }
}

function turnFlowsAside(first: i32, groupsEnd: i32): void {
  const groups = pool.scratch;
  const flows = pool.drive;
  const xs = pool.bodies.x;
  const ys = pool.bodies.y;
  for (let group = first; group < groupsEnd; group++) {
    for (let body = groups[group], end = body + LANES; body < end; body++)
      flows[body] = inline.always(bearAside(flows[body], xs[body], ys[body]));
  }
}

/** Returns where the chunk's part of `nearSolids` ends. */
function driveByFlows(first: i32, groupsEnd: i32): i32 {
  const groups = pool.scratch;
  const drives = pool.drive;
  const nearBodies = nearSolids.bodies;
  const states = pool.spare.state;
  const slots = pool.bodies.slot;
  const weavePhase = i16x8.splat((clock.tick * WEAVE_RATE) as i16);
  const leftTurn = i16x8(-1, 1, -1, 1, -1, 1, -1, 1);
  let nearEnd = first;
  for (let group = first; group < groupsEnd; group++) {
    const body = groups[group];
    const state = loadFour(states, body);
    const flow = loadFour(drives, body);
    const speed = i32x4.shl(i32x4.shr_u(state, SPEED_SHIFT), SPEED_GRAIN_SHIFT);
    const ahead = i16x8.q15mulr_sat_s(flow, repeatInBothHalves(speed));
    const ownPhase = repeatInBothHalves(
      i32x4.shr_s(i32x4.mul(loadFour(slots, body), i32x4.splat(GOLDEN_RATIO)), 16),
    );
    const weave = i16x8.mul(triangleWave(i16x8.add(ownPhase, weavePhase)), leftTurn);
    const aside = i16x8.q15mulr_sat_s(i16x8.shuffle(ahead, ahead, 1, 0, 3, 2, 5, 4, 7, 6), weave);
    storeFour(drives, body, i16x8.add(ahead, aside));

    const marks = v128.or(
      v128.and(flow, i32x4.splat(FLOW_WITHOUT_HEADING)),
      v128.and(state, i32x4.splat(GAIT_FLYING)),
    );
    if (!v128.any_true(marks)) continue;
    nearEnd = appendChosen(
      nearBodies,
      nearEnd,
      body,
      v128.and(i32x4.gt_s(marks, i32x4.splat(0)), awakeLanes(state)),
    );
  }
  return nearEnd;
}

function triangleWave(phase: v128): v128 {
  return i16x8.sub(i16x8.abs(phase), i16x8.splat(0x4000));
}
