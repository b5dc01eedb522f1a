import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock } from "node:test";
import { Column, SNAPSHOT_PIECE_BYTES, Status } from "../../../host/engine/built/abi.ts";
import { Core } from "../../../host/engine/core.ts";
import { createCore, ENGINES } from "../../../host/engine/index.ts";
import { SCENES } from "../../../host/tools/siege/scene.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";
import { seededRandom } from "../../../host/tools/siege/terrain.ts";
import { arena, GRUNT, ring } from "./arena.ts";

const SIZE = 64;
const WORLD = { width: SIZE, height: SIZE, maxLiveEnemies: 500, maxStructures: 200, maxPolicies: 2 };
const FIRE_TOWER = {
  cooldownTicks: 10,
  rangeMeters: 30,
  radiusMeters: 2,
  burnPerSecond: 20,
  slowPercent: 20,
};

/** A siege keeps its core to itself. */
async function siegeWithCore(options) {
  const setTerrain = mock.method(Core.prototype, "setTerrain");
  const siege = await createSiege(options).finally(() => setTerrain.mock.restore());
  return { siege, core: setTerrain.mock.calls[0].this as Core };
}

async function fight(world = {}) {
  const { width: size, maxLiveEnemies, maxStructures } = WORLD;
  const made = await arena({ size, maxLiveEnemies, maxStructures, ...world });
  for (const cell of ring(SIZE, 8)) made.build("wall", cell, { maxHp: 20 });
  made.build("tower", { x: 28, y: 28 }, { ability: FIRE_TOWER });
  made.core.addEntrance({ x: 0, y: 0, width: SIZE, height: 8 });
  made.core.enqueue(0, 400);
  made.core.setCadence({ bodies: 20, everyTicks: 1 });
  made.run(60);
  return made;
}

const seen = (core) => [core.hash(), core.census(), core.events(), core.causeTally(), core.placeTally()];

