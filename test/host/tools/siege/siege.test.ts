import assert from "node:assert/strict";
import { ENGINES } from "../../../../host/engine/index.ts";
import { createSiege } from "../../../../host/tools/siege/siege.ts";
import { SHAPES, pointsOf } from "../../engine/arena.ts";

/** A change of rules moves these on every engine alike. Anything else is drift. */
const PINNED = [
  { bodies: 1003, ticks: 600, seed: 7, hash: "bd9e144064785409" },
  { bodies: 20_000, ticks: 200, seed: 1, hash: "717d3dadc558e492" },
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

describe("the other scenes", () => {
  async function play(options, ticks, afterTick = () => {}) {
    const siege = await createSiege(options);
    for (let tick = 0; tick < ticks; tick++) {
      siege.tick();
      afterTick(siege);
    }
    const { active, queued } = siege.census();
    assert.equal(active + queued, options.bodies, "the dead are replaced");
    return siege;
  }

  for (const scene of ["tide", "march"]) {
    it(`give one hash on three engines: the ${scene}`, async () => {
      const hashes = new Set();
      for (const engine of ENGINES) hashes.add((await play({ bodies: 1003, scene, engine }, 160)).hash());
      assert.equal(hashes.size, 1);
    });
  }

  it("have every optional rule but reactions at work in the tide", async () => {
    const seen = new Set();
    const tide = await play({ bodies: 10_000, scene: "tide" }, 200, (siege) => {
      for (const { kind } of siege.events()) seen.add(kind);
    });
    assert.deepEqual(
      ["blast", "ignition", "trap", "power", "rout", "shot"].filter((kind) => !seen.has(kind)),
      [],
    );
    assert.deepEqual(
      Object.entries(tide.causeTally()).flatMap(([cause, { kills }]) => (kills === 0 ? cause : [])),
      ["reaction"],
    );
    assert.ok(tide.crushTally().damageDealt > 0);
    assert.equal(new Set(tide.enemies().archetype).size, 11);
  });

  it("leave nobody standing in the march", async () => {
    const march = await play({ bodies: 5000, scene: "march" }, 400);
    const before = new Map(pointsOf(march.enemies()).map((body) => [body.id, body]));
    for (let tick = 0; tick < 40; tick++) march.tick();
    const lasting = pointsOf(march.enemies()).filter(({ id }) => before.has(id));
    assert.ok(lasting.length > 4000 && march.census().killed > 4000);
    assert.deepEqual(
      lasting.filter(({ id, x, y }) => Math.hypot(x - before.get(id).x, y - before.get(id).y) < 0.5),
      [],
    );
  });

  it("are refused by any other name", () =>
    assert.rejects(createSiege({ bodies: 1, scene: "flood" }), /siege, tide, march/));
});
