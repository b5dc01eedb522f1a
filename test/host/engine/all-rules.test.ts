import assert from "node:assert/strict";
import fc from "fast-check";
import { ENGINES, GAIT_FLYING } from "../../../host/engine/index.ts";
import { GRUNT, SHAPES, arena, cellsWhere, ring } from "./arena.ts";
import { BLAST, BOMBER, CHIEF, CRUSH, FIRE, KEG, MORALE, OIL, SPIKES, TAR, caster, sum } from "./parts.ts";

const SIZE = 64;
const WAVE = [900, 60, 6, 40, 40, 30];
const METER = 32768;
const runs = (count) => ({
  seed: 1,
  numRuns: count * Number(process.env.ENDGATE_TEST_SEEDS ?? 1),
  endOnFailure: true,
});

const POWERS = [
  { radiusMeters: 20, lure: true, lingerTicks: 30 },
  { radiusMeters: 3.5, barrierHp: 500, lingerTicks: 30 },
  { radiusMeters: 12, raisePercent: 50 },
  { radiusMeters: 1, rangeMeters: 60, line: true, damage: 20, knockbackMeters: 6 },
  { radiusMeters: 4, burnPerSecond: 12, poisonPerSecond: 2, lingerTicks: 20 },
  { ...BLAST, radiusMeters: 12, damage: 1, knockbackMeters: 16 },
];

const scenarios = fc.record({
  seed: fc.nat(),
  shape: fc.constantFrom("square", "slanted"),
  speed: fc.integer({ min: 3, max: 8 }),
  knockbackMeters: fc.integer({ min: 1, max: 16 }),
  rocks: fc.array(fc.nat(SIZE * SIZE - 1), { minLength: 20, maxLength: 60 }),
  aims: fc.array(fc.record({ x: fc.integer({ min: 14, max: 50 }), y: fc.integer({ min: 14, max: 40 }) }), {
    minLength: 18,
    maxLength: 18,
  }),
  objectiveHp: fc.constantFrom(3000, 1e6),
});

async function battle(engine, { seed, shape, speed, knockbackMeters, rocks, aims, objectiveHp }) {
  const distance = (x, y) => SHAPES[shape](x, y, SIZE / 2);
  const terrain = new Uint8Array(SIZE * SIZE).fill(1);
  for (const cell of rocks)
    if (distance(cell % SIZE, Math.floor(cell / SIZE)) > 16 && cell >= 8 * SIZE) terrain[cell] = 0;
  const grunt = { ...GRUNT, metersPerSecond: speed };
  const goblins = [
    grunt,
    { ...BOMBER, onDeath: { ...BOMBER.onDeath, knockbackMeters, harmsVillage: true } },
    { ...CHIEF, aura: { cooldownTicks: 20, radiusMeters: 6, hastePercent: 200, heal: 1 } },
    { ...BOMBER, flies: true },
    {
      ...grunt,
      behavior: { ...grunt.behavior, leashMeters: 2 },
      shot: { cooldownTicks: 40, rangeMeters: 10, damage: 1 },
    },
    {
      ...grunt,
      resistances: { piercing: 80, fire: -100 },
      aura: { cooldownTicks: 20, radiusMeters: 2, coverPercent: 50 },
    },
  ];
  const world = await arena({
    engine,
    seed,
    goblins,
    terrain,
    objectiveHp,
    size: SIZE,
    maxLiveEnemies: 800,
    maxStructures: 400,
    window: { x: 12, y: 12, width: 40, height: 40 },
  });
  const { core, build, objective } = world;
  core.setCrush({ ...CRUSH, harmlessMass: 30 });
  core.setFire(FIRE);
  core.setMorale(MORALE);
  const structures = cellsWhere(SIZE, (x, y) => [11, 12].includes(distance(x, y))).map((cell) => ({
    ...cell,
    id: build("wall", cell, { maxHp: 60 }),
  }));
  const weapons = [
    { ...BLAST, radiusMeters: 3, damage: 8, knockbackMeters },
    { radiusMeters: 1, burnPerSecond: 8 },
    { cooldownTicks: 3, damage: 30, damageKind: "piercing" },
  ];
  weapons.forEach((weapon, index) => {
    const cell = { x: 28 + 3 * index, y: 37 };
    structures.push({
      ...cell,
      id: build("tower", cell, { maxHp: 1e5, ability: { cooldownTicks: 40, rangeMeters: 30, ...weapon } }),
    });
  });
  const traps = ring(SIZE, 14, SHAPES[shape]).map((cell, index) =>
    core.addTrap({ ...[TAR, SPIKES, OIL, OIL, KEG][index % 5], ...cell }),
  );
  const casters = POWERS.map((power) => caster(core, { ...power, cooldownTicks: 40 }, { x: 32, y: 35.5 }));
  core.addEntrance({ x: 0, y: 0, width: SIZE, height: 8 });
  WAVE.forEach((count, archetype) => core.enqueue(archetype, count));
  core.setCadence({ bodies: 40, everyTicks: 1 });

  const step = () => {
    const turn = (core.census().tick - 60) / 10;
    if (aims[turn]) casters[turn % casters.length].cast(aims[turn]);
    core.tick();
  };
  const ids = [objective, ...structures.map(({ id }) => id), ...traps, ...casters.map(({ hero }) => hero)];
  return { ...world, terrain, structures, step, ids };
}