describe("a snapshot of the core", () => {
  for (const scene of SCENES) {
    it(`goes on with one hash from random ticks of the ${scene}, on any engine from any other`, async () => {
      const options = { scene, bodies: 600, seed: 3 };
      const straight = await siegeWithCore(options);
      const worlds = [];
      for (const engine of ENGINES) worlds.push(await siegeWithCore({ ...options, engine }));
      const random = seededRandom(Number(process.env.ENDGATE_TEST_SEEDS ?? 1));
      for (let round = 1; round <= 4; round++) {
        const snapshots = worlds.map(({ core }) => core.snapshot());
        worlds.forEach(({ core }, index) => {
          // Whatever the snapshot forgot would now be wrong.
          for (let tick = 0; tick < 12; tick++) core.tick();
          if (round % 2 === 0) core.reset(99);
          core.restore(snapshots[(index + round) % worlds.length]);
        });
        for (let ticks = 10 + Math.floor(random() * 100); ticks > 0; ticks--)
          for (const { siege } of [straight, ...worlds]) siege.tick();
        for (const { core } of worlds) assert.deepEqual(seen(core), seen(straight.core), core.engine);
      }
    });
  }

  it("passes between one thread and several, with bodies at rest", async () => {
    const { siege, core } = await siegeWithCore({ bodies: 20_000 });
    const threaded = (await siegeWithCore({ bodies: 20_000, tickThreads: 3 })).core;
    for (let tick = 0; tick < 150; tick++) siege.tick();
    for (const [source, target] of [
      [core, threaded],
      [threaded, core],
    ]) {
      target.reset(0);
      target.restore(source.snapshot());
      for (const it of [source, target]) for (let tick = 0; tick < 10; tick++) it.tick();
      assert.deepEqual(seen(target), seen(source));
    }
  });

  it("makes a new core the same as the old, even to the ids of abilities that it is given later", async () => {
    const { core } = await fight();
    const copy = await createCore({ ...WORLD, engine: "js" });
    copy.restore(core.snapshot());
    for (const it of [core, copy]) {
      it.addStructure({ role: "tower", x: 35, y: 26, width: 1, height: 1, maxHp: 9, ability: FIRE_TOWER });
      it.enqueue(it.defineGoblin({ ...GRUNT, hp: 9 }), 50);
      for (let tick = 0; tick < 80; tick++) it.tick();
    }
    assert.ok(core.census().killed > 0);
    assert.deepEqual(seen(copy), seen(core));
  });

  for (const engine of ENGINES) {
    it(`gives a clone on ${engine}, which goes its own way`, async () => {
      const terrain = new Uint8Array(SIZE * SIZE).fill(1).fill(3, 10 * SIZE, 14 * SIZE);
      const { core, run } = await fight({ engine, terrain });
      const [twin, other] = [core.clone(), core.clone()];
      other.spawn(0, { x: 5, y: 60 });
      run(40);
      for (const it of [twin, other]) for (let tick = 0; tick < 40; tick++) it.tick();
      assert.equal(twin.engine, engine);
      assert.deepEqual(seen(twin), seen(core));
      assert.notEqual(other.hash(), core.hash());
    });
  }

  it("follows the live bodies: neither the pool nor an earlier horde adds to it", async () => {
    const [small, large] = [await fight(), await fight({ maxLiveEnemies: 200_000 })];
    const lengths = [small, large].map(({ core }) => core.snapshot().length);
    assert.equal(lengths[1], lengths[0], "tag the new column @perBody, @perSlot or @scratch");
    const before = large.core.snapshot();
    for (let body = 0; body < 50_000; body++)
      large.core.spawn(0, { x: body % 63, y: 50 + (body % 1300) / 100 });
    large.core.tick();
    large.core.restore(before);
    assert.deepEqual(large.core.snapshot(), before);
  });

  for (const engine of ENGINES) {
    it(`is refused on ${engine} if it is damaged or of another world, and the battle stays as it was`, async () => {
      const [{ core, run }, twin] = [await fight({ engine }), await fight({ engine })];
      const sound = core.snapshot();
      run(10);
      const refused = (code, bytes, why) =>
        assert.throws(() => core.restore(bytes), { name: "CoreError", code, message: why });
      const random = seededRandom(1);
      const places = Array.from({ length: 40 }, () => Math.floor(random() * sound.length));
      for (const place of [...Array(32).keys(), ...places, sound.length - 1]) {
        refused("damaged", sound.with(place, sound[place] ^ (1 << (place % 8))), /damaged, cut short/);
        refused("damaged", sound.subarray(0, place), /damaged, cut short/);
      }
      refused("damaged", new Uint8Array([...sound, 0]), /damaged/);
      const noteStart = Buffer.from(sound).lastIndexOf('[["') - 8;
      for (const place of [noteStart - 1, noteStart, noteStart + 8])
        refused("damaged", sound.subarray(0, place), /damaged, cut short/);
      refused("bad_argument", [...sound], /Uint8Array/);
      const window = { x: 4, y: 4, width: 56, height: 56 };
      for (const other of [
        { width: 68 },
        { maxLiveEnemies: 501 },
        { maxStructures: 9 },
        { maxPolicies: 3 },
        { window },
        { trackDeaths: true },
      ])
        refused("other_world", (await createCore({ ...WORLD, ...other })).snapshot(), /another size/);
      const terrain = new Uint8Array(SIZE * SIZE).fill(1).with(SIZE * SIZE - 1, 2);
      refused("other_terrain", (await fight({ terrain })).core.snapshot(), /other terrain/);
      run(30);
      twin.run(40);
      assert.deepEqual(seen(core), seen(twin.core));
    });
  }

  describe("through the raw exports", () => {
    const wasm = readFileSync(new URL(import.meta.resolve("endgate/core-scalar.wasm")));

    function rawWorld(bytes = wasm) {
      const raw = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
      raw.create(SIZE, SIZE, 0, 0, SIZE, SIZE, WORLD.maxLiveEnemies, WORLD.maxStructures, WORLD.maxPolicies);
      raw.applyTerrain();
      const column = new Uint8Array(raw.memory.buffer, raw.column(Column.Snapshot), SNAPSHOT_PIECE_BYTES);
      const give = (take, snapshot, offset) => {
        column.set(snapshot.subarray(offset, offset + column.length));
        return take(offset, snapshot.length);
      };
      const pass = (take, snapshot) => {
        for (let offset = 0; ;) {
          const result = give(take, snapshot, offset);
          if (result <= 0) return result;
          offset += result;
        }
      };
      const pieces = () => {
        const all = [];
        for (let offset = 0, length; (length = raw.saveSnapshot(offset)) > 0; offset += length)
          all.push(column.slice(0, length));
        return all;
      };
      return { raw, give, pass, pieces };
    }

    it("passes to and from the wrapper, in memory that does not grow", async () => {
      const { core, run } = await fight();
      const { raw, pass, pieces } = rawWorld();
      const [snapshot, { buffer }] = [core.snapshot(), raw.memory];
      assert.deepEqual([pass(raw.checkSnapshot, snapshot), pass(raw.restoreSnapshot, snapshot)], [0, 0]);
      for (let tick = 0; tick < 30; tick++) raw.tick();
      run(30);
      const expected = seen(core);
      core.reset(0);
      core.restore(Buffer.concat(pieces()));
      assert.deepEqual(seen(core), expected);
      assert.equal(raw.memory.buffer, buffer);
    });

    it("takes only the snapshot that it has checked, and no orders while it is half restored", async () => {
      const { core, run } = await fight();
      const [first, second] = [core.snapshot(), (run(5), core.snapshot())];
      const { raw, give, pass, pieces } = rawWorld();
      const [head, next, ...rest] = pieces();
      assert.equal(pass(raw.checkSnapshot, Buffer.concat([next, head, ...rest])), Status.Damaged);
      assert.equal(pass(raw.checkSnapshot, Buffer.concat([head, ...rest])), Status.Damaged);
      assert.equal(pass(raw.restoreSnapshot, first), Status.WrongOrder);
      pass(raw.checkSnapshot, first);
      assert.equal(pass(raw.restoreSnapshot, second), Status.WrongOrder);

      pass(raw.checkSnapshot, first);
      assert.ok(give(raw.restoreSnapshot, first, 0) > 0);
      const orders = [raw.tick(), raw.reset(0), raw.saveSnapshot(0), raw.create(8, 8, 0, 0, 8, 8, 1, 1, 1)];
      assert.deepEqual(orders, Array(4).fill(Status.WrongOrder));
      assert.deepEqual([pass(raw.checkSnapshot, second), pass(raw.restoreSnapshot, second)], [0, 0]);
      assert.equal(raw.hashLow() >>> 0, parseInt(core.hash().slice(8), 16));
    });

    it("is refused by another build", async () => {
      const { core } = await fight();
      // The build's id is the fifth word of a piece, and a signed LEB128 constant in the module.
      const leb = [];
      for (let rest = new Int32Array(core.snapshot().buffer, 0, 5)[4]; leb.length < 3; rest >>= 7)
        leb.push((rest & 127) | 128);
      const [other, constant] = [Buffer.from(wasm), Buffer.from([0x41, ...leb])];
      for (let at; (at = other.indexOf(constant)) >= 0;) other[at + 1] ^= 1;
      assert.throws(() => core.restore(Buffer.concat(rawWorld(other).pieces())), { code: "other_build" });
    });
  });
});
