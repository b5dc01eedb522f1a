import assert from "node:assert/strict";
import { ENGINES } from "../../../../host/engine/index.ts";
import { createSiege } from "../../../../host/tools/siege/siege.ts";
import { SHAPES, pointsOf } from "../../engine/arena.ts";

/** A change of rules moves these on every engine alike. Anything else is drift. */
const PINNED = [
  { bodies: 1003, ticks: 600, seed: 7, hash: "f8a769764a429f83" },
  { bodies: 20_000, ticks: 200, seed: 1, hash: "77cee67a1eac2aad" },
];

describe("the siege", () => {
  for (const engine of ENGINES) {
    for (const { bodies, ticks, seed, hash } of PINNED) {
      it(`of ${bodies} bodies gives its pinned hash on ${engine}, with kills and breaches`, async () => {
        const siege = await createSiege({ bodies, seed, engine });
        for (let tick = 0; tick < ticks; tick++) siege.tick();
        const { killed, breaches, active, queued } = siege.census();
        assert.ok(killed > 0 && breaches > 0);
        assert.equal(active + queued, bodies, "the dead are replaced");
        assert.equal(siege.hash(), hash);
      });
    }
  }

  it("starts with all five goblins, half of them packed three to a square metre outward from the ring", async () => {
    const start = (await createSiege({ bodies: 10_000 })).enemies();
    const cells = new Map();
    for (const { x, y } of pointsOf(start)) {
      const key = `${Math.floor(x)}:${Math.floor(y)}`;
      cells.set(key, (cells.get(key) ?? 0) + 1);
    }
    assert.equal(start.count, 10_000);
    assert.equal(new Set(start.archetype).size, 5);
    assert.ok([...cells.values()].filter((count) => count === 3).length * 3 >= 5000);
    assert.equal(pointsOf(start).filter(({ x, y }) => SHAPES.square(x - 800, y - 450, 0) < 48).length, 0);
  });
});
