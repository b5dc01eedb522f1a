import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { stockContentFiles } from "../../../content/stock.ts";
import { EMBEDDING_PAGE, embeddingPage } from "../../../scripts/docs/embedding.ts";

const shipped = (entry) => readFileSync(new URL(import.meta.resolve(`endgate/${entry}`)));
const abi = JSON.parse(shipped("abi.json"));
const stock = JSON.parse(shipped("stock.json"));
const { METER, NONE, UNBREAKABLE } = abi.constants;
const { Column, Counter, Role, Status } = abi.enums;
const MODULES = ["core.wasm", "core-scalar.wasm"].map((entry) => new WebAssembly.Module(shipped(entry)));
const SIZE = 30;

const instantiate = (module = MODULES[0]) => new WebAssembly.Instance(module).exports;
const create = (core) => core.create(SIZE, SIZE, 8, 4, 22, 20, 200, 40, 4);

function callByName(core, name, values) {
  const result = core[name](...abi.exports[name].map((parameter) => values[parameter]));
  assert.ok(result >= 0, `${name} gave ${result}`);
  return result;
}

/** Uses nothing but the shipped JSON, as the guide tells a program in another language to. */
function deployStock(core) {
  core.reset(5);
  for (const ability of stock.abilities) {
    const id = callByName(core, "defineAbility", ability);
    for (const effect of ability.effects) assert.equal(core.addEffect(id, ...effect), Status.Ok);
  }
  for (const movement of stock.movements) callByName(core, "defineMovement", movement);
  for (const goblin of stock.goblins) core.enqueue(callByName(core, "defineGoblin", goblin), 60);
  core.addStructure(Role.Objective, 20, 14, 2, 2, 1e6, 1e6, NONE);
  stock.heroes.forEach((hero, index) =>
    callByName(core, "addHero", { ...hero, x: 25 * METER, y: (9 + index) * METER }),
  );
  stock.towers.forEach(({ tiers: [{ maxHp, ability }] }, index) =>
    callByName(core, "addStructure", {
      role: Role.Tower,
      left: 16,
      top: 5 + 2 * index,
      width: 1,
      height: 1,
      hp: maxHp,
      maxHp,
      ability,
    }),
  );
  core.addEntrance(0, 0, 4, SIZE);
}

function clearGround(core) {
  new Uint8Array(core.memory.buffer, core.column(Column.Terrain), SIZE * SIZE).fill(1);
  core.applyTerrain();
}

function stockBattle(core) {
  clearGround(core);
  deployStock(core);
  for (let tick = 0; tick < 120; tick++) core.tick();
  return { killed: core.counter(Counter.Killed), low: core.hashLow(), high: core.hashHigh() };
}

/** Puts the optional rules to work, so that random calls meet powers, traps and fire. */
function armRules(core) {
  core.setCrush(150, 400, 0, 0, 50, 200);
  const power = core.defineAbility(2, 0, 3 * METER, 0, 1, 100, 0, 10);
  core.setAbilityOption(power, AbilityOption.LingerTicks, 2);
  for (const effect of ["Burn", "Knockback", "Barrier", "Raise"]) core.addEffect(power, Effect[effect], 100);
  for (const hero of [0, 1, 2]) assert.equal(core.setPower(hero, power), Status.Ok);
  for (let top = 4; top < 14; top++)
    assert.ok(core.addTrap(10, top, 9, power, 1 << DamageKind.Fire, power, 1) > 0);
}

const { AbilityOption, DamageKind, Effect } = abi.enums;
const small = fc.integer({ min: 0, max: 4 });
const cell = fc.integer({ min: 0, max: SIZE });
const place = fc.integer({ min: 0, max: SIZE * METER });
const wild = fc.oneof(fc.constantFrom(-1, 0, 1, 2 ** 31 - 1, -(2 ** 31), 1e8, UNBREAKABLE), fc.integer());

/** Mostly plausible for the parameter, so that calls get past the checks and do some harm. */
function argument(parameter) {
  const plausible = [
    [/^(to|from)?[xy]$/i, place],
    [/^(left|top|id|which)$/, cell],
    [/^(width|height|hp)$/, fc.constantFrom(1, 1, 2, 0)],
    [/range|radius|lure$|leash|speed|Length/i, fc.nat(METER / 4).chain((n) => fc.constantFrom(n, 30 * n))],
    [/^(effect|option|trait)$/, fc.nat(15)],
    [/^ability$/, fc.oneof(small, fc.nat(stock.abilities.length))],
    [/^oiledHeatPercent$/, fc.constant(200)],
    [/^(maxHp|strength|count|bodies)$/, fc.constantFrom(1, 50, 3000)],
  ].find(([name]) => name.test(parameter));
  return fc.oneof({ weight: 12, arbitrary: plausible?.[1] ?? small }, wild);
}

