import assert from "node:assert/strict";
import { CoreLimit } from "../../../host/engine/index.ts";
import {
  DUMMY,
  GRUNT,
  HERO,
  PLAIN_BEHAVIOR,
  SHAPES,
  arena,
  cellsWhere,
  outside,
  pack,
  ring,
} from "./arena.ts";

const ONCE = { cooldownTicks: 12_000 };
const hurt = (core, count) =>
  Array.from({ length: count }, (_, archetype) => core.goblinTally(archetype).damageTaken);

/** Dummies of one archetype each, in a row east of a building at 10, 10. */
async function range(distances, goblins = distances.map(() => DUMMY)) {
  const world = await arena({ goblins });
  distances.forEach((meters, archetype) => world.core.spawn(archetype, { x: 10.5 + meters, y: 10.5 }));
  const fire = (ability) => {
    world.build("building", { x: 10, y: 10 }, { ability: { ...ONCE, damage: 7, ...ability } });
    world.run(5);
    return hurt(world.core, distances.length);
  };
  return { ...world, fire };
}

describe("an ability", () => {
  it("hits the nearest goblin in range, and none beyond", async () => {
    assert.deepEqual((await range([9, 5, 7])).fire({ rangeMeters: 10 }), [0, 7, 0]);
    assert.deepEqual((await range([10.5])).fire({ rangeMeters: 10 }), [0]);
  });

  it("can put sappers or the most dangerous first", async () => {
    const goblins = [
      DUMMY,
      { ...DUMMY, wallDamagePercent: 600 },
      { ...DUMMY, strike: { ...DUMMY.strike, damage: 30 } },
    ];
    assert.deepEqual(
      (await range([3, 6, 9], goblins)).fire({ rangeMeters: 10, priority: "sappers" }),
      [0, 7, 0],
    );
    assert.deepEqual(
      (await range([3, 6, 9], goblins)).fire({ rangeMeters: 10, priority: "dangerous" }),
      [0, 0, 7],
    );
  });

  it("splashes round its target, on the nearest if it is limited, and waits until it is worthwhile", async () => {
    const splash = { rangeMeters: 6, radiusMeters: 3.5 };
    assert.deepEqual((await range([5, 8, 6, 7, 9])).fire(splash), [7, 7, 7, 7, 0]);
    assert.deepEqual((await range([5, 8, 6, 7, 9])).fire({ ...splash, maxTargets: 3 }), [7, 0, 7, 7, 0]);
    assert.deepEqual((await range([5, 8, 6, 7, 9])).fire({ ...splash, minTargets: 5 }), [0, 0, 0, 0, 0]);
  });

  it("keeps its cooldown", async () => {
    const { core, build, run } = await range([5]);
    const tower = build(
      "tower",
      { x: 10, y: 10 },
      { ability: { cooldownTicks: 10, rangeMeters: 9, damage: 1 } },
    );
    run(100);
    assert.equal(core.defenderTally(tower).damageDealt, 10);
  });

  it("does not reach through a wall if it is melee", async () => {
    const world = await range([2, -3]);
    world.build("wall", { x: 11, y: 10 });
    assert.deepEqual(world.fire({ radiusMeters: 4, melee: true }), [0, 7]);
  });

  it("is not blocked by its own bearer's walls if it is melee", async () => {
    const { core, build, run } = await range([6]);
    const ability = { ...ONCE, radiusMeters: 8, damage: 7, melee: true };
    build("building", { x: 8, y: 8 }, { width: 5, height: 5, ability });
    run(5);
    assert.deepEqual(hurt(core, 1), [7]);
  });

  async function metersWalked(ticks, prepare, goblins = [GRUNT]) {
    const world = await arena({ size: 200, goblins });
    world.core.spawn(0, { x: 5, y: 99.5 });
    prepare(world);
    world.run(ticks);
    return world.points().find(({ id }) => id === 0).x - 5;
  }

  it("slows for as long as it says, and a slow beats a haste", async () => {
    const frost = (durationTicks) => (world) =>
      world.build(
        "tower",
        { x: 5, y: 90 },
        { ability: { ...ONCE, rangeMeters: 11, radiusMeters: 1, slowPercent: 50, durationTicks } },
      );
    const free = await metersWalked(256, () => {});
    assert.ok(Math.abs(free - (await metersWalked(256, frost(100))) - 10) < 0.5);

    const drummer = { ...DUMMY, aura: { cooldownTicks: 5, radiusMeters: 64, hastePercent: 20 } };
    const drum = (world) => world.core.spawn(1, { x: 30, y: 120 });
    assert.ok(Math.abs((await metersWalked(256, drum, [GRUNT, drummer])) / free - 1.2) < 0.02);
    const both = await metersWalked(256, (world) => (drum(world), frost(255)(world)), [GRUNT, drummer]);
    assert.ok(Math.abs(both / free - 0.5) < 0.02);
  });

  it("heals heroes and mends structures, but neither the objective nor the fallen", async () => {
    const { core, build, run, objective } = await arena({ objectiveHp: 100 });
    core.setHp(objective, 50);
    const ids = [
      core.addHero({ ...HERO, x: 55, y: 50, hp: 195 }),
      core.addHero({ ...HERO, x: 55, y: 51, hp: 0 }),
      build("wall", { x: 56, y: 50 }, { hp: 50, maxHp: 100 }),
      build("wall", { x: 57, y: 50 }, { hp: 0, maxHp: 100 }),
      build("wall", { x: 5, y: 5 }, { hp: 50, maxHp: 100 }),
      objective,
    ];
    build("building", { x: 55, y: 55 }, { ability: { ...ONCE, radiusMeters: 20, heal: 10, mend: 20 } });
    run(5);
    assert.deepEqual(
      ids.map((id) => core.hp(id)),
      [200, 0, 70, 0, 50, 50],
    );
  });

  it("cannot mend a wall under attack, so a lone goblin still gets through", async () => {
    const { core, build, runUntil } = await arena();
    for (const cell of ring(120, 8)) build("wall", cell, { maxHp: 50 });
    build("building", { x: 55, y: 55 }, { ability: { cooldownTicks: 1, radiusMeters: 20, mend: 50 } });
    core.spawn(0, { x: 45, y: 60 });
    assert.ok(runUntil(() => core.census().breaches === 1, 400) < Infinity);
  });

  it("empowers a tower, even on a wall, while its source stands", async () => {
    const { core, build, run } = await range([5]);
    const forge = build(
      "building",
      { x: 5, y: 10 },
      { ability: { cooldownTicks: 10, radiusMeters: 8, empowerPercent: 50 } },
    );
    build("wall", { x: 10, y: 10 });
    const tower = build(
      "tower",
      { x: 10, y: 10 },
      { ability: { cooldownTicks: 10, rangeMeters: 9, damage: 2 } },
    );
    const dealtIn = (ticks, before = core.defenderTally(tower).damageDealt) => (
      run(ticks),
      core.defenderTally(tower).damageDealt - before
    );
    run(20);
    assert.equal(dealtIn(100), 30);
    core.removeStructure(forge);
    run(20);
    assert.equal(dealtIn(100), 20);
  });

  it("can be given to a goblin: splash, slow, heal and empower", async () => {
    const strike = {
      ...ONCE,
      cooldownTicks: 50,
      rangeMeters: 2,
      radiusMeters: 3,
      damage: 10,
      slowPercent: 50,
      durationTicks: 255,
    };
    const aura = { cooldownTicks: 1, radiusMeters: 2, heal: 1, empowerPercent: 100 };
    const { core, build, run } = await arena({ goblins: [{ ...DUMMY, hp: 5, strike, aura }] });
    core.spawn(0, { x: 10, y: 10 });
    const hero = core.addHero({ ...HERO, x: 11, y: 10 });
    const wall = build("wall", { x: 12, y: 11 }, { maxHp: 100 });
    run(100);
    assert.deepEqual([core.hp(hero), core.hp(wall), core.census().killed], [160, 60, 0]);
    core.orderHero(hero, { x: 11, y: 100 });
    run(20);
    assert.ok(Math.abs(core.hero(hero).y - 14) < 0.1);
  });
});

