import assert from "node:assert/strict";
import { ENGINES } from "../../../host/engine/index.ts";
import { GRUNT, arena, cellsWhere, outside, pack, ring } from "./arena.ts";
import { fill } from "./parts.ts";

const SIZE = 200;

/** A horde behind a long lake, whose routes all pass its southern tip. */
async function behindLake({ fanning, engine = "wasm-simd", width = 40 }) {
  const terrain = Uint8Array.from(
    cellsWhere(SIZE, () => true),
    ({ x, y }) => (x >= 60 && x < 68 && y < 110 ? 0 : 1),
  );
  const world = await arena({ size: SIZE, terrain, engine, goblins: [{ ...GRUNT, metersPerSecond: 6 }] });
  world.build(
    "building",
    { x: 110, y: 100 },
    { ability: { cooldownTicks: 5, radiusMeters: 24, damage: 100 } },
  );
  world.core.setFanning(fanning);
  const camp = cellsWhere(SIZE, (x, y) => x >= 10 && x < 10 + width && y >= 40 && y < 100);
  pack(world.core, camp, 3 * camp.length);
  return world;
}

describe("fanning out", () => {
  it("brings a horde round a corner much sooner", async () => {
    const ticks = [];
    for (const fanning of [true, false]) {
      const { core, runUntil } = await behindLake({ fanning });
      const { active } = core.census();
      ticks.push(runUntil(() => core.census().active < active / 10, 3000));
    }
    assert.ok(ticks[0] < 0.75 * ticks[1], `${ticks[0]} ticks against ${ticks[1]}`);
  });

  it("is the same on every engine, and goes on from a snapshot", async () => {
    const hashes = new Set();
    for (const engine of ENGINES) {
      const [first, second] = [
        await behindLake({ fanning: true, engine, width: 9 }),
        await behindLake({ fanning: false }),
      ];
      first.run(61);
      second.core.restore(first.core.snapshot());
      for (const { core, run } of [first, second]) hashes.add((run(40), core.hash()));
    }
    assert.equal(hashes.size, 1);
  });

  it("changes nothing for a thin horde, or for a pile at a wall", async () => {
    const scenes = [
      ({ core }) => fill(core, { x: 0, y: 0, width: 6, height: 6 }),
      ({ core, build }) => {
        for (const cell of ring(120, 8)) build("wall", cell);
        pack(core, outside(120, 8), 900);
      },
    ];
    for (const lay of scenes) {
      const outcomes = new Set();
      for (const fanning of [true, false]) {
        const world = await arena();
        world.core.setFanning(fanning);
        lay(world);
        world.run(100);
        outcomes.add(JSON.stringify(world.points()));
      }
      assert.equal(outcomes.size, 1);
    }
  });
});
