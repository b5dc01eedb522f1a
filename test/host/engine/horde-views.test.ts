import assert from "node:assert/strict";
import fc from "fast-check";
import { ENGINES } from "../../../host/engine/specs.ts";
import { GAIT_BURNING, GAIT_POISONED } from "../../../host/index.ts";
import { arena } from "./arena.ts";
import { plainDensity, plainList, plainSelection } from "./plain-horde-views.ts";

const SIZE = 122;

for (const engine of ENGINES) {
  describe(`a horde in place, on ${engine}`, () => {
    let core;
    before(async () => {
      ({ core } = await arena({ size: SIZE, engine }));
      for (let body = 0; body < 2000; body++)
        core.spawn(0, { x: (body * 7.31) % 57, y: (body * 0.97) % SIZE });
      core.tick();
      // An odd count, with bodies on the edges of cells and of the world, and more on one tile than a byte holds.
      for (let body = 0; body < 301; body++) core.spawn(0, { x: 8, y: 12 });
      for (const at of [0, SIZE - 0.001]) core.spawn(0, { x: at, y: at });
    });

    it("selects and lists just the sampled bodies of any area, in or out of the world", () => {
      const horde = core.hordeInPlace();
      const [start, length] = [fc.integer({ min: -20, max: SIZE + 5 }), fc.nat(SIZE + 40)];
      const area = fc.option(fc.record({ x: start, y: start, width: length, height: length }));
      const agrees = (area, sampling) => {
        assert.deepEqual(horde.select(area, sampling), plainSelection(horde, area, sampling));
        assert.deepEqual(horde.list(area, sampling), plainList(horde, area, sampling));
      };
      const examples = [7, 8].flatMap((x) => [11, 12].map((y) => [{ x, y, width: 1, height: 1 }, 1]));
      fc.assert(fc.property(area, fc.constantFrom(1, 2, 16, 512, 2 ** 17), agrees), { seed: 1, examples });
    });

    it("lists statuses, ids of any length, one of two bodies that share 24 bits, and no more than its limit", async () => {
      const { core } = await arena({ size: SIZE, engine, maxLiveEnemies: 66_000 });
      for (let body = 0; body < 66_000; body++) core.spawn(0, { x: body % 57, y: body % 113 });
      const horde = core.hordeInPlace();
      assert.equal(horde.list(null, 1).count, 0xffff);
      // No test can wait for 16 million goblins to enter.
      horde.idOfSlot.set([2 ** 24 + 64, 2 ** 24 - 1, 2 ** 31 - 2, 2 ** 23, 2 ** 20]);
      horde.gait.set([0, GAIT_BURNING | 63, GAIT_POISONED | 64, -1]);
      const area = { x: 0, y: 0, width: 8, height: 65 };
      const listed = horde.list(area, 1);
      assert.deepEqual(listed, plainList(horde, area, 1));
      assert.equal(listed.count, horde.select(area, 1).length - 1);
      assert.deepEqual(new Set(listed.status), new Set([0, 1, 2, 3]));
    });

    it("counts the bodies on each tile up to 255, afresh each time", () => {
      const horde = core.hordeInPlace();
      const expected = plainDensity(horde, { width: SIZE, height: SIZE });
      assert.ok(expected.counts.includes(255));
      for (let time = 0; time < 2; time++) assert.deepEqual(horde.density(), expected);
    });

    it("refuses a sampling that is no power of two, and an area of part cells", () => {
      const { select } = core.hordeInPlace();
      for (const sampling of [0, 3, -4, 0.5, NaN])
        assert.throws(() => select(null, sampling), { name: "CoreError" });
      assert.throws(() => select({ x: 0.5, y: 0, width: 4, height: 4 }, 1), { name: "CoreError" });
    });
  });
}