describe("a goblin", () => {
  const WARRIOR = {
    ...GRUNT,
    hp: 1000,
    behavior: { ...PLAIN_BEHAVIOR, heroLureMeters: 8, towerLureMeters: 6, leashMeters: 12 },
  };

  for (const [name, shape] of Object.entries(SHAPES)) {
    it(`reaches nothing through a ${name} ring`, async () => {
      const { core, build, run, objective } = await arena({
        goblins: [{ ...WARRIOR, strike: { ...GRUNT.strike, rangeMeters: 3 } }],
        objectiveHp: 100,
      });
      const radius = name === "square" ? 3 : 5;
      for (const cell of ring(120, radius, shape)) build("wall", cell);
      const hero = core.addHero({ ...HERO, x: 62.9, y: 60.5 });
      const tower = build("tower", { x: 62, y: 62 }, { maxHp: 100 });
      pack(core, outside(120, radius, shape), 600);
      run(200);
      assert.deepEqual([core.hp(objective), core.hp(hero), core.hp(tower)], [100, 200, 100]);
    });
  }

  it("turns aside for a hero or a tower near its way, if it is of that kind", async () => {
    for (const [goblin, lured] of [
      [WARRIOR, true],
      [GRUNT, false],
    ]) {
      const { core, build, run } = await arena({ goblins: [goblin] });
      const hero = core.addHero({ ...HERO, x: 14, y: 64 });
      const tower = build("tower", { x: 108, y: 63 }, { maxHp: 500 });
      core.spawn(0, { x: 5, y: 60 });
      core.spawn(0, { x: 115, y: 60 });
      run(200);
      assert.deepEqual([core.hp(hero) < 200, core.hp(tower) < 500], [lured, lured]);
    }
  });

  it("gets on with the objective, though it could shoot a healed hero for ever", async () => {
    const archer = { ...GRUNT, strike: { ...GRUNT.strike, rangeMeters: 12 } };
    const { core, build, objective, runUntil } = await arena({ goblins: [archer], objectiveHp: 50 });
    const hero = core.addHero({ ...HERO, x: 55, y: 67 });
    build("building", { x: 55, y: 70 }, { ability: { cooldownTicks: 1, radiusMeters: 9, heal: 50 } });
    core.spawn(0, { x: 40, y: 60 });
    assert.ok(runUntil(() => core.hp(objective) === 0, 600) < Infinity);
    assert.ok(core.defenderTally(hero).damageTaken > 0);
  });

  it("gives up a chase at the end of its leash", async () => {
    const { core, points } = await arena({ goblins: [WARRIOR] });
    const hero = core.addHero({ ...HERO, metersPerSecond: 4, x: 45, y: 60 });
    core.spawn(0, { x: 50, y: 60 });
    core.orderHero(hero, { x: 1, y: 60 });
    const westmost = Math.min(...Array.from({ length: 200 }, () => (core.tick(), points()[0].x)));
    assert.ok(Math.abs(50 - westmost - 12) < 1, `it chased for ${50 - westmost} m`);
  });

  it("breaks a wall, at its own rate, before the tower on it", async () => {
    const { core, build, runUntil } = await arena({ goblins: [{ ...WARRIOR, wallDamagePercent: 600 }] });
    const wall = build("wall", { x: 20, y: 60 }, { maxHp: 60 });
    const tower = build("tower", { x: 20, y: 60 }, { maxHp: 10 });
    core.spawn(0, { x: 19.5, y: 60.5 });
    assert.equal(
      runUntil(() => core.hp(wall) === 0, 100),
      21,
    );
    assert.equal(core.hp(tower), 10);
    assert.equal(core.checkWalk({ x: 5, y: 5 }, { x: 20, y: 60 }), "blocked");
    assert.equal(
      runUntil(() => core.hp(tower) === 0, 100),
      40,
    );
    assert.equal(core.checkWalk({ x: 5, y: 5 }, { x: 20, y: 60 }), "ok");
  });

  it("presses the objective harder, and is lured less, while the leader is down", async () => {
    for (const [hp, objectiveHp, lured] of [
      [200, 95, true],
      [0, 94.25, false],
    ]) {
      const { core, build, run, objective } = await arena({ goblins: [WARRIOR], objectiveHp: 100 });
      core.setLeader(core.addHero({ ...HERO, x: 1, y: 1, hp }), {
        objectiveDamagePercent: 115,
        lurePercent: 50,
      });
      const tower = build("tower", { x: 100, y: 64 }, { maxHp: 500 });
      core.spawn(0, { x: 57.5, y: 60 });
      core.spawn(0, { x: 108, y: 60 });
      run(20);
      assert.equal(core.hp(objective), objectiveHp);
      run(100);
      assert.equal(core.hp(tower) < 500, lured);
    }
  });
});

