import assert from "node:assert/strict";
import fc from "fast-check";
import { GRUNT, SHAPES, arena, cellsWhere, outside, pack, ring, shareCrowded } from "./arena.ts";

const SCOUT = { ...GRUNT, metersPerSecond: 8 };
const CHIEF = {
  ...GRUNT,
  metersPerSecond: 3,
  aura: { cooldownTicks: 20, radiusMeters: 6, hastePercent: 50 },
};
const MIXED = [GRUNT, SCOUT, CHIEF];
const mix = (seed) => (body) => ((body + seed) % 100 === 0 ? 2 : (body * 7 + seed) % 3 === 0 ? 1 : 0);
const seeds = fc.nat(1000);

describe("the crowd", () => {
  for (const [name, shape] of Object.entries(SHAPES)) {
    it(`presses 10,000 strong on an unbreakable ${name} ring, and none gets in or stands in it`, () =>
      fc.assert(
        fc.asyncProperty(fc.integer({ min: 6, max: 20 }), seeds, async (radius, seed) => {
          const { core, build, middle } = await arena({ goblins: MIXED, seed });
          for (const cell of ring(120, radius, shape)) build("wall", cell);
          pack(core, outside(120, radius + 2, shape), 10_000, mix(seed));
          let pressing = 0;
          for (let tick = 0; tick < 250; tick++) {
            core.tick();
            const { count, x, y } = core.bodies();
            pressing = 0;
            for (let body = 0; body < count; body++) {
              const distance = shape(x[body], y[body], middle);
              if (distance <= radius) assert.fail(`tick ${tick}: a body is at ${x[body]}, ${y[body]}`);
              if (distance === radius + 1) pressing++;
            }
          }
          assert.ok(pressing > 4 * radius, `only ${pressing} are at the wall`);
        }),
        { seed: 1, numRuns: 3 },
      ));
  }

  it("keeps out of blocked ground and within the world, at both scales", () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.nat(899), { minLength: 150, maxLength: 250 }), async (blocks) => {
        const rocks = new Set(blocks.filter((block) => Math.abs(Math.floor(block / 30) - 14.5) > 1));
        const isRock = (x, y) => rocks.has((y >> 2) * 30 + (x >> 2));
        const terrain = Uint8Array.from(
          cellsWhere(120, () => true),
          ({ x, y }) => (isRock(x, y) ? 0 : 1),
        );
        const window = { x: 40, y: 40, width: 40, height: 40 };
        const { core } = await arena({ goblins: MIXED, terrain, window });
        pack(
          core,
          outside(120, 20)
            .filter(({ x, y }) => !isRock(x, y))
            .reverse(),
          8000,
          mix(0),
        );
        for (let tick = 0; tick < 200; tick++) {
          core.tick();
          const { x, y } = core.bodies();
          const stray = x.findIndex(
            (_, i) => isRock(x[i], y[i]) || Math.min(x[i], y[i], 120 - x[i], 120 - y[i]) < 0,
          );
          assert.equal(stray, -1);
        }
      }),
      { seed: 2, numRuns: 3 },
    ));

  it("drains 1,000 bodies behind a chief through a 1 m gap in unbreakable wall", () =>
    fc.assert(
      fc.asyncProperty(fc.integer({ min: 20, max: 100 }), seeds, async (gap, seed) => {
        const { core, build, runUntil } = await arena({ goblins: MIXED, seed });
        for (let y = 0; y < 120; y++) if (y !== gap) build("wall", { x: 30, y });
        core.spawn(2, { x: 29.5, y: gap + 0.5 });
        const fromGap = ({ x, y }) => Math.hypot(x - 30, y - gap);
        pack(
          core,
          cellsWhere(120, (x) => x < 29).sort((a, b) => fromGap(a) - fromGap(b)),
          1000,
          (body) => body % 2,
        );
        const ticks = runUntil(
          () => core.census().tick % 50 === 0 && core.bodies().x.every((x) => x > 31),
          6000,
        );
        assert.ok(ticks < Infinity, `${core.bodies().x.filter((x) => x < 31).length} are left`);
      }),
      { seed: 3, numRuns: 4 },
    ));

  it("settles 20,000 into a pile in which under 1% have a neighbour within 25 cm", () =>
    fc.assert(
      fc.asyncProperty(seeds, async (seed) => {
        const { core, run, points, middle } = await arena({ goblins: MIXED, seed });
        pack(core, outside(120, 30).reverse(), 20_000, mix(seed));
        run(700);
        const reach = points().map(({ x, y }) => Math.hypot(x - middle, y - middle));
        assert.ok(reach.filter((meters) => meters < 50).length > 19_000, "it has piled up");
        assert.ok(shareCrowded(core.bodies(), 0.25) < 0.01);
        const inMiddleOfCell = points().filter(
          ({ x, y }) => Math.abs((x % 1) - 0.5) < 0.25 && Math.abs((y % 1) - 0.5) < 0.25,
        );
        assert.ok(Math.abs(inMiddleOfCell.length / 20_000 - 0.25) < 0.03, "it does not snap to the cells");
      }),
      { seed: 4, numRuns: 2 },
    ));

  it("parts bodies that were placed on one point", async () => {
    const { core, run } = await arena();
    for (let body = 0; body < 300; body++) core.spawn(0, { x: 10, y: 10 });
    run(200);
    assert.ok(shareCrowded(core.bodies(), 0.25) < 0.02);
  });

  it("walks straight at the objective over open ground, not along eight lines", async () => {
    const { core, run, points } = await arena({ size: 400 });
    core.spawn(0, { x: 20, y: 125 });
    run(512);
    const [{ x, y }] = points();
    assert.ok(Math.abs(x - 20 - 0.2 * 512 * Math.cos(Math.atan2(75, 180))) < 3, `x is ${x}`);
    assert.ok(Math.abs(y - (125 + ((x - 20) * 75) / 180)) < 2, `y is ${y}`);
  });

  it("is slowed by the ground in proportion to its cost", async () => {
    const { core, run, points } = await arena({ terrain: new Uint8Array(120 * 120).fill(4) });
    core.spawn(0, { x: 10, y: 59.5 });
    run(256);
    assert.ok(Math.abs(points()[0].x - 10 - 12.8) < 0.5);
  });
});

