import assert from "node:assert/strict";
import { once } from "node:events";
import threads from "node:worker_threads";
import { THREADED_BODIES, createCore } from "../../../host/engine/index.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";
import { arena, outside, pack } from "./arena.ts";
import { BODIES, tickUntil, watchHelpers } from "./watched-helpers.ts";

async function crowd(tickThreads, bodies = BODIES) {
  const { core } = await arena({ maxLiveEnemies: BODIES, tickThreads });
  pack(core, outside(120, 4), bodies);
  return core;
}

async function assertSameAsOneThread(core) {
  const alone = await crowd(1);
  tickUntil(alone, () => alone.census().tick === core.census().tick);
  assert.equal(core.hash(), alone.hash());
}

describe("threads", () => {
  let helpers;
  afterEach(() => helpers?.restore());

  it("are not started for a small horde, or by the other engines", async () => {
    helpers = watchHelpers();
    (await crowd(4, THREADED_BODIES - 1)).tick();
    for (const engine of ["wasm", "js"])
      (await createSiege({ bodies: BODIES, engine, tickThreads: 4 })).tick();
    assert.equal(helpers.workers.length, 0);
  });

  it("are no more than there is work for", async () => {
    helpers = watchHelpers();
    (await crowd(64)).tick();
    assert.equal(helpers.workers.length, 5);
  });

  it("leave when their number is lowered, and come back when it is raised", async () => {
    helpers = watchHelpers();
    const core = await crowd(2);
    tickUntil(core, () => helpers.tasksDone() > 0);
    helpers.workers[0].ref();
    core.setTickThreads(1);
    await once(helpers.workers[0], "exit");
    core.tick();
    assert.equal(helpers.workers.length, 1);
    const before = helpers.tasksDone();
    core.setTickThreads(2);
    tickUntil(core, () => helpers.tasksDone() > before);
    await assertSameAsOneThread(core);
  });

  it("survive a helper that dies in a task, and replace it", async () => {
    helpers = watchHelpers("if (done === 20) process.exit(1)");
    const core = await crowd(2);
    tickUntil(core, () => helpers.tasksDone() > 40);
    assert.equal(helpers.workers.length, 2);
    await assertSameAsOneThread(core);
  });

  it("replace a helper that is ended between ticks, but not for ever", async () => {
    helpers = watchHelpers();
    const core = await crowd(2);
    for (let round = 0; round < 8; round++) {
      core.tick();
      await helpers.workers.at(-1).terminate();
    }
    assert.equal(helpers.workers.length, 4);
    await assertSameAsOneThread(core);
  });

  it("leave the work to the ticking thread if none can be started", async () => {
    helpers = watchHelpers();
    threads.Worker = function () {
      throw new Error("EAGAIN");
    };
    const core = await crowd(3);
    tickUntil(core, (tick) => tick === 5);
    await assertSameAsOneThread(core);
  });

  it("give the same hash even if every task is run twice", async () => {
    helpers = watchHelpers("again()");
    const core = await crowd(3);
    tickUntil(core, (tick) => tick >= 40 && helpers.tasksDone() > 200);
    await assertSameAsOneThread(core);
  });

  it("sort alike when whole chunks die in one tick", async () => {
    const hashes = new Set();
    for (const tickThreads of [1, 3]) {
      const core = await crowd(tickThreads);
      core.tick();
      const ability = { cooldownTicks: 100, radiusMeters: 40, damage: 1000 };
      core.addStructure({ role: "building", x: 60, y: 110, width: 1, height: 1, maxHp: 1, ability });
      tickUntil(core, (tick) => tick === 5);
      assert.ok(core.census().killed > 4096 && core.census().active > 4096);
      hashes.add(core.hash());
    }
    assert.equal(hashes.size, 1);
  });

  it("go on from a snapshot that one thread took, and the other way round", async () => {
    helpers = watchHelpers();
    const [alone, shared] = [await crowd(1), await crowd(3, 0)];
    tickUntil(alone, (tick) => tick === 30);
    shared.restore(alone.snapshot());
    tickUntil(shared, () => helpers.tasksDone() > 100);
    alone.restore(shared.snapshot());
    alone.tick();
    await assertSameAsOneThread(alone);
  });

  it("refuse a number that is not whole or is out of range", async () => {
    const world = { width: 20, height: 20, maxLiveEnemies: 10 };
    for (const tickThreads of [0, 1.5, 65, NaN, "2"])
      await assert.rejects(
        createCore({ ...world, tickThreads }),
        /tickThreads must be a whole number from 1 to 64/,
      );
    const core = await createCore({ ...world, tickThreads: 2 });
    assert.throws(() => core.setTickThreads(3), /from 1 to 2/);
  });
});
