import assert from "node:assert/strict";
import fc from "fast-check";
import { DUMMY, HERO, SHAPES, arena, cellsWhere, ring } from "./arena.ts";

describe("a hero", () => {
  it("walks straight over open ground, at its speed", async () => {
    const { core, runUntil } = await arena();
    const hero = core.addHero({ ...HERO, x: 5, y: 5 });
    core.orderHero(hero, { x: 45.25, y: 35 });
    assert.ok(
      Math.abs(runUntil(() => core.hero(hero).x === 45.25 && core.hero(hero).y === 35, 500) - 126) <= 2,
    );
  });

  it("arrives wherever an order is accepted, and never crosses blocked ground", () => {
    const blocks = fc.array(fc.constantFrom(1, 1, 1, 2, 0, 0), { minLength: 4096, maxLength: 4096 });
    const points = fc.array(
      fc.record({ x: fc.nat(255).map((n) => n / 4), y: fc.nat(255).map((n) => n / 4) }),
      { minLength: 20 },
    );
    return fc.assert(
      fc.asyncProperty(fc.noShrink(blocks), points, async (costs, targets) => {
        const terrain = Uint8Array.from(
          cellsWhere(64, () => true),
          ({ x, y }) => {
            const fine = x >= 16 && x < 48 && y >= 16 && y < 48;
            return SHAPES.square(x, y, 32) < 6 ? 1 : costs[fine ? y * 64 + x : (y & ~3) * 64 + (x & ~3)];
          },
        );
        const { core } = await arena({ size: 64, terrain, window: { x: 16, y: 16, width: 32, height: 32 } });
        const hero = core.addHero({ ...HERO, x: 28, y: 28 });
        for (const target of targets) {
          const answer = core.checkWalk(core.hero(hero), target);
          if (answer !== "ok") {
            assert.throws(() => core.orderHero(hero, target), { code: answer });
            continue;
          }
          core.orderHero(hero, target);
          for (let ticks = 0; core.hero(hero).x !== target.x || core.hero(hero).y !== target.y; ticks++) {
            core.tick();
            const { x, y } = core.hero(hero);
            assert.ok(terrain[Math.floor(y) * 64 + Math.floor(x)] > 0 && ticks < 3000);
          }
        }
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  it("follows a path with more turns than it can hold at once", async () => {
    const terrain = Uint8Array.from(
      cellsWhere(120, () => true),
      ({ x, y }) => Number(y > 20 || y % 2 === 0 || x === (y % 4 === 1 ? 119 : 0)),
    );
    const { core, runUntil } = await arena({ terrain });
    const hero = core.addHero({ ...HERO, metersPerSecond: 40, x: 0.5, y: 0.5 });
    core.orderHero(hero, { x: 5, y: 30 });
    assert.ok(runUntil(() => core.hero(hero).y === 30, 700) < Infinity);
  });

  it("passes a gate, but not a wall, even one built across its path", async () => {
    const { core, build, run } = await arena();
    const hero = core.addHero({ ...HERO, x: 55, y: 55 });
    const cells = ring(120, 10, SHAPES.square);
    core.orderHero(hero, { x: 5, y: 5 });
    const walls = cells.map((cell) => build("wall", cell));
    run(300);
    assert.deepEqual(
      [core.hero(hero).x, core.checkWalk(core.hero(hero), { x: 5, y: 5 })],
      [55, "unreachable"],
    );
    core.removeStructure(walls[5]);
    build("gate", cells[5]);
    core.orderHero(hero, { x: 5, y: 5 });
    run(300);
    assert.equal(core.hero(hero).x, 5);
  });

  it("takes less through armour, stops when downed, and fights again when revived", async () => {
    const { core, run } = await arena({ goblins: [DUMMY] });
    core.spawn(0, { x: 11, y: 10 });
    const hero = core.addHero({ ...HERO, x: 10, y: 10, hp: 4, armorPercent: 60 });
    run(10);
    assert.deepEqual([core.hp(hero), core.hero(hero).activity], [2, "fighting"]);
    run(20);
    const dealt = core.defenderTally(hero).damageDealt;
    run(50);
    assert.deepEqual([core.hero(hero).activity, core.defenderTally(hero).damageDealt], ["downed", dealt]);
    assert.throws(() => core.orderHero(hero, { x: 1, y: 1 }), { code: "downed" });
    core.setHp(hero, 100);
    run(10);
    assert.ok(core.defenderTally(hero).damageDealt > dealt);
  });

  it("holds its special for a crowd, unless it is ordered", async () => {
    const { core, run } = await arena({ goblins: [DUMMY] });
    const special = { cooldownTicks: 100, rangeMeters: 20, radiusMeters: 5, damage: 1000, minTargets: 3 };
    const hero = core.addHero({ ...HERO, x: 10, y: 10, special });
    assert.equal(core.canUseSpecial(hero), "no_target");
    core.spawn(0, { x: 20, y: 10 });
    run(20);
    assert.ok(core.useSpecial(hero));
    assert.deepEqual(
      [core.census().active, core.hero(hero).specialReadyInTicks, core.useSpecial(hero)],
      [0, 100, false],
    );
    core.tick();
    assert.deepEqual(
      core.events().map(({ kind }) => kind),
      ["special", "death"],
    );
    for (const y of [9, 10, 11]) core.spawn(0, { x: 20, y });
    run(105);
    assert.equal(core.census().killed, 4);
  });
});
