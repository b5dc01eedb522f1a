import assert from "node:assert/strict";
import { ENGINES, solveField } from "../../../host/engine/index.ts";

describe("solveField", () => {
  for (const engine of ENGINES) {
    it(`prices slow ground, takes the nearest goal and cuts no corner on ${engine}`, async () => {
      const row = await solveField({
        width: 7,
        height: 1,
        cost: Uint8Array.of(1, 3, 3, 1, 1, 0, 1),
        goals: [
          { x: 0, y: 0 },
          { x: 4, y: 0 },
        ],
        engine,
      });
      assert.deepEqual([...row], [0, 2, 3, 1, 0, Infinity, Infinity]);
      const corner = (cost) =>
        solveField({ width: 2, height: 2, cost: Uint8Array.from(cost), goals: [{ x: 0, y: 0 }], engine });
      assert.equal((await corner([1, 0, 1, 1]))[3], 2);
      assert.equal((await corner([1, 0, 0, 1]))[3], Infinity);
    });

    it(`gives one field for goals in any order, though each betters the last one's routes, on ${engine}`, async () => {
      // A chequerboard of goals on ground that slows to the south east, and four rows beyond it.
      const [width, height] = [60, 64];
      const cells = Array.from({ length: width * height }, (_, at) => ({
        x: at % width,
        y: Math.floor(at / width),
      }));
      const cost = Uint8Array.from(cells, ({ x, y }) => 1 + x + 2 * y);
      const goals = cells.filter(({ x, y }) => y < 60 && (x + y) % 2 === 0);
      const field = await solveField({ width, height, cost, goals, engine });
      assert.ok(field.every(Number.isFinite));
      assert.deepEqual(field, await solveField({ width, height, cost, goals: goals.toReversed(), engine }));
    });

    it(`refuses a field whose costs would not fit on ${engine}`, async () => {
      const winding = (slowness) =>
        Uint8Array.from({ length: 400 * 400 }, (_, cell) => {
          const [x, y] = [cell % 400, Math.floor(cell / 400)];
          return y % 2 === 0 || x === (y % 4 === 1 ? 399 : 0) ? slowness : 0;
        });
      const solve = (slowness) =>
        solveField({ width: 400, height: 400, cost: winding(slowness), goals: [{ x: 0, y: 0 }], engine });
      assert.equal((await solve(190))[398 * 400], 190 * (200 * 401 - 2));
      await assert.rejects(solve(255), { code: "overflow" });
    });
  }

  it("solves the whole battlefield", async () => {
    const field = await solveField({
      width: 1600,
      height: 900,
      cost: new Uint8Array(1600 * 900).fill(1),
      goals: [{ x: 0, y: 0 }],
    });
    assert.ok(Math.abs(field.at(-1) - (700 + 899 * Math.SQRT2)) < 0.1);
  });

  it("refuses bad input with its cause", async () => {
    const good = { width: 2, height: 2, cost: Uint8Array.of(1, 1, 1, 0), goals: [{ x: 0, y: 0 }] };
    for (const [bad, message] of [
      [{ width: 3 }, /6 cells/],
      [{ width: 1.5 }, /whole number/],
      [{ width: 0 }, /width must be a whole number from 1 to 2048/],
      [{ height: 1e6 }, /height must be a whole number from 1 to 2048/],
      [{ cost: [1, 1, 1, 300] }, /Uint8Array/],
      [{ goals: [null] }, /goals\[0\] must be an object/],
      [{ goals: [] }, /must have a goal/],
      [{ goals: [{ x: 2, y: 0 }] }, /out of range/],
      [{ goals: [{ x: 1, y: 1 }] }, /blocked/],
      [{ goals: [{ x: NaN, y: 0 }] }, /NaN/],
      [{ engine: "gpu" }, /wasm-simd, wasm, js/],
    ]) {
      await assert.rejects(solveField({ ...good, ...bad }), { name: "CoreError", message });
    }
  });
});
