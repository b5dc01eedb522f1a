import assert from "node:assert/strict";
import fc from "fast-check";
import { GRUNT, PLAIN_BEHAVIOR, SHAPES, arena, cellsWhere, outside, pack, ring } from "./arena.ts";

const SIZE = 64;
const WINDOW = { x: 16, y: 20, width: 32, height: 24 };
const inWindow = (x, y) => x >= 16 && x < 48 && y >= 20 && y < 44;

/** Rocks and marsh: single cells in the window, whole blocks outside it. */
const rough = fc
  .tuple(
    ...[SIZE * SIZE, 256].map((length) =>
      fc.array(fc.constantFrom(1, 1, 1, 1, 1, 0, 0, 3), { minLength: length, maxLength: length }),
    ),
  )
  .map(([cells, blocks]) =>
    Uint8Array.from(
      cellsWhere(SIZE, () => true),
      ({ x, y }) => {
        if (SHAPES.square(x, y, SIZE / 2) < 5) return 1;
        return inWindow(x, y) ? cells[y * SIZE + x] : blocks[(y >> 2) * 16 + (x >> 2)];
      },
    ),
  );

function reachableCells(terrain) {
  const reached = new Set([32 * SIZE + 32]);
  for (const cell of reached) {
    const x = cell % SIZE;
    for (const next of [x > 0 && cell - 1, x < SIZE - 1 && cell + 1, cell - SIZE, cell + SIZE]) {
      if (next !== false && terrain[next] > 0) reached.add(next);
    }
  }
  return reached;
}

const atObjective = ({ x, y }, meters = 2) => Math.max(Math.abs(x - 32), Math.abs(y - 32)) < meters;