const call = fc.oneof(
  ...Object.entries(abi.exports).map(([name, parameters]) => ({
    weight: { tick: 60, addStructure: 40, spawn: 20, reset: 1, applyTerrain: 1, tickPhase: 1 }[name] ?? 6,
    arbitrary: fc.tuple(fc.constant(name), ...parameters.map(argument)),
  })),
);

describe("the raw exports", () => {
  it("are the ones that abi.json and the guide list", async () => {
    for (const module of MODULES) {
      const { memory, ...functions } = instantiate(module);
      assert.ok(memory instanceof WebAssembly.Memory);
      assert.deepEqual(
        Object.fromEntries(Object.entries(functions).map(([name, exported]) => [name, exported.length])),
        Object.fromEntries(
          Object.entries(abi.exports).map(([name, parameters]) => [name, parameters.length]),
        ),
      );
    }
    assert.equal(
      readFileSync(EMBEDDING_PAGE, "utf8"),
      await embeddingPage(),
      "run npx tsx scripts/docs/write.ts",
    );
  });

  it("run the stock tables, which are the game's own", () => {
    const core = instantiate();
    create(core);
    assert.ok(stockBattle(core).killed > 0);
    const { templates } = stockContentFiles()["goblins.json"];
    assert.deepEqual(
      stock.goblins.map(({ id, hp }) => [id, hp / 100]),
      templates.map(({ id, hp }) => [id, hp]),
    );
  });

  it("take the stock tables' further calls, traps and powers", () => {
    const core = instantiate();
    create(core);
    clearGround(core);
    deployStock(core);
    for (const [name, ...values] of stock.calls) assert.equal(core[name](...values), Status.Ok, name);
    stock.powers.forEach(({ ability }, hero) => assert.equal(core.setPower(hero, ability), Status.Ok));
    stock.traps.forEach((trap, index) => callByName(core, "addTrap", { ...trap, left: 8, top: 4 + index }));
    assert.ok(
      stock.calls.some(
        ([name, archetype, trait]) =>
          name === "setGoblinTrait" && archetype === 10 && trait === abi.enums.GoblinTrait.Flies,
      ),
    );
  });

  it("refuse calls out of order", () => {
    const core = instantiate();
    assert.deepEqual([core.tick(), core.reset(0), core.spawn(0, 0, 0)], Array(3).fill(Status.WrongOrder));
    assert.equal(core.column(Column.Terrain), 0);
    assert.deepEqual([create(core), create(core)], [Status.Ok, Status.WrongOrder]);
    core.tickPhase();
    assert.equal(core.setCadence(1, 1), Status.WrongOrder);
    core.tick();
    assert.deepEqual([core.setCadence(1, 1), core.counter(Counter.Tick)], [Status.Ok, 1]);
  });

  it("survive random calls alike on both modules: a refusal changes nothing, and a battle afterwards gives its hash", () => {
    const clean = instantiate();
    create(clean);
    const known = stockBattle(clean);
    const accepted = new Set();
    const calls = (length) => fc.array(call, { minLength: length, maxLength: length });
    fc.assert(
      fc.property(
        calls(20),
        calls(400),
        fc.uint8Array({ minLength: 60, maxLength: 60 }),
        (early, later, rocks) => {
          const answers = MODULES.map((module) => {
            const core = instantiate(module);
            for (const [name, ...args] of early) if (name !== "create") core[name](...args);
            for (const feature of Object.values(abi.enums.Feature)) core.enableFeature(feature);
            create(core);
            const { buffer } = core.memory;
            new Uint8Array(buffer, core.column(Column.Terrain) + 20 * SIZE, 240).set([
              ...rocks,
              ...rocks.map((n) => n % 2),
            ]);
            core.applyTerrain();
            deployStock(core);
            armRules(core);
            const results = later.map(([name, ...args]) => {
              const before = core.hashLow();
              const result = core[name](...args);
              if (result >= 0) accepted.add(name);
              else if (!/^(hash|counter)/.test(name)) assert.equal(core.hashLow(), before, name);
              return name === "column" ? 0 : result;
            });
            assert.deepEqual(stockBattle(core), known);
            assert.equal(core.memory.buffer, buffer, "memory never grows");
            return results;
          });
          assert.deepEqual(answers[0], answers[1]);
        },
      ),
      { seed: 1, numRuns: 60 * Number(process.env.ENDGATE_TEST_SEEDS ?? 1), endOnFailure: true },
    );
    // Chance cannot be relied on to put a snapshot's calls in order, so those have tests of their own.
    assert.deepEqual(
      Object.keys(abi.exports).filter(
        (name) => !accepted.has(name) && !/^(check|restore)Snapshot$/.test(name),
      ),
      ["enableFeature", "create"],
    );
  });
});
