import assert from "node:assert/strict";
import { createCore } from "../../../host/engine/index.ts";
import { cellsWhere, pack, pointsOf } from "./arena.ts";

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

async function field({ size = 80, terrain = undefined, ...world } = {}) {
  const core = await createCore({
    width: size,
    height: size,
    maxLiveEnemies: 4000,
    maxStructures: 9,
    ...world,
  });
  if (terrain) core.setTerrain(terrain);
  const define = (more = {}) =>
    core.defineGoblin({
      hp: 10,
      metersPerSecond: 5,
      movement: core.defineMovement({ breakMetersPerHp: 1 }),
      ...more,
    });
  const run = (ticks, before?) => {
    for (let tick = 0; tick < ticks; tick++, core.tick()) before?.(tick);
  };
  return { core, define, run };
}

describe("a goal", () => {
  it("draws walkers round a wall and fliers over it, to its very point, and is not solid", async () => {
    const terrain = Uint8Array.from({ length: 80 * 80 }, (_, cell) =>
      Number(cell % 80 !== 40 || cell > 70 * 80),
    );
    const { core, define, run } = await field({ terrain });
    const at = { x: 60.1, y: 10.9 };
    core.addGoal(at);
    const [walker, flier] = [define(), define({ flies: true })].map((it) => core.spawn(it, { x: 20, y: 10 }));
    run(200);
    assert.ok(distance(core.body(flier), at) < 0.4);
    assert.ok(distance(core.body(walker), at) > 20);
    run(400);
    assert.ok(distance(core.body(walker), at) < 0.4);
    assert.equal(core.isSolid(at), false);
  });

  it("leads only its own policies, each body to the nearest, until it is removed", async () => {
    const { core, define, run } = await field();
    const [red, blue] = [define(), define()];
    const [west, east, south] = [{ x: 5, y: 20 }, { x: 75, y: 20 }, { x: 40, y: 70 }]; // prettier-ignore
    const first = core.addGoal({ ...west, movements: [0] });
    core.addGoal({ ...east, movements: [0] });
    core.addGoal({ ...south, movements: [1] });
    const ids = [
      core.spawn(red, { x: 30, y: 20 }),
      core.spawn(red, { x: 50, y: 20 }),
      core.spawn(blue, west),
    ];
    run(320);
    [west, east, south].forEach((goal, index) => assert.ok(distance(core.body(ids[index]), goal) < 1));
    core.removeGoal(first);
    run(340);
    assert.ok(distance(core.body(ids[0]), east) < 1);
    assert.throws(() => core.moveGoal(first, west), { code: "bad_argument", field: "goal" });
    assert.equal(core.addGoal(west), first);
  });

  it("is followed at once from near by, and within 64 ticks from anywhere, while it never stops", async () => {
    const { core, define, run } = await field({ size: 400 });
    define();
    const goal = core.addGoal({ x: 100, y: 200 });
    const placeAt = (tick) => ({ x: 100.5 + tick, y: 200.5 });
    run(200, (tick) => {
      if (tick > 0) assert.deepEqual(core.route(0, { x: 100 + tick, y: 215 }).at(-1), placeAt(tick - 1));
      if (tick > 64) assert.ok(distance(core.route(0, { x: 399, y: 0 }).at(-1), placeAt(tick)) <= 64);
      core.moveGoal(goal, placeAt(tick));
    });

    run(64);
    const fixed = await field({ size: 400 });
    fixed.define();
    fixed.core.addGoal(placeAt(199));
    core.spawn(0, { x: 399, y: 399 });
    run(72);
    for (const from of [
      { x: 0, y: 0 },
      { x: 399, y: 399 },
      { x: 120, y: 200 },
    ])
      // prettier-ignore
      assert.deepEqual(core.route(0, from), fixed.core.route(0, from));
  });

  it("wakes a resting pile, which follows as fast as one that never rests", async () => {
    const travelled = [];
    for (const rests of [true, false]) {
      const { core, define, run } = await field({ size: 120 });
      core.setResting(rests);
      define();
      const goal = core.addGoal({ x: 30, y: 60 });
      pack(
        core,
        cellsWhere(120, (x, y) => distance({ x, y }, { x: 30, y: 60 }) < 19),
        3000,
      );
      run(200);
      const resting = pointsOf(core.bodies()).filter(({ id }) => core.body(id).velocity.x === 0).length;
      assert.ok(rests ? resting > 1000 : resting < 100, `${resting} rest`);
      core.moveGoal(goal, { x: 110, y: 60 });
      run(160);
      travelled.push(core.bodies().x.reduce((sum, x) => sum + x) / 3000 - 30);
    }
    assert.ok(travelled[1] > 10 && travelled[0] > 0.9 * travelled[1], `${travelled}`);
  });

  it("with a hero that the program steers, is a player whom the horde chases and strikes", async () => {
    const { core, define, run } = await field();
    const player = core.addHero({ x: 10, y: 10, maxHp: 100, metersPerSecond: 3 });
    const goal = core.addGoal({ x: 10, y: 10 });
    const id = core.spawn(define({ strike: { cooldownTicks: 10, rangeMeters: 1, damage: 5 } }), {
      x: 70,
      y: 70,
    });
    run(400, (tick) => {
      const at = { x: 10 + tick / 7, y: 10 };
      core.moveHero(player, at);
      core.moveGoal(goal, at);
    });
    assert.ok(core.hp(player) < 100);
    assert.equal(core.body(id).hp, 10);
  });

  it("is refused on blocked ground, and past the limit", async () => {
    const { core } = await field({ terrain: new Uint8Array(80 * 80).fill(1).with(0, 0) });
    assert.throws(() => core.addGoal({ x: 0, y: 0 }), { code: "blocked" });
    for (let goal = 0; goal < 256; goal++) core.addGoal({ x: 5, y: 5 });
    assert.throws(() => core.moveGoal(0, { x: 0, y: 0 }), { code: "blocked" });
    assert.throws(() => core.addGoal({ x: 5, y: 5 }), { code: "full" });
  });
});
