/** A horde that chases a goal over rocky ground, and the queries that a game makes of it. */
import assert from "node:assert/strict";
import { mean, median } from "../../host/common/statistics.ts";
import { type Core, createCore, type Point, type Shape } from "../../host/engine/index.ts";
import type { Clock } from "../../host/tools/compare/clock.ts";
import { formatCount, formatNumber } from "../../host/tools/format.ts";
import { seededRandom } from "../../host/tools/siege/terrain.ts";
import type { Suite, SuiteResult } from "../results.ts";
import { measureMs, runTicks, type Tickable, timeInterleaved } from "../timing.ts";

const BODIES = 100_000;
const TICKS = 400;
/** Each tick puts the goal in another cell, which is the dearest case. */
const GOAL_STEP_METERS = 1.5;
const LAP_RADIUS_METERS = 40;
const QUERY_ROUNDS = 15;
const QUERIES_A_ROUND = 100;

interface Chase extends Tickable {
  core: Core;
}

/** The bodies are spread evenly over the map, so a query finds as many in any horde of the same density. */
async function createChase(side: number, bodies: number, goalMoves: boolean): Promise<Chase> {
  const core = await createCore({ width: side, height: side, maxLiveEnemies: bodies, maxPolicies: 1 });
  const placeAt = (tick: number): Point => {
    const angle = (tick * GOAL_STEP_METERS) / LAP_RADIUS_METERS;
    return {
      x: side / 2 + LAP_RADIUS_METERS * Math.cos(angle),
      y: side / 2 + LAP_RADIUS_METERS * Math.sin(angle),
    };
  };
  const isRock = (x: number, y: number): boolean =>
    x % 24 < 5 && y % 24 < 5 && Math.abs(Math.hypot(x - side / 2, y - side / 2) - LAP_RADIUS_METERS) > 2;
  core.setTerrain(
    new Uint8Array(side * side).map((_, cell) => Number(!isRock(cell % side, Math.floor(cell / side)))),
  );
  const goblin = core.defineGoblin({
    hp: 10,
    metersPerSecond: 4,
    movement: core.defineMovement({ breakMetersPerHp: 0 }),
  });
  const goal = core.addGoal(placeAt(0));
  const random = seededRandom(1);
  for (let placed = 0; placed < bodies;) {
    const at = { x: random() * side, y: random() * side };
    if (isRock(Math.floor(at.x), Math.floor(at.y))) continue;
    core.spawn(goblin, at);
    placed++;
  }
  core.tick();
  let tick = 0;
  return {
    core,
    tick() {
      if (goalMoves) core.moveGoal(goal, placeAt(++tick));
      core.tick();
    },
  };
}

async function measureGoals(nowMs: Clock): Promise<SuiteResult> {
  runTicks(await createChase(128, 3000, true), 200);
  const rows = [];
  for (const side of [512, 1024]) {
    const chases = [await createChase(side, BODIES, false), await createChase(side, BODIES, true)] as const;
    const [fixedMs, movingMs] = timeInterleaved(nowMs, TICKS, [...chases]).map(mean) as [number, number];
    const near = chases[1].core.countBodies({ x: side / 2, y: side / 2, radiusMeters: 60 });
    const evenShare = (BODIES * Math.PI * 60 ** 2) / side ** 2;
    assert.ok(near > 2 * evenShare, `Only ${near} bodies have followed the goal.`);
    rows.push({ side, fixedMs, movingMs });
  }
  return {
    targets: rows.map(({ side, fixedMs, movingMs }) => ({
      measure: `a tick with the goal moving / fixed, 100,000 bodies on ${formatCount(side)} m`,
      ratio: movingMs / fixedMs,
      atMost: 1.5,
      from: `${formatNumber(movingMs)} ms / ${formatNumber(fixedMs)} ms, the means of ticks 1 to ${TICKS}`,
    })),
  };
}

/** Each takes a place and a scale, and holds about the square of the scale times as many bodies. */
const SHAPES: Record<string, (at: Point, scale: number) => Shape> = {
  circle: (at, scale) => ({ ...at, radiusMeters: 8 * scale }),
  box: (at, scale) => ({ ...at, width: 14 * scale, height: 14 * scale }),
  ray: (from, scale) => ({
    from,
    to: { x: from.x + 24 * scale, y: from.y + 18 * scale },
    radiusMeters: 3 * scale,
  }),
};

function timeQueries(nowMs: Clock, core: Core, shapeAt: (at: Point) => Shape): { us: number; found: number } {
  const random = seededRandom(2);
  let found = 0;
  const roundMs = Array.from({ length: QUERY_ROUNDS }, () => {
    const shapes = Array.from({ length: QUERIES_A_ROUND }, () =>
      shapeAt({ x: 40 + random() * 120, y: 40 + random() * 120 }),
    );
    return measureMs(nowMs, () => shapes.forEach((shape) => (found += core.bodies(shape).count)));
  });
  return { us: (1000 * median(roundMs)) / QUERIES_A_ROUND, found: found / (QUERY_ROUNDS * QUERIES_A_ROUND) };
}

async function measureQueries(nowMs: Clock): Promise<SuiteResult> {
  const [small, large] = [await createChase(256, 25_000, false), await createChase(1620, 1_000_000, false)];
  const rows = Object.entries(SHAPES).map(([name, shape]) => {
    const time = ({ core }: Chase, scale: number): ReturnType<typeof timeQueries> =>
      timeQueries(nowMs, core, (at) => shape(at, scale));
    for (const warmUp of [small, large]) time(warmUp, 1);
    return { name, few: time(small, 1), amongMany: time(large, 1), many: time(large, 4) };
  });
  const worst = (ratioOf: (row: (typeof rows)[number]) => number): number => Math.max(...rows.map(ratioOf));
  const from = "the worst of a circle, a box and a ray";
  return {
    targets: [
      {
        measure: "a query that finds as many, among 1,000,000 bodies / 25,000",
        ratio: worst(({ few, amongMany }) => amongMany.us / few.us),
        atMost: 1.5,
        from,
      },
      {
        measure: "time for each body found, a query 16 times as large / a small one",
        ratio: worst(({ amongMany, many }) => many.us / many.found / (amongMany.us / amongMany.found)),
        atMost: 1.5,
        from,
      },
    ],
    tables: {
      "Queries, with their results copied out": rows.flatMap(({ name, few, amongMany, many }) =>
        [few, amongMany, many].map(({ us, found }, index) => ({
          shape: name,
          horde: formatCount(index === 0 ? 25_000 : 1_000_000),
          found: formatCount(Math.round(found)),
          µs: formatNumber(us),
        })),
      ),
    },
  };
}

export const suite: Suite = async (nowMs) => {
  const [goals, queries] = [await measureGoals(nowMs), await measureQueries(nowMs)];
  return { targets: [...(goals.targets ?? []), ...(queries.targets ?? [])], tables: queries.tables };
};