describe("a field", () => {
  it("leads from every reachable cell to the objective and from no other, across the seam too", () =>
    fc.assert(
      fc.asyncProperty(fc.noShrink(rough), async (terrain) => {
        const { core } = await arena({ size: SIZE, window: WINDOW, terrain });
        const reachable = reachableCells(terrain);
        for (const cell of cellsWhere(SIZE, () => true)) {
          const end = core.route(0, cell).at(-1);
          assert.equal(end !== undefined && atObjective(end), reachable.has(cell.y * SIZE + cell.x));
        }
      }),
      { seed: 1, numRuns: 8 },
    ));

  it("brings a body from every reachable cell to the objective, at a crawl or a sprint", () =>
    fc.assert(
      fc.asyncProperty(fc.noShrink(rough), fc.constantFrom(2, 8), async (terrain, metersPerSecond) => {
        const goblins = [{ ...GRUNT, metersPerSecond }];
        const { core, build, runUntil } = await arena({ size: SIZE, window: WINDOW, terrain, goblins });
        build("building", { x: 31, y: 29 }, { ability: { cooldownTicks: 1, radiusMeters: 6, damage: 30 } });
        const starts = [...reachableCells(terrain)].map((cell) => ({
          x: (cell % SIZE) + 0.5,
          y: Math.floor(cell / SIZE) + 0.5,
        }));
        for (const start of starts) if (!atObjective(start, 4)) core.spawn(0, start);
        assert.ok(
          runUntil(() => core.census().active === 0, 30_000) < Infinity,
          `${core.census().active} are stuck`,
        );
      }),
      { seed: 2, numRuns: 8 },
    ));

  it("brings a lone body past very slow ground within three times its route's own time", () =>
    fc.assert(
      fc.asyncProperty(fc.noShrink(rough), fc.nat(), async (marshy, seed) => {
        const terrain = marshy.map((cost) => (cost === 3 ? 8 : cost));
        const { core, build, runUntil } = await arena({ size: SIZE, window: WINDOW, terrain });
        build("building", { x: 31, y: 29 }, { ability: { cooldownTicks: 1, radiusMeters: 6, damage: 30 } });
        const costAt = ({ x, y }) => terrain[Math.floor(y) * SIZE + Math.floor(x)];
        const starts = [...reachableCells(terrain)].filter((cell) => (cell + seed) % 23 === 0);
        for (const cell of starts) {
          const start = { x: (cell % SIZE) + 0.5, y: Math.floor(cell / SIZE) + 0.5 };
          if (atObjective(start, 4)) continue;
          const route = [start, ...core.route(0, start)];
          const meters = route.slice(1).reduce((sum, at, step) => {
            const from = route[step];
            return sum + Math.hypot(at.x - from.x, at.y - from.y) * Math.max(costAt(from), costAt(at));
          }, 0);
          core.spawn(0, start);
          // At 5 ticks a metre. A body has width and weaves, so it brushes slow ground that its route only passes.
          const allowed = 3 * 5 * meters;
          assert.ok(
            runUntil(() => core.census().active === 0, allowed) < Infinity,
            `from ${start.x}, ${start.y}`,
          );
        }
      }),
      { seed: 5, numRuns: 10 },
    ));

  it("leads round the end of a slow stream, out over the seam and back, without pacing", async () => {
    const inStream = ({ x, y }) => inWindow(x, y) && (y === 25 || y === 26);
    const terrain = Uint8Array.from(
      cellsWhere(SIZE, () => true),
      (cell) => (inStream(cell) ? 50 : 1),
    );
    const { core, objective, runUntil } = await arena({
      size: SIZE,
      window: WINDOW,
      terrain,
      objectiveHp: 1,
    });
    core.spawn(0, { x: 46.5, y: 24.5 });
    assert.ok(runUntil(() => core.hp(objective) === 0, 300) < Infinity);
  });

  it("is repaired after breaches to the same lengths as one solved afresh", async () => {
    const besieged = await arena({ size: SIZE, window: WINDOW });
    const cells = ring(SIZE, 8);
    const walls = cells.map((cell, index) =>
      besieged.build("wall", cell, { maxHp: index % 9 === 4 ? 1 : Infinity }),
    );
    pack(besieged.core, outside(SIZE, 9), 900);
    besieged.run(190);
    // Repairs go only as far out as someone needs them.
    for (const [x, y] of [
      [0, 0],
      [0, 63],
      [63, 0],
      [63, 63],
    ])
      besieged.core.spawn(0, { x, y });
    besieged.run(10);
    const fresh = await arena({ size: SIZE, window: WINDOW });
    cells.forEach(
      (cell, index) =>
        besieged.core.hp(walls[index]) > 0 &&
        fresh.build("wall", cell, { maxHp: besieged.core.hp(walls[index]) }),
    );
    assert.ok(besieged.core.census().breaches >= 4);
    const meters = (route) =>
      route.reduce((sum, at, i) => sum + (i && Math.hypot(at.x - route[i - 1].x, at.y - route[i - 1].y)), 0);
    for (const cell of cellsWhere(SIZE, (x, y) => (x + y) % 5 === 0)) {
      const from = { x: cell.x + 0.5, y: cell.y + 0.5 };
      const start = inWindow(cell.x, cell.y) ? from : { x: (cell.x & ~3) + 2, y: (cell.y & ~3) + 2 };
      const [repaired, solved] = [besieged, fresh].map(({ core }) => meters([start, ...core.route(0, from)]));
      assert.ok(
        Math.abs(repaired - solved) < 0.05,
        `${repaired} against ${solved} from ${cell.x}, ${cell.y}`,
      );
    }
  });
});

