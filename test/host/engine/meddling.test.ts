import assert from "node:assert/strict";
import { THREADED_BODIES } from "../../../host/engine/index.ts";
import { assertNoWalkerInSolid, meddledWorld } from "./meddling.ts";

const seed = Number(process.env.ENDGATE_TEST_SEEDS ?? 1);
const WORLD = { size: 96, bodies: 600, maxStructures: 200, seed };
const TICKS = 120;

async function outcome(world, between = undefined, ticks = TICKS) {
  const meddled = await meddledWorld({ ...WORLD, ...world });
  return [meddled.play(ticks, between), meddled.census(), meddled.hash()];
}

describe("a program that moves goals, edits the terrain and deals with bodies at random", () => {
  let expected;
  before(async () => {
    expected = await outcome({});
    assert.ok(expected[1].killed > 100 && expected[1].active > 300);
  });

  it("gets the same answers and hash from every engine", async () => {
    for (const engine of ["wasm", "js"]) assert.deepEqual(await outcome({ engine }), expected, engine);
  });

  it("gets them whatever it reads meanwhile, and never finds a walker in a solid cell", async () => {
    const read = (core) => {
      assertNoWalkerInSolid(core);
      assert.equal(core.bodies().count, core.census().active);
      core.route(0, { x: 3, y: 3 });
      core.body(7);
      return core;
    };
    assert.deepEqual(await outcome({}, read), expected);
  });

  it("gets them from clones that it goes on with", async () => {
    let calls = 0;
    assert.deepEqual(await outcome({}, (core) => (++calls % 53 === 0 ? core.clone() : core)), expected);
  });

  it("gets them on several threads as on one", async () => {
    const large = { size: 160, bodies: THREADED_BODIES + 3000 };
    assert.deepEqual(
      await outcome({ ...large, tickThreads: 3 }, undefined, 25),
      await outcome(large, undefined, 25),
    );
  });
});