describe("the queue", () => {
  it("streams through a small pool in the exact mix, with every body counted on every tick", async () => {
    const { core, build } = await arena({ goblins: MIXED, maxLiveEnemies: 16 });
    build("tower", { x: 50, y: 60 }, { ability: { cooldownTicks: 1, rangeMeters: 100, damage: 30 } });
    core.addEntrance({ x: 0, y: 40, width: 4, height: 40 });
    [150, 40, 10].forEach((count, archetype) => core.enqueue(archetype, count));
    core.setCadence({ bodies: 8, everyTicks: 1 });
    const seen = new Map();
    for (let tick = 0; tick < 300; tick++) {
      core.tick();
      const { queued, active, killed } = core.census();
      assert.equal(queued + active + killed, 200);
      assert.ok(active <= 16);
      const { id, archetype } = core.bodies();
      id.forEach((id, body) => {
        assert.equal(seen.get(id) ?? archetype[body], archetype[body], "an id stays with its body");
        seen.set(id, archetype[body]);
      });
    }
    assert.equal(seen.size, 200);
    assert.deepEqual(
      [0, 1, 2].map((archetype) => core.goblinTally(archetype).deaths),
      [150, 40, 10],
    );
  });

  it("keeps to its cadence", async () => {
    const { core, run } = await arena();
    core.addEntrance({ x: 0, y: 0, width: 4, height: 100 });
    core.enqueue(0, 100);
    core.setCadence({ bodies: 3, everyTicks: 10 });
    run(95);
    assert.equal(core.census().active, 30);
  });

  it("lets bodies in only where there is room and a route", async () => {
    const sealed = (x, y) => y < 10 && x < 10;
    const terrain = Uint8Array.from(
      cellsWhere(120, () => true),
      ({ x, y }) => (Math.max(x, y) === 10 ? 0 : 1),
    );
    const { core, run, points } = await arena({ terrain });
    core.addEntrance({ x: 0, y: 0, width: 4, height: 40 });
    core.enqueue(0, 5000);
    core.setCadence({ bodies: 512, everyTicks: 1 });
    run(40);
    assert.ok(core.census().active > 200);
    assert.ok(shareCrowded(core.bodies(), 0.25) < 0.01);
    assert.ok(!points().some(({ x, y }) => sealed(x, y)));
  });
});
