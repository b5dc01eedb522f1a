// What the guide to custom games promises about ticks, effects and walls.
import assert from "node:assert/strict";
import { createCore } from "../../../host/engine/index.ts";

const [START, EXIT] = [
  { x: 5, y: 20 },
  { x: 55, y: 20 },
];
const WALKER = { hp: 100_000, metersPerSecond: 3, movement: 0 };

async function field(breakMetersPerHp = 100, engine = undefined) {
  const core = await createCore({ width: 60, height: 40, maxLiveEnemies: 600, engine });
  core.defineMovement({ breakMetersPerHp });
  core.addGoal(EXIT);
  return { core, id: core.spawn(core.defineGoblin(WALKER), START) };
}

describe("a tick", () => {
  it("takes a count, and refuses anything else before it begins", async () => {
    const { core } = await field();
    const twin = core.clone();
    for (const junk of [-1, 1.5, NaN, Infinity, "20", null, {}])
      assert.throws(() => core.tick(junk as number), { code: "bad_argument", field: "ticks" });
    core.tick(0);
    core.tick(20);
    for (let tick = 0; tick < 20; tick++) twin.tick();
    assert.deepEqual([core.census().tick, core.hash()], [20, twin.hash()]);
  });

  it("is finished even if its profiler throws", async () => {
    const { core } = await field();
    const twin = core.clone();
    assert.throws(() => core.tick(() => assert.fail("profiler")), /profiler/);
    twin.tick();
    assert.deepEqual([core.census().tick, core.hash()], [1, twin.hash()]);
  });
});

describe("a program's own effects", () => {
  it("may differ on every call, and leave older burns and poisons as they were, on any engine and in a clone", async () => {
    const hashes = [];
    for (const engine of ["wasm-simd", "js"]) {
      let { core } = await field(100, engine);
      const [burnt, poisoned] = [1, 2].map((y) => core.spawn(0, { x: 1, y }));
      core.affectBodies(burnt, { burnPerSecond: 5, burnTicks: 400 });
      core.affectBodies(poisoned, { poisonPerSecond: 10, poisonTicks: 400 });
      for (let call = 1; call <= 1500; call++) {
        core.affectBodies(0, { slowPercent: call % 80, durationTicks: 1 + (call % 251) });
        core.affectBodies(0, { poisonPerSecond: call / 100, burnPerSecond: call / 50 });
        if (call % 10 === 0) core.tick();
        if (call === 700 && engine === "js") core = core.clone();
      }
      core.tick(260);
      assert.deepEqual(
        [burnt, poisoned].map((id) => WALKER.hp - core.body(id).hp),
        [100, 200],
      );
      assert.equal(core.defineGoblin({ ...WALKER, strike: { cooldownTicks: 3, damage: 1 } }), 1);
      hashes.push(core.hash());
    }
    assert.equal(hashes[0], hashes[1]);
  });

  it("carry nothing over from the call before", async () => {
    const { core, id } = await field();
    const other = core.spawn(0, START);
    core.affectBodies(id, { oilTicks: 40, hastePercent: 50, durationTicks: 200 });
    core.affectBodies(other, { slowPercent: 50 });
    assert.deepEqual([core.body(other).effects.oilTicks, core.body(other).effects.speedPercent], [0, 50]);
    core.tick(30);
    assert.deepEqual(
      [id, other].map((body) => core.body(body).effects.speedPercent),
      [150, 100],
    );
  });

  it("are refused while 512 different poisons are at work, and no longer", async () => {
    const { core, id } = await field();
    for (let body = 1; body <= 512; body++)
      core.affectBodies(core.spawn(0, START), { poisonPerSecond: body });
    const before = core.snapshot();
    assert.throws(() => core.affectBodies(id, { poisonPerSecond: 999 }), {
      code: "full",
      message: /512 different/,
    });
    assert.deepEqual(core.snapshot(), before);
    assert.equal(core.affectBodies(id, { slowPercent: 9 }), 1);
    core.removeBodies(7);
    assert.equal(core.affectBodies(id, { poisonPerSecond: 999 }), 1);
  });

  it("rout a body any number of times", async () => {
    const { core, id } = await field();
    for (let rout = 0; rout < 40; rout++) {
      core.affectBodies(id, { routTicks: 8 });
      assert.equal(core.body(id).effects.routTicks, 8);
      core.tick(12);
    }
  });
});

describe("a wall", () => {
  const WALL = { role: "wall", x: 30, width: 1 } as const;

  it("holds harmless bodies at a breakMetersPerHp of 0, and is walked round at 100", async () => {
    const passed = [];
    for (const breakMetersPerHp of [0, 100]) {
      const { core } = await field(breakMetersPerHp);
      core.addStructure({ ...WALL, y: 10, height: 20, maxHp: 10 });
      for (let body = 0; body < 99; body++) core.spawn(0, { x: 5 + (body % 10), y: 18 + body / 25 });
      core.tick(600);
      passed.push(core.countBodies({ x: 31, y: 0, width: 29, height: 40 }));
    }
    assert.deepEqual(passed, [0, 100]);
  });

  it("that seals the map has a route through it, and no walk", async () => {
    const { core } = await field();
    core.addStructure({ ...WALL, y: 0, height: 39, maxHp: Infinity });
    const ask = () => [core.route(0, START).some((at) => core.isSolid(at)), core.checkWalk(START, EXIT)];
    assert.deepEqual(ask(), [false, "ok"]);
    core.addStructure({ ...WALL, y: 39, height: 1, maxHp: Infinity });
    assert.deepEqual(ask(), [true, "unreachable"]);
  });
});
