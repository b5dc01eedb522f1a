import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { ENGINES, TICK_PHASES, createCore } from "../../../host/engine/index.ts";
import { GRUNT, HERO, PLAIN_BEHAVIOR, arena, ring } from "./arena.ts";

const unaimed = fc.record(
  {
    cooldownTicks: fc.integer({ min: 1, max: 40 }),
    rangeMeters: fc.nat(30),
    radiusMeters: fc.nat(8),
    priority: fc.constantFrom("nearest", "sappers", "dangerous"),
    maxTargets: fc.integer({ min: 1, max: 20 }),
    melee: fc.boolean(),
    ...Object.fromEntries(
      ["damage", "heal", "mend"].map((effect) => [effect, fc.constantFrom(0, 0.01, 3, 1e6)]),
    ),
    slowPercent: fc.nat(90),
    ...Object.fromEntries(
      ["hastePercent", "empowerPercent"].map((effect) => [effect, fc.constantFrom(0, 30, 10_000)]),
    ),
  },
  { requiredKeys: ["cooldownTicks"] },
);

const ability = fc
  .tuple(unaimed, fc.constantFrom(1, 2, 1000))
  .map(([it, enough]) => ({ ...it, enoughTargets: it.rangeMeters && it.radiusMeters ? enough : undefined }));

const goblin = fc.record({
  hp: fc.constantFrom(1, 30, 1e6),
  metersPerSecond: fc.integer({ min: 1, max: 8 }),
  movement: fc.constant(0),
  behavior: fc.constantFrom(PLAIN_BEHAVIOR, {
    heroLureMeters: 16,
    towerLureMeters: 9,
    leashMeters: 12,
    patienceTicks: 5,
  }),
  strike: ability,
  aura: fc.option(
    ability.map((aura) => ({ ...aura, cooldownTicks: 40 })),
    { nil: undefined },
  ),
});

async function battle(engine, { goblins = [GRUNT], towers = [], special = undefined, seed = 1 }) {
  const world = await arena({
    engine,
    seed,
    goblins,
    size: 64,
    objectiveHp: 5000,
    window: { x: 16, y: 16, width: 32, height: 32 },
  });
  const cells = ring(64, 10);
  cells.forEach((cell) => world.build("wall", cell, { maxHp: 20 }));
  towers.forEach((ability, index) => world.build("tower", cells[index * 9], { maxHp: 50, ability }));
  world.core.orderHero(world.core.addHero({ ...HERO, x: 5, y: 50, special }), { x: 12, y: 5 });
  world.core.addEntrance({ x: 0, y: 0, width: 64, height: 12 });
  goblins.forEach((_, archetype) => world.core.enqueue(archetype, 301));
  world.core.setCadence({ bodies: 37, everyTicks: 2 });
  for (let body = 0; body < 150; body++) world.core.spawn(0, { x: 60, y: 60 });
  return world;
}

describe("the engines", () => {
  it("agree to the bit on random battles, extreme numbers included", () =>
    fc.assert(
      fc.asyncProperty(
        fc.record({
          goblins: fc.array(goblin, { minLength: 1, maxLength: 4 }),
          towers: fc.array(ability, { maxLength: 6 }),
          special: ability,
          seed: fc.nat(),
        }),
        async (scenario) => {
          const results = [];
          for (const engine of ENGINES) {
            const { core, run } = await battle(engine, scenario);
            run(150);
            results.push([core.hash(), core.events(), core.goblinTally(0)]);
          }
          assert.deepEqual(results[1], results[0]);
          assert.deepEqual(results[2], results[0]);
        },
      ),
      { seed: 1, numRuns: 20, endOnFailure: true },
    ));

  it("tick the same a phase at a time, and whatever is asked between ticks", async () => {
    const [plain, watched] = [await battle("wasm-simd", {}), await battle("wasm-simd", {})];
    plain.run(200);
    for (let tick = 0; tick < 200; tick++) {
      const phases = [];
      watched.core.tick((phase) => phases.push(phase));
      assert.deepEqual(phases, TICK_PHASES);
      watched.core.hash();
      watched.core.route(0, { x: 1, y: 1 });
      watched.core.checkWalk({ x: 1, y: 1 }, { x: 60, y: 60 });
    }
    assert.equal(watched.core.hash(), plain.core.hash());
  });

  it("leave nothing behind on a reset", async () => {
    const used = await battle("wasm-simd", { towers: [{ cooldownTicks: 1, rangeMeters: 30, damage: 30 }] });
    used.run(170);
    const fresh = await createCore({
      width: 64,
      height: 64,
      window: { x: 16, y: 16, width: 32, height: 32 },
      maxLiveEnemies: 999,
    });
    const hashes = [used.core, fresh].map((core) => {
      core.reset(4_000_000_000);
      core.defineGoblin({ ...GRUNT, movement: core.defineMovement({ breakMetersPerHp: 1 }) });
      core.addStructure({ role: "objective", x: 40, y: 40, width: 2, height: 2, maxHp: 900 });
      core.addEntrance({ x: 0, y: 0, width: 8, height: 8 });
      core.enqueue(0, 100);
      for (let tick = 0; tick < 300; tick++) core.tick();
      return core.hash();
    });
    assert.equal(hashes[0], hashes[1]);
  });

  for (const engine of ENGINES) {
    it(`refuse bad calls and stay as they were, on ${engine}`, async () => {
      const { core, build, run, objective } = await battle(engine, {});
      run(3);
      const before = core.hash();
      for (const [call, code] of [
        [() => core.spawn(1, { x: 1, y: 1 }), "bad_argument"],
        [() => core.spawn(0, { x: 64, y: 1 }), "bad_argument"],
        [() => core.spawn(0, { x: 2 ** 17 + 1, y: 1 }), "bad_argument"],
        [() => core.spawn(0, { x: "1", y: 1 }), "bad_argument"],
        [() => core.spawn(0, { x: 32, y: 32 }), "blocked"],
        [() => core.enqueue(0, 0.5), "bad_argument"],
        [() => core.enqueue(0, 2e9), "full"],
        [() => core.setCadence({ bodies: 1, everyTicks: 0 }), "bad_argument"],
        [() => core.addEntrance({ x: 60, y: 0, width: 5, height: 1 }), "bad_argument"],
        [() => build("wall", { x: 1, y: 1 }), "bad_argument"],
        [() => build("wall", { x: 32, y: 32 }), "occupied"],
        [() => build("moat", { x: 20, y: 20 }), "bad_argument"],
        [() => core.defineGoblin({ ...GRUNT, metersPerSecond: 9 }), "bad_argument"],
        [() => core.setHp(objective, 5001), "bad_argument"],
        [() => core.orderHero(objective, { x: 1, y: 1 }), "bad_argument"],
        [() => core.orderHero(0, { x: 27, y: 27 }), "unreachable"],
        [() => core.hp(999), "bad_argument"],
        [() => core.reset(2 ** 32), "bad_argument"],
      ]) {
        assert.throws(call, { name: "CoreError", code }, String(call));
      }
      const tooSlow = { ability: { cooldownTicks: 1, slowPercent: 95 } };
      for (let tries = 0; tries < 1100; tries++) {
        assert.throws(() => build("tower", { x: 20, y: 20 }, tooSlow), { code: "bad_argument" });
      }
      assert.equal(core.hash(), before);
    });
  }

  it("ship as modules with no imports", () => {
    for (const entry of ["endgate/core.wasm", "endgate/core-scalar.wasm"]) {
      const module = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve(entry))));
      assert.deepEqual(WebAssembly.Module.imports(module), []);
    }
  });
});
