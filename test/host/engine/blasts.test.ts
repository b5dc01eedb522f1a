import assert from "node:assert/strict";
import { DAMAGE_KINDS } from "../../../host/engine/index.ts";
import { DUMMY, GRUNT, arena } from "./arena.ts";
import { BLAST, BOMBER, KEG, caster, eventsOf, fill } from "./parts.ts";

const NOW = { ...BLAST, delayTicks: 0 };

describe("blasts", () => {
  it("throw bodies from their centre, the heavy less far", async () => {
    const { core, run, points } = await arena({ goblins: [DUMMY, { ...DUMMY, mass: 4 }] });
    core.spawn(0, { x: 28, y: 30 });
    core.spawn(1, { x: 30, y: 32 });
    caster(core, NOW).cast({ x: 30, y: 30 });
    run(1);
    assert.deepEqual(
      eventsOf(core, "blast").map(({ x, y, radiusMeters }) => [x, y, radiusMeters]),
      [[30, 30, 5]],
    );
    run(15);
    const [light, heavy] = points().sort((a, b) => a.id - b.id);
    assert.ok(light.x > 23 && light.x < 24.1 && Math.abs(light.y - 30) < 0.2, JSON.stringify(light));
    assert.ok(heavy.y > 32.9 && heavy.y < 33.6, JSON.stringify(heavy));
  });

  it("throw nobody through a wall, a corner or the world's edge", async () => {
    const { core, run, build, points } = await arena({ goblins: [DUMMY] });
    for (let x = 0; x <= 20; x++) build("wall", { x, y: 20 - x });
    const count = fill(core, { x: 0, y: 0, width: 9, height: 9 });
    const { cast } = caster(
      core,
      { ...NOW, cooldownTicks: 1, radiusMeters: 30, knockbackMeters: 16 },
      { x: 99, y: 99 },
    );
    for (let round = 0; round < 8; round++) {
      cast(round % 2 ? { x: 11, y: 11 } : { x: round, y: 0 });
      for (let tick = 0; tick < 25; tick++, run(1))
        assert.equal(
          points().filter(({ x, y }) => x >= 0 && y >= 0 && Math.floor(x) + Math.floor(y) < 20).length,
          count,
        );
    }
  });

  it("cannot hold a goblin off for ever", async () => {
    const { core, build, runUntil, objective } = await arena({ objectiveHp: 5 });
    build(
      "tower",
      { x: 60, y: 63 },
      { ability: { cooldownTicks: 10, rangeMeters: 30, knockbackMeters: 5, routTicks: 20 } },
    );
    core.spawn(0, { x: 60, y: 80 });
    const ticks = runUntil(() => core.hp(objective) === 0, 3000);
    assert.ok(ticks > 300 && ticks < Infinity, String(ticks));
  });

  it("run along kegs and bombers, a fuse apart", async () => {
    const { core, run } = await arena({
      goblins: [
        { ...BOMBER, hp: 1000, metersPerSecond: 0.01, onDeath: { ...BOMBER.onDeath, radiusMeters: 5 } },
      ],
    });
    const kegs = [10, 14, 22, 40].map((x) => core.addTrap({ ...KEG, x, y: 30 }));
    core.spawn(0, { x: 18.5, y: 30.5 });
    caster(core, NOW).cast({ x: 7, y: 30 });
    const blasts = [];
    for (let tick = 0; tick < 40; tick++) {
      run(1);
      for (const { x } of eventsOf(core, "blast")) blasts.push([tick, Math.floor(x)]);
    }
    assert.deepEqual(blasts, [
      [0, 7],
      [5, 10],
      [10, 14],
      [14, 18],
      [19, 22],
    ]);
    assert.deepEqual(
      kegs.map((keg) => core.trap(keg).charges),
      [0, 0, 0, 1],
    );
  });
});

describe("kinds of damage", () => {
  it("meet each archetype's own resistance or weakness", async () => {
    const resistances = { piercing: 80, blast: 100, fire: -50, frost: 25 };
    const taken = [];
    for (const damageKind of DAMAGE_KINDS) {
      const { core } = await arena({ goblins: [{ ...GRUNT, resistances }, GRUNT] });
      for (const archetype of [0, 1]) core.spawn(archetype, { x: 30, y: 30 });
      caster(core, { radiusMeters: 2, damage: 10, damageKind }).cast({ x: 30, y: 30 });
      taken.push([0, 1].map((archetype) => core.goblinTally(archetype).damageTaken));
    }
    assert.deepEqual(
      taken,
      [10, 2, 0, 15, 7.5].map((damage) => [damage, 10]),
    );
  });
});