function assertNoWalkerInSolid({ core, terrain, structures }) {
  const solid = terrain.map((cost) => Number(cost === 0));
  for (const { id, x, y } of structures) if (core.hp(id) > 0) solid[y * SIZE + x] = 1;
  for (const barrier of core.areas().filter(({ kind }) => kind === "barrier"))
    for (const { x, y } of cellsWhere(
      SIZE,
      (x, y) => Math.hypot(x + 0.5 - barrier.x, y + 0.5 - barrier.y) < 2.5,
    ))
      if (
        core.checkWalk({ x, y }, { x, y }) === "ok" &&
        !structures.some((it) => it.x === x && it.y === y) &&
        Math.abs(x - 31.5) + Math.abs(y - 31.5) > 4
      )
        solid[y * SIZE + x] = 1;
  const { count, x, y, gait } = core.hordeInPlace();
  for (let body = 0; body < count; body++) {
    const [column, row] = [Math.floor(x[body] / METER), Math.floor(y[body] / METER)];
    const inWorld = column >= 0 && row >= 0 && column < SIZE && row < SIZE;
    if (!inWorld || (solid[row * SIZE + column] && !(gait[body] & GAIT_FLYING)))
      assert.fail(`a body is in ${column}, ${row} at tick ${core.census().tick}`);
  }
}

describe("a battle under every rule at once", () => {
  it("keeps walkers out of solid cells, accounts for every goblin and every kill, and ends", async () => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(scenarios, async (scenario) => {
        const world = await battle("wasm-simd", scenario);
        const { core, objective, step, ids } = world;
        for (let over = false; !over;) {
          step();
          const { tick, queued, active, killed, fled } = core.census();
          assert.equal(queued + active + killed + fled, sum(WAVE));
          assert.ok(tick < 6000, "the wave ends");
          assertNoWalkerInSolid(world);
          for (const { kind } of core.events()) seen.add(kind);
          over = queued + active === 0 || core.hp(objective) === 0;
        }
        const { killed, fled } = core.census();
        assert.equal(sum(ids.map((id) => core.defenderTally(id).kills)), killed);
        assert.equal(sum(Object.values(core.causeTally()).map(({ kills }) => kills)), killed);
        const dealt = sum(
          WAVE.flatMap((_, archetype) => Object.values(core.goblinTally(archetype).damageDealt)),
        );
        const taken = sum(ids.map((id) => core.defenderTally(id).damageTaken));
        assert.equal((dealt + core.crushTally().damageDealt).toFixed(2), taken.toFixed(2));
        if (fled > 0) seen.add("flight");
        if (core.crushTally().felled > 0) seen.add("crush");
      }),
      runs(14),
    );
    const wanted = ["crush", "flight", "blast", "ignition", "trap", "power", "rout", "shot"];
    assert.deepEqual(
      wanted.filter((kind) => !seen.has(kind)),
      [],
    );
  });

  it("has one hash on three engines, whatever is asked between ticks", () =>
    fc.assert(
      fc.asyncProperty(scenarios, async (scenario) => {
        const results = [];
        for (const engine of ENGINES) {
          const { core, step } = await battle(engine, scenario);
          for (let tick = 0; tick < 300; tick++) {
            step();
            if (engine !== "wasm") continue;
            core.fires();
            core.route(0, { x: 1, y: 1 });
            core.canUsePower(2, { x: 30, y: 20 });
          }
          results.push([
            core.hash(),
            core.events(),
            core.areas(),
            core.fires(),
            core.strained(),
            core.causeTally(),
          ]);
        }
        assert.deepEqual(results[1], results[0]);
        assert.deepEqual(results[2], results[0]);
      }),
      runs(4),
    ));

  it("leaves nothing behind on a reset", async () => {
    const [scenario] = fc.sample(scenarios, runs(1));
    const hashes = [];
    for (const ticks of [0, 135]) {
      const { core, step } = await battle("wasm-simd", scenario);
      for (let tick = 0; tick < ticks; tick++) step();
      core.reset(3);
      core.defineGoblin({ ...GRUNT, movement: core.defineMovement({ breakMetersPerHp: 1 }) });
      core.addStructure({ role: "objective", x: 30, y: 40, width: 2, height: 2, maxHp: 1e5 });
      caster(core, { ...POWERS[4], cooldownTicks: 40 }, { x: 32, y: 35.5 }).cast({ x: 32, y: 20 });
      core.addEntrance({ x: 0, y: 0, width: SIZE, height: 8 });
      core.enqueue(0, 300);
      for (let tick = 0; tick < 300; tick++) core.tick();
      hashes.push(core.hash());
    }
    assert.equal(hashes[0], hashes[1]);
  });
});
