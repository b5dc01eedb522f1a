import assert from "node:assert/strict";
import fc from "fast-check";
import { ENGINES } from "../../../host/engine/index.ts";
import { DUMMY, GRUNT, HERO, SHAPES, arena, outside, pack, ring } from "./arena.ts";

const near = (actual, expected, slack) =>
  assert.ok(Math.abs(actual - expected) <= slack, `${actual}, not ${expected}`);

/** A hero that casts its special once, when told. Ordering it resets nothing else. */
const caster = (core, at, effect) =>
  core.addHero({
    ...HERO,
    ...at,
    attack: { cooldownTicks: 12_000, rangeMeters: 0.01, damage: 0.01 },
    special: { cooldownTicks: 12_000, radiusMeters: 64, minTargets: 1000, ...effect },
  });

/** Casts each effect at its tick. */
function play({ core }, at, casts, ticks) {
  const casters = casts.map(({ tick, ...effect }) => [tick, caster(core, at, effect)]);
  for (let now = 0; now < ticks; now++) {
    for (const [tick, hero] of casters) if (tick === now) core.useSpecial(hero);
    core.tick();
  }
}

/** What the strongest of the effects in force adds up to, tick by tick. */
const total = (casts, name, ticks) =>
  Array.from({ length: ticks }, (_, now) =>
    Math.max(
      0,
      ...casts.filter((it) => now >= it.tick && now < it.tick + it.durationTicks).map((it) => it[name]),
    ),
  ).reduce((sum, percent) => sum + percent / 100, 0);

const castsOf = (name, strengths, maxLength) =>
  fc.array(
    fc.record({
      tick: fc.integer({ min: 1, max: 60 }),
      durationTicks: fc.integer({ min: 1, max: 130 }),
      [name]: fc.constantFrom(...strengths),
    }),
    { minLength: 2, maxLength, size: "max" },
  );
const holds = (arbitrary, check) => fc.assert(fc.asyncProperty(arbitrary, check), { seed: 1, numRuns: 12 });

describe("effects that overlap", () => {
  /** In ticks at full speed: 0.2 m each. */
  async function goblinLost(casts) {
    const walked = async (casts) => {
      const world = await arena();
      world.core.spawn(0, { x: 5, y: 59.5 });
      play(world, { x: 20, y: 80 }, casts, 200);
      return world.points()[0].x;
    };
    return ((await walked([])) - (await walked(casts))) / 0.2;
  }

  it("do not let a short slow end a long one, be it as strong, stronger or weaker", async () => {
    const long = { tick: 1, slowPercent: 50, durationTicks: 190 };
    const alone = await goblinLost([long]);
    for (const [slowPercent, more] of [
      [50, 0],
      [90, 2],
      [10, 0],
    ]) {
      near(await goblinLost([long, { tick: 10, slowPercent, durationTicks: 5 }]), alone + more, 0.7);
    }
  });

  it("slow a goblin by the strongest that has time left", () =>
    holds(castsOf("slowPercent", [20, 40, 50, 60, 80], 8), async (casts) => {
      const expected = total(casts, "slowPercent", 200);
      near(await goblinLost(casts), expected, 2 + 0.1 * expected);
    }));

  it("never weaken or shorten a slow, however many strengths are in force", async () => {
    const casts = [10, 20, 30, 40, 50, 60, 70, 80].map((slowPercent, index) => ({
      tick: 1 + index,
      slowPercent,
      durationTicks: 190 - 20 * index,
    }));
    assert.ok((await goblinLost(casts)) >= 0.95 * total(casts, "slowPercent", 200));
  });

  it("give a goblin back its haste when a slow ends", async () => {
    const aura = { cooldownTicks: 12_000, radiusMeters: 1, hastePercent: 100, durationTicks: 255 };
    const world = await arena({ size: 200, goblins: [{ ...GRUNT, aura }] });
    world.core.spawn(0, { x: 5, y: 99.5 });
    play(world, { x: 20, y: 120 }, [{ tick: 5, slowPercent: 50, durationTicks: 5 }], 20);
    const [{ x, y }] = world.points();
    world.run(1);
    near(Math.hypot(world.points()[0].x - x, world.points()[0].y - y), 0.42, 0.04);
  });

  it("hasten a hero by the strongest that has time left", () =>
    holds(castsOf("hastePercent", [20, 40, 60, 100], 8), async (casts) => {
      const world = await arena();
      const hero = world.core.addHero({ ...HERO, metersPerSecond: 2, x: 5, y: 5 });
      world.core.orderHero(hero, { x: 110, y: 5 });
      play(world, { x: 20, y: 20 }, casts, 200);
      near((world.core.hero(hero).x - 5) / 0.1 - 200, total(casts, "hastePercent", 200), 4);
    }));

  it("empower a tower by the strongest that has time left", () =>
    holds(castsOf("empowerPercent", [25, 45, 70, 100], 8), async (casts) => {
      const world = await arena({ goblins: [DUMMY] });
      world.core.spawn(0, { x: 15, y: 10 });
      const tower = world.build(
        "tower",
        { x: 10, y: 10 },
        { ability: { cooldownTicks: 1, rangeMeters: 9, damage: 1 } },
      );
      play(world, { x: 20, y: 20 }, casts, 200);
      near(world.core.defenderTally(tower).damageDealt - 200, total(casts, "empowerPercent", 200), 4);
    }));
});

describe("a goblin at the greatest haste that content allows", () => {
  const aura = { cooldownTicks: 1, hastePercent: 100, durationTicks: 255 };
  const SPRINTER = { ...GRUNT, metersPerSecond: 8, aura };

  it("runs twice as far, on every engine", async () => {
    for (const engine of ENGINES) {
      const distances = [];
      for (const [goblin, ticks] of [
        [{ ...SPRINTER, aura: undefined }, 256],
        [SPRINTER, 256],
      ]) {
        const { core, run, points } = await arena({
          engine,
          size: 480,
          window: { x: 224, y: 224, width: 32, height: 32 },
          goblins: [goblin],
        });
        for (let body = 0; body < 4; body++) core.spawn(0, { x: 5, y: 230 + 5 * body });
        run(ticks);
        distances.push(points().find(({ id }) => id === 0).x - 5);
      }
      near(distances[1] / distances[0], 2, 0.03);
    }
  });

  for (const [name, shape] of Object.entries(SHAPES)) {
    it(`never enters or passes a ${name} ring, whatever the haste and the crush`, async () => {
      const { core, build, points } = await arena({
        goblins: [{ ...SPRINTER, aura: { ...aura, hastePercent: 10_000 } }],
      });
      for (const cell of ring(120, 12, shape)) build("wall", cell);
      pack(core, outside(120, 20, shape), 1500);
      for (let tick = 0; tick < 150; tick++) {
        core.tick();
        assert.ok(points().every(({ x, y }) => shape(x, y, 60) > 12));
      }
    });
  }

  it("threads a gap one cell wide, and breaks a wall that has none", async () => {
    for (const gaps of [1, 0]) {
      const { core, build, objective, runUntil } = await arena({ goblins: [SPRINTER], objectiveHp: 5 });
      for (const cell of ring(120, 12).filter(({ x, y }) => !gaps || x !== 55 || y !== 48))
        build("wall", cell, { maxHp: gaps ? Infinity : 10 });
      core.spawn(0, { x: 5, y: 100 });
      assert.ok(runUntil(() => core.hp(objective) === 0, 300) < Infinity);
    }
  });
});
