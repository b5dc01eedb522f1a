import assert from "node:assert/strict";
import { GAIT_FLYING } from "../../../host/engine/index.ts";
import { DUMMY, GRUNT, HERO, PLAIN_BEHAVIOR, arena, ring } from "./arena.ts";
import { BOMBER, CHIEF, MORALE, caster, countWith, eventsOf, fill } from "./parts.ts";

const FLIER = { ...GRUNT, flies: true };
const SLINGER = {
  ...GRUNT,
  behavior: { ...PLAIN_BEHAVIOR, leashMeters: 2 },
  shot: { cooldownTicks: 20, rangeMeters: 12, damage: 4 },
};

describe("a goblin that shoots", () => {
  it("stands off to hit a tower on a wall, and marches on when its leash is spent", async () => {
    const { core, build, run, runUntil, points } = await arena({ goblins: [SLINGER] });
    const wall = build("wall", { x: 40, y: 58 }, { maxHp: 100 });
    const tower = build("tower", { x: 40, y: 58 }, { maxHp: 1000 });
    core.spawn(0, { x: 20, y: 60 });
    runUntil(() => eventsOf(core, "shot").length > 0, 200);
    assert.deepEqual(
      eventsOf(core, "shot").map(({ defender, archetype, x }) => [defender, archetype, x]),
      [[tower, 0, 40.5]],
    );
    run(60);
    assert.deepEqual([core.hp(wall), core.hp(tower)], [100, 984]);
    assert.ok(points()[0].x < 30);
    assert.ok(runUntil(() => points()[0].x > 55, 400) < Infinity);
  });

  it("shoots only the nearest, hero or tower", async () => {
    const { core, build, run } = await arena({ goblins: [{ ...SLINGER, ...DUMMY }] });
    const hero = core.addHero({ ...HERO, x: 30, y: 35 });
    const tower = build("tower", { x: 36, y: 30 }, { maxHp: 200 });
    core.spawn(0, { x: 30, y: 30 });
    run(100);
    assert.deepEqual([core.hp(hero), core.hp(tower)], [180, 200]);
  });
});

describe("a bomber", () => {
  it("blows itself up on a wall, which is credited with it", async () => {
    const { core, build, runUntil, run } = await arena({ goblins: [BOMBER] });
    const walls = ring(120, 8).map((cell) => build("wall", cell, { maxHp: 100 }));
    core.spawn(0, { x: 40, y: 60 });
    runUntil(() => core.census().active === 0, 300);
    assert.equal(eventsOf(core, "blast").length, 1);
    assert.deepEqual(core.areas(), []);
    run(10);
    assert.ok(core.census().breaches >= 3);
    assert.equal(walls.filter((wall) => core.defenderTally(wall).kills === 1).length, 1);
    assert.equal(core.causeTally().goblin.kills, 1);
  });

  for (const harmsVillage of [false, true]) {
    it(`kills its own when killed, to its killer's credit, and ${harmsVillage ? "can hurt" : "spares"} the village`, async () => {
      const bomber = {
        ...BOMBER,
        hp: 1,
        metersPerSecond: 0.01,
        onDeath: { ...BOMBER.onDeath, harmsVillage },
      };
      const { core, build, run } = await arena({ goblins: [{ ...DUMMY, hp: 30 }, bomber] });
      const wall = build("wall", { x: 30, y: 28 }, { maxHp: 100 });
      const count = fill(core, { x: 29, y: 30, width: 3, height: 2 });
      core.spawn(1, { x: 30.5, y: 31 });
      const { hero, cast } = caster(core, { radiusMeters: 0.1, damage: 1 });
      cast({ x: 30.5, y: 31 });
      run(6);
      assert.deepEqual([core.defenderTally(hero).kills, core.causeTally().goblin.kills], [count + 1, count]);
      assert.equal(core.hp(wall), harmsVillage ? 70 : 100);
    });
  }
});

