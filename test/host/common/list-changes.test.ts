import assert from "node:assert/strict";
import fc from "fast-check";
import { applySplices, indicesOf, splicesBetween } from "../../../host/common/list-changes.ts";
import { ShardedMap } from "../../../host/common/sharded-map.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const ITEMS = Array.from({ length: 60 }, (_, id) => ({ id }));

describe("changes to a list", () => {
  it("lead from any list to any other", () => {
    const list = fc.array(fc.constantFrom(...ITEMS.slice(0, 12)));
    const leads = fc.property(list, list, (before, after) => {
      const splices = splicesBetween(Object.freeze(before), after);
      assert.deepEqual(
        applySplices(before, splices, (item) => item),
        after,
      );
      for (const { at, removed } of splices) assert.deepEqual(removed, before.slice(at, at + removed.length));
    });
    fc.assert(leads, SEEDED);
  });

  it("name no item that has stayed, however the changes are scattered", () => {
    const least = fc.property(fc.subarray(ITEMS), fc.subarray(ITEMS), (before, after) => {
      const splices = splicesBetween(before, after);
      assert.deepEqual(
        splices.flatMap(({ removed }) => removed),
        before.filter((it) => !after.includes(it)),
      );
      assert.deepEqual(
        splices.flatMap(({ added }) => added),
        after.filter((it) => !before.includes(it)),
      );
    });
    fc.assert(least, SEEDED);
  });

  it("are found among few items and among many", () => {
    for (const count of [3, 50]) {
      const wanted = [{ id: 0 }, ...ITEMS.slice(5, 5 + count).reverse()];
      assert.deepEqual(
        indicesOf(ITEMS, wanted),
        Array.from({ length: count }, (_, index) => 5 + index),
      );
    }
  });
});

describe("a sharded map", () => {
  const keysOf = ({ id }) => [id, id + 251, `id ${id}`];

  it("leaves the map that it was made from as it was", () => {
    const first = new ShardedMap().with([], ITEMS.slice(0, 2), keysOf);
    const second = first.with([ITEMS[0]], [ITEMS[2]], keysOf);
    const held = (map) => [0, 251, "id 0", 1, "id 2", -1].map((key) => map.get(key)?.id);
    assert.deepEqual(held(first), [0, 0, 0, 1, undefined, undefined]);
    assert.deepEqual(held(second), [undefined, undefined, undefined, 1, 2, undefined]);
  });

  it("knows once a value has been lost under another", () => {
    const first = new ShardedMap().with([], [ITEMS[0]], keysOf);
    assert.equal(first.with([ITEMS[0]], [{ id: 0 }], keysOf).hasOverwritten, false);
    assert.equal(first.with([], [{ id: 0 }], keysOf).with([], [ITEMS[1]], keysOf).hasOverwritten, true);
  });
});
