// A horde that only followed its fields would jam at each corner and trickle on in lanes. So round a thick crowd
// goblins bear aside, away from it, and the horde fans out over the open ground. At the village it closes up again.
import { Limit, METER_SHIFT, Role } from "../abi";
import { FIXED_ONE, absolute, clamp, divideUp, pair, pairX, pairY, scale } from "../arithmetic";
import { clock } from "../clock";
import { Ints, div, ints, max } from "../platform";
import { goals } from "../routing/goals";
import { FLOW_WITHOUT_HEADING } from "../routing/headings";
import { defenders, isStanding } from "../world/defenders";
import { grid } from "../world/grid";
import { pool } from "./pool";

const TILE_METERS = 8;
const TILE_SHIFT = METER_SHIFT + 3;
const ROUND_TICKS = 8;
/** The bodies are in order of place, so every fourth is a fair sample. */
const SAMPLE_STRIDE = 4;
/** Two to a square metre, at which a crowd flows best. Only those beyond it turn others aside. */
const EASY_BODIES = 128;
const MOST_EXCESS = 250;
const EXCESS_SHIFT = 8;
/** The share of a crowd's weight that carries on to the next tile, so that it is felt some 40 m away. */
const CARRY = 26600;
const SLOPE_GAIN = 32;
/** Keeps a slope's cross product with a heading within 32 bits. */
const STEEPEST_SLOPE = 23000;
/** The sine of the widest turn, 60 degrees, and a factor that makes 1 - factor * sine^2 about its cosine. */
const WIDEST_SINE = 28300;
const COSINE_FACTOR = 21800;

class Fanning {
  allowed: bool = false;
  /** Whether the last round found any thick crowd. Without one, `away` means nothing. */
  active: bool = false;
  /** By tile, with a ring of them round the world: a pair that points away from crowds. */
  away: Ints = ints(0);
  /** @scratch */
  crowd: Ints = ints(0);
  tilesPerRow: i32 = 0;
  rows: i32 = 0;
}

export const fanning = new Fanning();

export function createFanning(): void {
  fanning.tilesPerRow = divideUp(grid.width, TILE_METERS) + 2;
  fanning.rows = divideUp(grid.height, TILE_METERS) + 2;
  fanning.crowd = ints(fanning.tilesPerRow * fanning.rows);
  fanning.away = ints(fanning.tilesPerRow * fanning.rows);
}

export function allowFanning(allowed: bool): void {
  fanning.allowed = allowed;
  fanning.active = false;
}

/** A flow word, turned away from the crowds near a position. Call only while fanning is active. */
export function bearAside(flow: i32, x: i32, y: i32): i32 {
  const away = fanning.away[tileAt(x, y)];
  if (away == 0 || flow == FLOW_WITHOUT_HEADING) return flow;
  const aheadX = pairX(flow);
  const aheadY = pairY(flow);
  // A heading is shorter on slow ground. This is about half its length.
  const half = ((absolute(aheadX) + absolute(aheadY) + max(absolute(aheadX), absolute(aheadY))) >> 2) + 1;
  const sine = clamp(div(aheadX * pairY(away) - aheadY * pairX(away), half), -WIDEST_SINE, WIDEST_SINE);
  // A little short, so that rounding cannot lengthen a heading beyond 16 bits.
  const cosine = FIXED_ONE - 2 - scale(scale(sine, sine), COSINE_FACTOR);
  const turnedX = scale(aheadX, cosine) - scale(aheadY, sine);
  return pair(turnedX, scale(aheadY, cosine) + scale(aheadX, sine)) & ~FLOW_WITHOUT_HEADING;
}

export function measureCrowds(): void {
  if (!fanning.allowed || clock.tick % ROUND_TICKS != 0) return;
  fanning.active = countBodies();
  if (!fanning.active) return;
  const crowd = fanning.crowd;
  const across = fanning.tilesPerRow;
  for (let tile = 0; tile < crowd.length; tile++)
    crowd[tile] = clamp(crowd[tile] - EASY_BODIES, 0, MOST_EXCESS) << EXCESS_SHIFT;
  for (let row = 0; row < fanning.rows; row++) blur(row * across, 1, across);
  for (let column = 0; column < across; column++) blur(column, across, fanning.rows);
  for (let tile = across; tile < crowd.length - across; tile++)
    fanning.away[tile] = pair(slopeAt(tile, 1), slopeAt(tile, across));
  for (let id: i32 = Limit.Heroes; id < defenders.end; id++)
    if (isStanding(id) && defenders.role[id] != Role.Trap)
      levelAround(tileAt(defenders.x[id], defenders.y[id]));
  for (let id = 0; id < goals.end; id++)
    if (goals.policies[id] != 0) levelAround(tileAt(goals.x[id], goals.y[id]));
}

function tileAt(x: i32, y: i32): i32 {
  return ((y >> TILE_SHIFT) + 1) * fanning.tilesPerRow + (x >> TILE_SHIFT) + 1;
}

/** Says whether any tile is thick with them. */
function countBodies(): bool {
  const crowd = fanning.crowd;
  crowd.fill(0);
  let most = 0;
  for (let body = 0; body < pool.count; body += SAMPLE_STRIDE) {
    const tile = tileAt(pool.bodies.x[body], pool.bodies.y[body]);
    crowd[tile] += SAMPLE_STRIDE;
    most = max(most, crowd[tile]);
  }
  return most > EASY_BODIES;
}

/** Smears a line of tiles forward and then back. */
function blur(first: i32, stride: i32, count: i32): void {
  smear(first, stride, count);
  smear(first + (count - 1) * stride, -stride, count);
}

function smear(first: i32, stride: i32, count: i32): void {
  const crowd = fanning.crowd;
  let carried = 0;
  for (let left = count, tile = first; left > 0; left--, tile += stride) {
    carried = (carried * CARRY + crowd[tile] * (FIXED_ONE - CARRY)) >> 15;
    crowd[tile] = carried;
  }
}

function slopeAt(tile: i32, stride: i32): i32 {
  const drop = fanning.crowd[tile - stride] - fanning.crowd[tile + stride];
  return clamp(drop * SLOPE_GAIN, -STEEPEST_SLOPE, STEEPEST_SLOPE);
}

function levelAround(tile: i32): void {
  const away = fanning.away;
  for (let row = tile - fanning.tilesPerRow; row <= tile + fanning.tilesPerRow; row += fanning.tilesPerRow)
    for (let near = row - 1; near <= row + 1; near++) away[near] = 0;
}