describe("a shield-bearer", () => {
  it("covers those near it against one kind of damage, while it lives", async () => {
    const aura = { cooldownTicks: 10, radiusMeters: 3, coverPercent: 60, damageKind: "piercing" };
    const { core, run } = await arena({ goblins: [DUMMY, { ...DUMMY, hp: 15, aura }, DUMMY] });
    [30, 32, 38].forEach((x, archetype) => core.spawn(archetype, { x, y: 30 }));
    const [arrows, frost] = ["piercing", "frost"].map((damageKind) =>
      caster(core, { radiusMeters: 20, damage: 10, damageKind }),
    );
    const taken = ({ cast }) => (
      run(12),
      cast({ x: 30, y: 30 }),
      [0, 2].map((id) => core.goblinTally(id).damageTaken)
    );
    assert.deepEqual([arrows, frost, frost, arrows].map(taken), [
      [4, 10],
      [14, 20],
      [24, 30],
      [34, 40],
    ]);
  });
});

describe("a flier", () => {
  it("goes straight over rock and walls to the objective", async () => {
    const terrain = new Uint8Array(120 * 120).map((_, cell) => Number(Math.abs((cell % 120) - 35) > 5));
    const { core, build, runUntil, objective } = await arena({ goblins: [FLIER], terrain, objectiveHp: 5 });
    for (const cell of ring(120, 8)) build("wall", cell);
    core.addEntrance({ x: 18, y: 60, width: 1, height: 1 });
    core.enqueue(0, 1);
    const ticks = runUntil(() => core.hp(objective) === 0, 400);
    assert.ok(ticks > 190 && ticks < 230, String(ticks));
    assert.equal(countWith(core, GAIT_FLYING), 1);
  });

  it("is missed by melee and by what keeps to the ground, and hit by the rest", async () => {
    const { core, build, run } = await arena({ goblins: [{ ...DUMMY, flies: true }] });
    const towers = [{ melee: true }, { groundOnly: true, radiusMeters: 3 }, {}, { radiusMeters: 3 }].map(
      (more, index) =>
        build(
          "tower",
          { x: 28 + index, y: 28 },
          { ability: { cooldownTicks: 100, rangeMeters: 9, damage: 1, ...more } },
        ),
    );
    core.spawn(0, { x: 30, y: 30 });
    run(10);
    assert.deepEqual(
      towers.map((tower) => core.defenderTally(tower).damageDealt),
      [0, 0, 1, 1],
    );
  });

  it("is not held up by the crowd below", async () => {
    const ticks = [];
    for (const crowded of [false, true]) {
      const { core, runUntil, objective } = await arena({ goblins: [DUMMY, FLIER], objectiveHp: 5 });
      core.spawn(1, { x: 10, y: 60 });
      if (crowded) fill(core, { x: 15, y: 50, width: 25, height: 20 });
      ticks.push(runUntil(() => core.hp(objective) === 0, 400));
    }
    assert.ok(ticks[0] === ticks[1] && ticks[0] < Infinity, String(ticks));
  });

  it("can be a bomber that dives on towers", async () => {
    const behavior = { ...PLAIN_BEHAVIOR, towerLureMeters: 10, leashMeters: 20 };
    const { core, build, runUntil } = await arena({ goblins: [{ ...BOMBER, flies: true, behavior }] });
    for (const cell of ring(120, 25)) build("wall", cell);
    const tower = build("tower", { x: 45, y: 54 }, { maxHp: 200 });
    core.spawn(0, { x: 10, y: 60 });
    runUntil(() => core.census().active === 0, 400);
    assert.equal(core.hp(tower), 50);
  });
});

