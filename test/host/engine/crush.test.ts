import assert from "node:assert/strict";
import { GRUNT, arena, outside, pack, ring } from "./arena.ts";
import { CRUSH, sum } from "./parts.ts";

/** Its blows do nothing, so all damage is crush. */
const PRESSER = { ...GRUNT, strike: { cooldownTicks: 20 } };

async function pressed({ bodies, rings = [8], goblin = {}, crush = CRUSH, maxHp = 2000 }) {
  const world = await arena({ goblins: [{ ...PRESSER, ...goblin }] });
  const walls = rings.map((radius) => ring(120, radius).map((cell) => world.build("wall", cell, { maxHp })));
  if (crush) world.core.setCrush(crush);
  pack(world.core, outside(120, rings[0]), bodies);
  const taken = (ids) => sum(ids.map((id) => world.core.defenderTally(id).damageTaken));
  return { ...world, walls, taken };
}

describe("crush", () => {
  it("is in proportion to a pile's whole mass, less the allowances", async () => {
    for (const [bodies, mass] of [
      [3000, 1],
      [6000, 1],
      [3000, 2],
    ]) {
      const { core, run, walls, taken } = await pressed({ bodies, goblin: { mass }, maxHp: 1e5 });
      run(100);
      const expected = 5 * 1.5 * (bodies * mass - 200 - 4 * 68);
      const { damageDealt } = core.crushTally();
      assert.ok(damageDealt > 0.9 * expected && damageDealt <= expected, `${damageDealt} of ${expected}`);
      assert.equal(taken(walls[0]).toFixed(2), damageDealt.toFixed(2));
    }
  });

  it("is nothing from a small group, from fliers, or until it is set", async () => {
    for (const scene of [
      { bodies: 200 },
      { bodies: 3000, goblin: { flies: true } },
      { bodies: 3000, crush: null },
    ]) {
      const { core, run } = await pressed(scene);
      run(100);
      assert.deepEqual([core.crushTally().damageDealt, core.strained()], [0, []]);
    }
  });

  it("passes through cells that touch, and not across a gap", async () => {
    const { run, walls, taken } = await pressed({ bodies: 3000, rings: [10, 9, 8, 6], maxHp: 1e5 });
    run(50);
    const [front, second, third, apart] = walls.map(taken);
    assert.ok(front > second && second > third && third > front / 4, `${front}, ${second}, ${third}`);
    assert.equal(apart, 0);
  });

  it("takes its least time over a whole wall, warns throughout, and hands the excess to the wall behind", async () => {
    const crush = { ...CRUSH, leastTicks: 100, passPercent: 0 };
    const { core, runUntil, walls, taken } = await pressed({ bodies: 6000, rings: [9, 8], maxHp: 50, crush });
    const warned = runUntil(() => core.strained().some(({ strain }) => strain === 1), 50);
    const fell = runUntil(() => core.census().breaches > 0, 200);
    assert.ok(warned <= 11 && fell >= 90 && fell <= 100, `${warned}, ${fell}`);
    assert.ok(taken(walls[1]) > taken(walls[0]) / 2);
  });

  it("takes its least time over the objective", async () => {
    const ticksToFall = async (leastObjectiveTicks) => {
      const { core, objective, runUntil } = await arena({ goblins: [PRESSER], objectiveHp: 1000 });
      core.setCrush({ ...CRUSH, leastTicks: 1, leastObjectiveTicks });
      pack(core, outside(120, 2), 3000);
      return runUntil(() => core.hp(objective) === 0, 500);
    };
    const [unlimited, limited] = [await ticksToFall(), await ticksToFall(200)];
    assert.ok(unlimited < 30 && limited >= 190 && limited <= 210, `${unlimited}, ${limited}`);
  });

  it("takes longer to break a thick wall, and breaks it", async () => {
    const ticks = [];
    for (const rings of [[10], [10, 9, 8]]) {
      const { runUntil, points } = await pressed({ bodies: 4000, rings, maxHp: 300 });
      ticks.push(runUntil(() => points().some(({ x, y }) => Math.hypot(x - 60, y - 60) < 6), 900));
    }
    assert.ok(ticks[1] > 1.5 * ticks[0] && ticks[1] < Infinity, String(ticks));
  });

  it("shows as strain, which reaches 1 before a wall falls and is gone after", async () => {
    const { core, run, runUntil, walls } = await pressed({ bodies: 4000 });
    run(21);
    const early = core.strained();
    assert.equal(early.length, walls[0].length);
    assert.ok(early.every(({ defender, strain }) => strain < 1 && strain === core.strain(defender)));
    let before;
    runUntil(() => core.firstBreach() || void (before = core.strained()), 2000);
    const { defender } = core.firstBreach();
    assert.equal(before.find((row) => row.defender === defender).strain, 1);
    assert.equal(core.strain(defender), 0);
    assert.equal(core.crushTally().felled, core.census().breaches);
  });
});