describe("a horde before a ring", () => {
  const ringed = fc.record({
    radius: fc.integer({ min: 8, max: 25 }),
    shape: fc.constantFrom(SHAPES.square, SHAPES.slanted),
  });

  async function attack(cells, count = 60) {
    const world = await arena({ objectiveHp: 100 });
    const walls = cells.map((cell) => world.build("wall", cell, { maxHp: 150 }));
    pack(
      world.core,
      cellsWhere(120, (x, y) => x < 20 && Math.abs(y - 60) < 10 && (x + y) % 4 === 0),
      count,
    );
    assert.ok(
      world.runUntil(() => world.core.hp(world.objective) === 0, 3000) < Infinity,
      "the objective falls",
    );
    return { ...world, walls };
  }

  it("attacks and breaches one that is sealed", () =>
    fc.assert(
      fc.asyncProperty(ringed, fc.constantFrom(1, 60), async ({ radius, shape }, count) => {
        const { core, walls } = await attack(ring(120, radius, shape), count);
        assert.equal(core.census().breaches, walls.filter((wall) => core.hp(wall) === 0).length);
        assert.equal(core.hp(core.firstBreach().defender), 0);
      }),
      { seed: 3, numRuns: 12 },
    ));

  it("enters through a near gap", () =>
    fc.assert(
      fc.asyncProperty(ringed, fc.integer({ min: -6, max: 6 }), async ({ radius, shape }, offset) => {
        const { core } = await attack(
          ring(120, radius, shape).filter(({ x, y }) => x > 60 || y !== 60 + offset),
          12,
        );
        assert.equal(core.goblinTally(0).damageDealt.wall, 0);
      }),
      { seed: 4, numRuns: 12 },
    ));

  it("breaks through when the gap is farther than the wall is strong", async () => {
    const { core } = await attack(
      ring(120, 35).filter(({ x, y }) => x < 60 || y !== 60),
      12,
    );
    assert.ok(core.census().breaches > 0);
  });

  it("attacks the wall beside a gap once it has been held up there for three seconds", async () => {
    const { core, build, runUntil } = await arena({ movement: { breakMetersPerHp: 100 } });
    for (const cell of ring(120, 10)) if (cell.x !== 50 || cell.y !== 60) build("wall", cell, { maxHp: 150 });
    pack(
      core,
      cellsWhere(120, (x, y) => x > 30 && x < 49 && Math.abs(y - 60) < 10),
      1000,
    );
    const ticks = runUntil(() => core.goblinTally(0).damageDealt.wall > 0, 400);
    assert.ok(ticks >= 60 && ticks < 120, `the first blow came after ${ticks} ticks`);
    assert.ok(runUntil(() => core.census().breaches > 0, 600) < Infinity);
  });

  it("breaks a wall on sight where that is a short cut, and walks on beside one that is not", async () => {
    const alongside = (x, y) => x >= 10 && x <= 50 && y === 61;
    const across = (x, y) => x === 11 && Math.abs(y - 60) < 40;
    for (const [wall, breaches] of [
      [alongside, 0],
      [across, 1],
    ]) {
      const { core, build, objective, runUntil } = await arena({ objectiveHp: 1 });
      const behavior = { ...PLAIN_BEHAVIOR, attacksOnSight: ["wall"] };
      const sapper = core.defineGoblin({
        ...GRUNT,
        behavior,
        movement: core.defineMovement({ breakMetersPerHp: 100 }),
      });
      for (const cell of cellsWhere(120, wall)) build("wall", cell, { maxHp: 10 });
      core.spawn(sapper, { x: 10.5, y: 60.5 });
      assert.ok(runUntil(() => core.hp(objective) === 0, 1000) < Infinity);
      assert.equal(core.census().breaches, breaches);
    }
  });

  it("turns to a breach within half a second, on every field and to the far corner of the map", async () => {
    const { core, build, middle, run, runUntil } = await arena({ size: 600, maxPolicies: 4 });
    for (let movement = 1; movement < 4; movement++) {
      core.defineGoblin({ ...GRUNT, movement: core.defineMovement({ breakMetersPerHp: 100 }) });
    }
    const sapper = core.defineGoblin({
      ...GRUNT,
      wallDamagePercent: 10_000,
      behavior: { ...PLAIN_BEHAVIOR, attacksOnSight: ["wall"] },
    });
    for (const cell of ring(600, 20))
      build("wall", cell, { maxHp: cell.x === 320 && cell.y === middle ? 400 : 399 });
    for (let archetype = 1; archetype < 4; archetype++) core.spawn(archetype, { x: archetype, y: 1 });
    core.spawn(sapper, { x: 321.5, y: middle + 0.5 });
    const usesBreach = (movement) =>
      core.route(movement, { x: 0, y: 0 }).some(({ x, y }) => x === 320.5 && y === middle + 0.5);
    assert.ok(![1, 2, 3].some(usesBreach));
    runUntil(() => core.census().breaches > 0, 100);
    run(10);
    assert.ok([1, 2, 3].every(usesBreach));
  });

  it("plunders each building that it seeks, and then goes for the objective", async () => {
    const movement = { breakMetersPerHp: 0.3, seeks: ["building"], seekMeters: 200 };
    const { core, build, objective, runUntil } = await arena({ movement, objectiveHp: 50 });
    const buildings = [20, 100].map((y) =>
      build("building", { x: 90, y }, { width: 4, height: 6, maxHp: 50 }),
    );
    pack(
      core,
      cellsWhere(120, (x) => x < 2),
      9,
    );
    assert.ok(runUntil(() => core.hp(objective) === 0, 3000) < Infinity);
    assert.deepEqual(
      buildings.map((building) => core.hp(building)),
      [0, 0],
    );
  });
});
