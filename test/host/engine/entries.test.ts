import assert from "node:assert/strict";
import * as js from "../../../host/engine/entries/js.ts";
import * as simd from "../../../host/engine/entries/wasm-simd.ts";
import * as scalar from "../../../host/engine/entries/wasm.ts";
import * as all from "../../../host/engine/index.ts";

const WORLD = { width: 8, height: 8, maxLiveEnemies: 1 };

describe("an entry with one engine", () => {
  for (const [engine, entry] of Object.entries({ "wasm-simd": simd, wasm: scalar, js })) {
    it(`has every export, runs on ${engine}, and says where another engine is`, async () => {
      assert.deepEqual(Object.keys(entry), Object.keys(all));
      assert.equal((await entry.createCore(WORLD)).clone().engine, engine);
      const field = { width: 2, height: 1, cost: Uint8Array.of(1, 1), goals: [{ x: 0, y: 0 }] };
      assert.deepEqual([...(await entry.solveField(field))], [0, 1]);

      const other = engine === "js" ? "wasm" : "js";
      await assert.rejects(entry.createCore({ ...WORLD, engine: other }), {
        code: "bad_argument",
        message: new RegExp(`import "endgate/core/${other}"`),
      });
    });
  }

  it("has what it takes to read the horde in place", async () => {
    const core = await js.createCore(WORLD);
    const movement = core.defineMovement({ breakMetersPerHp: 1 });
    const [, second] = [1, 2].map((hp) => core.defineGoblin({ hp, metersPerSecond: 1, movement }));
    core.spawn(second, { x: 3, y: 5 });
    const { x, gait } = core.hordeInPlace();
    assert.deepEqual([x[0] >> js.METER_SHIFT, gait[0] & js.GAIT_ARCHETYPE_MASK], [3, second]);
  });

  it("says where threads are", () =>
    assert.rejects(simd.createCore({ ...WORLD, tickThreads: 2 }), /For threads, import "endgate\/core"/));
});