describe("a goblin's parts", () => {
  it("are refused whole if one is out of range", async () => {
    const { core } = await arena();
    for (const part of [
      { mass: 101 },
      { resistances: { fire: 101 } },
      { resistances: { acid: 1 } },
      { shot: { cooldownTicks: 1 } },
      { onDeath: { damage: 1 } },
    ])
      assert.throws(
        () => core.defineGoblin({ ...GRUNT, ...part }),
        { code: "bad_argument" },
        JSON.stringify(part),
      );
    assert.equal(core.defineGoblin(GRUNT), 1);
  });
});

describe("morale", () => {
  it("routs those near a leader's death for a while, but no other leader", async () => {
    const { core, run, points } = await arena({ goblins: [GRUNT, { ...CHIEF, hp: 1 }] });
    const ids = [
      [0, 30, 62],
      [1, 30, 58],
      [0, 10, 60],
    ].map(([archetype, x, y]) => core.spawn(archetype, { x, y }));
    core.spawn(1, { x: 30, y: 66 });
    caster(core, { radiusMeters: 1, damage: 1 }).cast({ x: 30, y: 66 });
    const eastings = () => ids.map((id) => points().find((body) => body.id === id).x);
    run(2);
    assert.deepEqual(
      eventsOf(core, "rout").map(({ archetype, radiusMeters }) => [archetype, radiusMeters]),
      [[1, 15]],
    );
    run(55);
    const [near, leader, far] = eastings();
    assert.ok(near < 22 && leader > 38 && far > 18, String(eastings()));
    run(60);
    assert.ok(eastings()[0] > near + 8);
  });

  async function thinned({ morale = MORALE, left = 0, survivors = 5, queued = 0, deadChiefs = 0 }) {
    const world = await arena({ goblins: [GRUNT, CHIEF] });
    const { core, run } = world;
    if (morale) core.setMorale(morale);
    for (let body = 0; body < 100 - survivors; body++)
      core.spawn(body < deadChiefs ? 1 : 0, { x: 100, y: 100 });
    for (let body = 0; body < survivors; body++) core.spawn(body === 0 ? left : 0, { x: 30, y: 50 + body });
    core.enqueue(0, queued);
    caster(core, { radiusMeters: 1, damage: 100 }).cast({ x: 100, y: 100 });
    run(30);
    const ran = world.points().every(({ x }) => x < 28);
    run(20);
    const { active, fled } = core.census();
    return { ran, active, fled };
  }

  it("ends a wave when its last few run", async () => {
    assert.deepEqual(await thinned({}), { ran: true, active: 0, fled: 5 });
  });

  it("does not wait for the last of many leaders", async () => {
    assert.deepEqual(await thinned({ left: 1, deadChiefs: 19 }), { ran: true, active: 0, fled: 5 });
  });

  it("holds while a leader lives, more are to come or too many are left, and until it is set", async () => {
    for (const scene of [
      { left: 1 },
      { left: 1, deadChiefs: 18 },
      { queued: 1 },
      { survivors: 6 },
      { morale: { ...MORALE, maxFleeing: 4 } },
      { morale: null },
    ])
      assert.deepEqual(
        await thinned(scene),
        { ran: false, active: scene.survivors ?? 5, fled: 0 },
        JSON.stringify(scene),
      );
  });
});

describe("goblins' heals", () => {
  it("do not add up: many healers do what the best of them does", async () => {
    const healer = (heal) => ({ ...DUMMY, aura: { cooldownTicks: 20, radiusMeters: 9, heal } });
    const healedBy = async (healers) => {
      const { core, run } = await arena({ goblins: [DUMMY, healer(10), healer(4)] });
      core.spawn(0, { x: 20, y: 20 });
      caster(core, { radiusMeters: 1, damage: 500 }).cast({ x: 20, y: 20 });
      healers.forEach((archetype, index) => core.spawn(archetype, { x: 17 + index, y: 23 }));
      run(100);
      return core.findGoblins([0])[0].hp - 500;
    };
    assert.deepEqual(
      [await healedBy([1]), await healedBy([1, 1, 1, 1]), await healedBy([1, 2, 2, 1])],
      [50, 50, 50],
    );
  });
});
