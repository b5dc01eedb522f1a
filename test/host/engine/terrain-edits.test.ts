import assert from "node:assert/strict";
import { arena, GRUNT, HERO, pointsOf } from "./arena.ts";
import { fill } from "./parts.ts";

const WINDOW = { x: 40, y: 40, width: 40, height: 40 };
const editable = (world = {}) => arena({ editableTerrain: true, ...world });

describe("editing the terrain", () => {
  it("turns the horde, and keeps the battle", async () => {
    const { core, run, middle } = await editable();
    const id = core.spawn(0, { x: 10, y: middle });
    run(20);
    core.editTerrain({ x: 30, y: 0, width: 2, height: 100 }, 0);
    run(200);
    assert.ok(core.body(id).y > 90 && core.census().tick === 220);
    core.editTerrain({ x: 30, y: 80, width: 2, height: 2 }, Uint8Array.of(1, 1, 5, 5));
    assert.deepEqual([...core.terrain().subarray(81 * 120 + 29, 81 * 120 + 33)], [1, 5, 5, 1]);
    assert.ok(core.route(0, { x: 20, y: 80 }).some(({ x, y }) => x === 30.5 && y === 80.5));
  });

  for (const [scale, world] of Object.entries({ cells: {}, "blocks and cells": { window: WINDOW } })) {
    it(`moves walkers off the ${scale} that it blocks, but never through a wall, and leaves fliers`, async () => {
      const { core } = await editable({ goblins: [GRUNT, { ...GRUNT, flies: true }], ...world });
      core.editTerrain({ x: 48, y: 0, width: 1, height: 120 }, 0);
      const count = fill(core, { x: 32, y: 30, width: 16, height: 20 });
      const flier = core.spawn(1, { x: 47.5, y: 45 });
      core.editTerrain({ x: 34, y: 33, width: 14, height: 15 }, 0);
      const walkers = pointsOf(core.bodies({ x: 0, y: 0, width: 48, height: 120, archetypes: [0] }));
      assert.equal(walkers.length, count);
      assert.deepEqual(
        walkers.filter((body) => core.isSolid(body)),
        [],
      );
      assert.deepEqual([core.body(flier).x, core.body(flier).y], [47.5, 45]);
    });
  }

  it("is refused over what cannot move, and changes nothing", async () => {
    const { core, middle } = await editable();
    core.addHero({ ...HERO, x: 10, y: 10 });
    core.addTrap({ x: 20, y: 10 });
    core.addGoal({ x: 30, y: 10 });
    core.editTerrain({ x: 39, y: 9, width: 3, height: 3 }, Uint8Array.of(0, 0, 0, 0, 1, 0, 0, 0, 0));
    core.spawn(0, { x: 40.5, y: 10.5 });
    const before = [core.hash(), core.terrain()];
    const obstacles = {
      hero: [10, 10],
      trap: [20, 10],
      goal: [30, 10],
      walker: [40, 10],
      structure: [middle, middle],
    };
    for (const [name, [x, y]] of Object.entries(obstacles)) {
      assert.throws(() => core.editTerrain({ x, y, width: 2, height: 2 }, 0), {
        code: "occupied",
        message: new RegExp(`a ${name}`),
      });
      assert.deepEqual([core.hash(), core.terrain()], before);
    }
    const { core: fixed } = await arena();
    assert.throws(() => fixed.editTerrain({ x: 0, y: 0, width: 1, height: 1 }, 0), /editableTerrain/);
  });

  it("makes a walking hero find another way", async () => {
    const { core, run } = await editable();
    const hero = core.addHero({ ...HERO, x: 10, y: 10 });
    core.orderHero(hero, { x: 40, y: 10 });
    core.editTerrain({ x: 25, y: 0, width: 1, height: 30 }, 0);
    for (let tick = 0; tick < 160; tick++, run(1)) assert.equal(core.isSolid(core.hero(hero)), false);
    assert.equal(core.hero(hero).x, 40);
  });

  it("is undone and redone by snapshots", async () => {
    const { core } = await editable();
    const before = core.snapshot();
    core.editTerrain({ x: 3, y: 3, width: 1, height: 1 }, 0);
    const after = core.snapshot();
    const seen = () => [core.isSolid({ x: 3, y: 3 }), core.terrain()[3 * 120 + 3]];
    core.restore(before);
    assert.deepEqual(seen(), [false, 1]);
    core.restore(after);
    assert.deepEqual(seen(), [true, 0]);
  });
});
