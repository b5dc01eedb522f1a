import assert from "node:assert/strict";
import { DUMMY, GRUNT, HERO, SHAPES, arena, ring } from "./arena.ts";
import { caster, eventsOf, fill } from "./parts.ts";

const GAP = { x: 50.5, y: 60.5 };
const HORN = { cooldownTicks: 200, radiusMeters: 30, lure: true, lingerTicks: 200 };
const inGap = ({ x, y }) => x === 50 && Math.abs(y - 60) <= 1;
const inside = (points) => points.filter(({ x, y }) => SHAPES.square(x, y, 60) < 10).length;

/** An unbreakable ring with three fallen cells, and a crowd that has just reached them. */
async function breached() {
  const world = await arena();
  const ruins = [];
  for (const cell of ring(120, 10)) {
    if (inGap(cell)) ruins.push(world.build("wall", cell, { maxHp: 1000, hp: 0 }));
    else world.build("wall", cell);
  }
  const count =
    fill(world.core, { x: 40, y: 55, width: 10, height: 10 }) +
    fill(world.core, { x: 50, y: 59, width: 1, height: 3 });
  return { ...world, ruins, count };
}

describe("a power", () => {
  it("fires only when ordered, hits any number, and then cools", async () => {
    const { core, run } = await arena({ goblins: [DUMMY] });
    const { hero, cast } = caster(core, {
      cooldownTicks: 50,
      rangeMeters: 45,
      radiusMeters: 30,
      damage: 1000,
    });
    const count = fill(core, { x: 15, y: 15, width: 30, height: 30 });
    run(20);
    const before = core.hash();
    assert.deepEqual(
      [
        { x: 30, y: 30 },
        { x: 40, y: 40 },
      ].map((at) => core.canUsePower(hero, at)),
      ["ok", "out_of_range"],
    );
    assert.deepEqual([cast({ x: 40, y: 40 }), core.hash(), core.census().killed], [false, before, 0]);
    assert.ok(cast({ x: 30, y: 30 }));
    assert.deepEqual(
      [core.census().active, core.causeTally().power.kills, core.defenderTally(hero).kills],
      [0, count, count],
    );
    run(1);
    assert.deepEqual(
      eventsOf(core, "power").map(({ defender, x }) => [defender, x]),
      [[hero, 30]],
    );
    assert.deepEqual([core.powerReadyInTicks(hero), core.canUsePower(hero, { x: 9, y: 9 })], [49, "cooling"]);
    run(49);
    assert.ok(cast({ x: 9, y: 9 }));
  });

  it("is refused to the downed, and where it makes no sense", async () => {
    const { core } = await arena();
    const add = (more) => core.addHero({ ...HERO, x: 5, y: 5, ...more });
    for (const power of [
      {},
      { radiusMeters: 3, lure: true },
      { radiusMeters: 3, lingerTicks: 11 },
      { radiusMeters: 3, line: true },
    ])
      assert.throws(() => add({ power: { cooldownTicks: 10, ...power } }), { code: "bad_argument" });
    assert.equal(add({ hp: 0, power: { cooldownTicks: 10, radiusMeters: 3 } }), 0);
    assert.equal(core.canUsePower(0, GAP), "downed");
    assert.throws(() => core.canUsePower(add({}), GAP), { code: "bad_argument" });
  });

  it("pierces a line to the end of its range, wherever along it it is aimed", async () => {
    const { core, points } = await arena({ goblins: [DUMMY] });
    const spots = [
      [15, 15],
      [30, 31],
      [37, 37],
      [30, 33],
      [42, 42],
      [7, 7],
    ];
    for (const [x, y] of spots) core.spawn(0, { x, y });
    caster(core, { rangeMeters: 40, radiusMeters: 1, line: true, damage: 1000 }, { x: 10, y: 10 }).cast({
      x: 12,
      y: 12,
    });
    assert.deepEqual(
      points()
        .map(({ id }) => id)
        .sort(),
      [3, 4, 5],
    );
  });

  it("lingers after its delay, landing on each pulse", async () => {
    const { core, run } = await arena({ goblins: [DUMMY] });
    core.spawn(0, { x: 30, y: 30 });
    const { hero, cast } = caster(core, {
      cooldownTicks: 100,
      radiusMeters: 4,
      damage: 1,
      damageKind: "fire",
      delayTicks: 10,
      lingerTicks: 60,
      pulseTicks: 20,
    });
    cast({ x: 30, y: 31 });
    const seen = () => [core.areas()[0]?.kind, core.defenderTally(hero).damageDealt];
    assert.deepEqual(seen(), ["pending", 0]);
    run(11);
    assert.deepEqual(core.areas(), [
      {
        id: 0,
        kind: "fire",
        defender: hero,
        x: 30,
        y: 31,
        from: { x: 1.5, y: 1.5 },
        line: false,
        radiusMeters: 4,
        ticksLeft: 59,
        hp: 0,
      },
    ]);
    run(70);
    assert.deepEqual(seen(), [undefined, 3]);
  });

  it("lures the horde to a spot, and then lets it go", async () => {
    const { core, run, points } = await arena();
    const count = fill(core, { x: 20, y: 55, width: 6, height: 6 });
    caster(core, HORN).cast({ x: 20, y: 35 });
    const near = () => points().filter(({ x, y }) => Math.hypot(x - 20, y - 35) < 5).length;
    run(199);
    assert.equal(near(), count);
    run(100);
    assert.equal(near(), 0);
  });

  it("lures no leader", async () => {
    const paths = [];
    for (const sounded of [false, true]) {
      const { core, run, points } = await arena({ goblins: [{ ...GRUNT, leader: true }] });
      core.spawn(0, { x: 20.5, y: 58.5 });
      const { cast } = caster(core, HORN);
      if (sounded) assert.ok(cast({ x: 20, y: 35 }), "the horn sounds");
      run(60);
      paths.push(points().map(({ x, y }) => [x, y]));
    }
    assert.deepEqual(paths[1], paths[0]);
  });

  it("shields nothing that stands between the horde and its lure", async () => {
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const { core, run, build } = await arena();
      const wall = build("wall", { x: 30, y: 30 }, { maxHp: 1e6 });
      core.spawn(0, { x: 30.5 - 3 * dx, y: 30.5 - 3 * dy });
      caster(core, HORN).cast({ x: 30.5 + 5 * dx, y: 30.5 + 5 * dy });
      run(100);
      assert.ok(core.hp(wall) < 1e6, `struck from ${-dx}, ${-dy}`);
    }
  });

  it("holds a breach until its time is up, and lets heroes through", async () => {
    const { core, run, points, count } = await breached();
    const { hero, cast } = caster(core, {
      cooldownTicks: 200,
      radiusMeters: 1.2,
      barrierHp: 1e5,
      lingerTicks: 200,
    });
    cast(GAP);
    assert.deepEqual([points().length, points().filter(({ x }) => x >= 50).length], [count, 0]);
    run(199);
    assert.equal(inside(points()), 0);
    assert.equal(core.checkWalk({ x: 40, y: 60 }, { x: 55, y: 60 }), "ok");
    const [{ kind, defender, hp }] = core.areas();
    assert.ok(kind === "barrier" && defender === hero && hp < 1e5);
    run(60);
    assert.ok(inside(points()) > 10);
    assert.deepEqual([core.areas(), core.census().breaches], [[], 0]);
  });

  it("holds a breach no longer than its hit points", async () => {
    const { core, run, points } = await breached();
    caster(core, { cooldownTicks: 900, radiusMeters: 1.2, barrierHp: 100, lingerTicks: 900 }).cast(GAP);
    run(150);
    assert.ok(inside(points()) > 10 && core.areas().length === 0);
  });

  it("raises fallen wall, and puts those who stood on it outside", async () => {
    const { core, run, points, ruins, count } = await breached();
    const { hero, cast } = caster(core, { radiusMeters: 5, raisePercent: 60 });
    assert.equal(core.canUsePower(hero, { x: 70, y: 60 }), "no_target");
    cast(GAP);
    assert.deepEqual(
      ruins.map((id) => core.hp(id)),
      [600, 600, 600],
    );
    assert.deepEqual([points().length, points().filter(({ x }) => x >= 50).length], [count, 0]);
    run(100);
    assert.equal(inside(points()), 0);
    assert.ok(ruins.some((id) => core.hp(id) < 600));
  });

  it("raises a wall under its tower, and none on a hero", async () => {
    const { core, build, run } = await arena({
      goblins: [{ ...GRUNT, behavior: { ...GRUNT.behavior, towerLureMeters: 9, leashMeters: 30 } }],
    });
    const [carrier, underfoot] = [30, 34].map((x) => build("wall", { x, y: 30 }, { maxHp: 100, hp: 0 }));
    const tower = build("tower", { x: 30, y: 30 }, { maxHp: 100 });
    caster(core, { radiusMeters: 9, raisePercent: 100 }, { x: 34.5, y: 30.5 }).cast({ x: 32, y: 30 });
    core.spawn(0, { x: 28, y: 30.5 });
    run(60);
    assert.ok(core.hp(carrier) > 0 && core.hp(carrier) < 100);
    assert.deepEqual([core.hp(tower), core.hp(underfoot)], [100, 0]);
  });
});