describe("the record of a fight", () => {
  it("tallies every hit by source, victim and place, while events keep to a quota for each kind", async () => {
    const { core, build } = await arena();
    const walls = ring(120, 20).map((cell) => build("wall", cell, { maxHp: 40 }));
    const towers = cellsWhere(120, (x, y) => y === 45 && x % 10 === 5 && x > 40 && x < 80).map((cell) =>
      build("tower", cell, { ability: { cooldownTicks: 30, rangeMeters: 40, radiusMeters: 5, damage: 45 } }),
    );
    pack(core, outside(120, 20), 6000);
    const shown = {};
    for (let tick = 0; tick < 150; tick++) {
      core.tick();
      const counts = {};
      for (const { kind } of core.events()) counts[kind] = (counts[kind] ?? 0) + 1;
      for (const [kind, count] of Object.entries(counts)) shown[kind] = (shown[kind] ?? 0) + count;
      assert.ok(Object.values(counts).every((count) => count <= CoreLimit.EventsPerKind));
    }

    const sum = (values) => values.reduce((total, value) => total + value, 0);
    const { killed, breaches } = core.census();
    const goblins = core.goblinTally(0);
    const wallDamage = sum(walls.map((wall) => 40 - core.hp(wall)));
    assert.ok(shown.death < killed && breaches > 0);
    assert.equal(shown.attack, 4 * 5, "a flood of deaths hides no shot");
    assert.deepEqual(
      [
        sum(towers.map((id) => core.defenderTally(id).kills)),
        goblins.deaths,
        sum(core.placeTally().goblinDeaths),
      ],
      [killed, killed, killed],
    );
    assert.deepEqual(
      [sum(towers.map((id) => core.defenderTally(id).damageDealt)), goblins.damageTaken],
      [30 * killed, 30 * killed],
    );
    assert.deepEqual(
      [
        sum(walls.map((id) => core.defenderTally(id).damageTaken)),
        goblins.damageDealt.wall,
        sum(core.placeTally().villageDamage),
      ],
      [wallDamage, wallDamage, wallDamage],
    );
    assert.equal(goblins.felled.wall, breaches);
  });
});
