import assert from "node:assert/strict";
import fc from "fast-check";
import { applyLiveChanged } from "../../../server/protocol/index.ts";
import { diffSnapshots } from "../../../server/stream/snapshot-diff.ts";

const wall = (cellId, hp = 9) => ({ cellId, hp });
const corpse = (id, expiresTick) => ({ id, expiresTick });
const snapshot = (sections) => ({
  run: { tick: 0 },
  wallPieces: [],
  corpses: [],
  combatEvents: [],
  ...sections,
});
const plain = (value) => JSON.parse(JSON.stringify(value));

describe("LiveChanged", () => {
  it("turns any snapshot into any other", () => {
    const ids = [0, 1, 2, 3, 4, 5, 6, 7];
    const keys = fc.oneof(fc.subarray(ids), fc.subarray(ids), fc.shuffledSubarray(ids));
    const any = fc
      .tuple(fc.nat(5), keys, keys, fc.nat(3), fc.jsonValue({ maxDepth: 2 }))
      .map(([tick, walls, corpses, hurt, guidance]) =>
        plain(
          snapshot({
            run: { tick },
            wallPieces: walls.map((id) => wall(`wall:${id}`, id % 4 === hurt ? 1 : 9)),
            corpses: corpses.map((id) => corpse(id, id)),
            guidance,
          }),
        ),
      );
    const holds = (before, after) => {
      const untouched = plain(before);
      const change = plain(diffSnapshots(before, after));
      assert.deepEqual(change ? applyLiveChanged(before, change) : before, after);
      assert.deepEqual(before, untouched);
    };
    fc.assert(fc.property(any, any, holds), { seed: 1, numRuns: 2000 });
  });

  it("is the same when the snapshots share their unchanged rows", () => {
    const rows = Array.from({ length: 8 }, (_, id) => wall(`wall:${id}`));
    const list = fc
      .tuple(fc.oneof(fc.subarray(rows), fc.shuffledSubarray(rows)), fc.subarray(rows))
      .map(([held, hurt]) =>
        snapshot({ wallPieces: held.map((it) => (hurt.includes(it) ? wall(it.cellId, 1) : it)) }),
      );
    const holds = (before, after) =>
      assert.deepEqual(diffSnapshots(before, after), diffSnapshots(plain(before), plain(after)));
    fc.assert(fc.property(list, list, holds), { seed: 1, numRuns: 2000 });
  });

  it("carries run, the rows that changed, and nothing of expired feedback", () => {
    const before = snapshot({
      wallPieces: [wall("a"), wall("c"), wall("d"), wall("e")],
      corpses: [corpse(1, 5), corpse(2, 9)],
      map: { width: 1600 },
    });
    const after = snapshot({
      run: { tick: 5 },
      wallPieces: [wall("a"), wall("b"), wall("c", 1), wall("e")],
      corpses: [corpse(2, 9), corpse(3, 12)],
      map: { width: 1600 },
    });
    const change = diffSnapshots(before, after);
    assert.deepEqual(change, {
      run: { tick: 5 },
      wallPieces: { changed: [wall("b"), wall("c", 1)], removed: ["d"], insertAt: [1] },
      corpses: { changed: [corpse(3, 12)], removed: [] },
    });

    const applied = applyLiveChanged(before, change);
    assert.equal(applied.map, before.map);
    assert.equal(applied.combatEvents, before.combatEvents);
    assert.equal(applied.wallPieces[0], before.wallPieces[0]);
  });

  it("is not sent when nothing changed", () => {
    const before = snapshot({ wallPieces: [wall("a")] });
    assert.equal(diffSnapshots(before, plain(before)), null);
  });
});
