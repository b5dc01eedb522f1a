import assert from "node:assert/strict";
import { GAIT_POISONED } from "../../../host/engine/index.ts";
import { DUMMY, arena } from "./arena.ts";
import { FIRE, caster, countWith, eventsOf, fill, sum } from "./parts.ts";

const SPARK = { radiusMeters: 0.8, burnPerSecond: 10, burnTicks: 80 };
const TINDER = { ...DUMMY, hp: 4 };
const FIELD = { x: 10, y: 10, width: 40, height: 40 };
const MIDDLE = { x: 30.5, y: 30.5 };

async function burnt(place, { fire = FIRE, goblin = TINDER, spark = SPARK } = {}) {
  const world = await arena({ goblins: [goblin] });
  if (fire) world.core.setFire(fire);
  const { hero, cast } = caster(world.core, spark);
  place(world.core, world);
  cast(MIDDLE);
  const lit = countWith(world.core);
  const ticks = world.runUntil(() => countWith(world.core) === 0, 1000);
  assert.ok(lit > 0 && ticks < Infinity);
  return { ...world, hero, lit, killed: world.core.census().killed };
}

const thinly = (core) => {
  for (let y = 10; y < 50; y++) for (let x = 10; x < 50; x++) core.spawn(0, { x: x + 0.5, y: y + 0.5 });
};

describe("fire", () => {
  it("burns for its time at its rate, less the resistance, and shows by body and by place", async () => {
    const goblins = [
      DUMMY,
      { ...DUMMY, resistances: { fire: 50 } },
      { ...DUMMY, resistances: { fire: 100 } },
    ];
    const { core, run } = await arena({ goblins });
    const { hero, cast } = caster(core, { ...SPARK, radiusMeters: 5 });
    goblins.forEach((_, archetype) => core.spawn(archetype, { x: 28.5 + archetype, y: 30 }));
    cast(MIDDLE);
    run(1);
    assert.deepEqual(
      eventsOf(core, "ignition").map(({ defender }) => defender),
      [hero, hero],
    );
    assert.deepEqual([countWith(core), core.fires()], [2, [{ x: 30, y: 30, count: 2 }]]);
    run(100);
    assert.deepEqual(
      [0, 1, 2].map((archetype) => core.goblinTally(archetype).damageTaken),
      [40, 20, 0],
    );
    assert.deepEqual([countWith(core), core.fires()], [0, []]);
  });

  it("runs through a pile but not the whole of it, and is credited to whoever lit it", async () => {
    const { core, hero, killed } = await burnt((core) => fill(core, FIELD));
    assert.ok(killed > 150 && killed < 1500, `${killed} of 4800`);
    assert.deepEqual([core.defenderTally(hero).kills, core.causeTally().power.kills], [killed, killed]);
  });

  it("goes farther the more heat it keeps", async () => {
    const [cool, hot] = await Promise.all(
      [70, 95].map((keepPercent) => burnt((core) => fill(core, FIELD), { fire: { ...FIRE, keepPercent } })),
    );
    assert.ok(hot.killed > 4 * cool.killed, `${cool.killed}, ${hot.killed}`);
  });

  it("goes farther the hotter it begins, and not at all from under the least burn", async () => {
    const [faint, warm, hot] = await Promise.all(
      [FIRE.leastBurnPerSecond, 6, 24].map((burnPerSecond) =>
        burnt((core) => fill(core, FIELD), { spark: { ...SPARK, burnPerSecond } }),
      ),
    );
    assert.equal(faint.killed, faint.lit);
    assert.ok(warm.killed > warm.lit && hot.killed > 4 * warm.killed, `${warm.killed}, ${hot.killed}`);
  });

  it("begins hotter from an empowered defender, up to a limit, and oil does not cool it", async () => {
    for (const [empowerPercent, oilTicks, damage] of [
      [50, undefined, 60],
      [200, undefined, 100],
      [200, 100, 100],
    ]) {
      const { core, run } = await arena({ goblins: [DUMMY] });
      core.setFire(FIRE);
      const flame = { ...SPARK, cooldownTicks: 1000, rangeMeters: 20, oilTicks };
      const forge = { cooldownTicks: 1, radiusMeters: 10, empowerPercent, durationTicks: 200 };
      const cell = { y: 20, width: 1, height: 1, maxHp: 10 };
      core.addStructure({ role: "tower", x: 25, ...cell, ability: flame });
      core.addStructure({ role: "building", x: 20, ...cell, ability: forge });
      run(10);
      core.spawn(0, MIDDLE);
      run(100);
      assert.equal(core.goblinTally(0).damageTaken, damage);
    }
  });

  it("does not leap in a thin crowd, nor until its rules are set", async () => {
    for (const { lit, killed } of [
      await burnt(thinly),
      await burnt((core) => fill(core, FIELD), { fire: null }),
    ])
      assert.equal(killed, lit);
  });

  it("runs through a thin crowd that is oiled", async () => {
    const oiled = (core) => {
      thinly(core);
      caster(core, { radiusMeters: 6, oilTicks: 200 }).cast(MIDDLE);
    };
    const { killed } = await burnt(oiled, { fire: { ...FIRE, spreadMeters: 1.3, packedNeighbors: 9 } });
    assert.ok(killed > 100 && killed < 130, String(killed));
  });

  it("leaps onto goblins that burn already, if it is much hotter", async () => {
    const { core, run } = await arena({ goblins: [DUMMY] });
    core.setFire(FIRE);
    fill(core, FIELD);
    caster(core, { radiusMeters: 40, burnPerSecond: 1, burnTicks: 400 }).cast(MIDDLE);
    const { hero, cast } = caster(core, SPARK);
    cast(MIDDLE);
    run(150);
    assert.ok(core.defenderTally(hero).damageDealt > 2000, String(core.defenderTally(hero).damageDealt));
  });

  it("does not leap a wall", async () => {
    const walled = (core, { build }) => {
      for (let y = 0; y < 60; y++) build("wall", { x: 32, y });
      fill(core, { x: 26, y: 26, width: 6, height: 8 });
      fill(core, { x: 33, y: 26, width: 6, height: 8 });
    };
    const { killed, points } = await burnt(walled, { fire: { ...FIRE, spreadMeters: 3 } });
    assert.ok(killed > 100);
    assert.equal(points().filter(({ x }) => x > 32).length, 144);
  });
});

describe("poison", () => {
  it("hurts over time without spreading, and the stronger one holds", async () => {
    const { core, run } = await arena({ goblins: [DUMMY] });
    core.setFire(FIRE);
    const [strong, weak] = [10, 5].map((poisonPerSecond) =>
      caster(core, { radiusMeters: 1, poisonPerSecond, poisonTicks: 40 }),
    );
    fill(core, FIELD);
    strong.cast(MIDDLE);
    weak.cast(MIDDLE);
    const poisoned = countWith(core, GAIT_POISONED);
    run(60);
    assert.deepEqual(
      [strong, weak].map(({ hero }) => core.defenderTally(hero).damageDealt),
      [20 * poisoned, 0],
    );
    assert.equal(
      sum(Object.values(core.causeTally()).map(({ damage }) => damage)),
      core.causeTally().poison.damage,
    );
    assert.ok(poisoned > 0 && countWith(core, GAIT_POISONED) === 0);
  });
});
