import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { createGame } from "../../../host/index.ts";
import { THREADED_BODIES } from "../../../host/engine/index.ts";
import { shareCores, usableCores } from "../../../server/lobby/tick-threads.ts";
import { serveBundled } from "../bundled.ts";
import { scratchFolder } from "../cli/endgate.ts";
import { eventually, metric, must, visitors } from "../clients.ts";

const room = (bodies, busyShare = 1, isTicking = true) => ({ bodies, busyShare, isTicking });

describe("a server's cores", () => {
  const scratch = scratchFolder();
  const visit = visitors();

  it("go to the large hordes that are moving, evenly, with the odd one to the largest", () => {
    assert.deepEqual(shareCores(8, [room(1e6), room(100, 0.01), room(1e6, 0, false)]), [8, 1, 1]);
    assert.deepEqual(shareCores(8, [room(1e5), room(1e6), room(5e4)]), [3, 3, 2]);
    assert.deepEqual(shareCores(2, [room(1e5), room(1e6), room(5e4)]), [1, 1, 1]);
  });

  it("are not taken from small rooms that are busy", () => {
    assert.deepEqual(shareCores(4, [room(1e6), room(5000, 0.9), room(5000, 0.8)]), [2, 1, 1]);
    assert.deepEqual(shareCores(1, [room(1e6), room(5000), room(5000)]), [1, 1, 1]);
  });

  it("are only as many as its container has time for", () => {
    mkdirSync(scratch("cgroup/cpu"), { recursive: true });
    const coresWith = (file, text) => {
      writeFileSync(scratch(`cgroup/${file}`), `${text}\n`);
      return usableCores(scratch("cgroup"), 16);
    };
    const v1 = [
      coresWith("cpu/cpu.cfs_period_us", 100_000),
      ...[300_000, -1].map((quota) => coresWith("cpu/cpu.cfs_quota_us", quota)),
    ];
    const v2 = ["max", 250_000, 50_000, 9e6].map((quota) => coresWith("cpu.max", `${quota} 100000`));
    assert.deepEqual(
      [v1, v2],
      [
        [16, 3, 16],
        [16, 2, 1, 16],
      ],
    );
  });

  it("play a served wave on the threads that are asked for, as the library plays it on one", async () => {
    const [maxLiveEnemies, wave] = [THREADED_BODIES + 1000, { waveSize: 40_000, spawnRate: 512 }];
    const server = await serveBundled("--tick-threads", "3", "--max-live-enemies", String(maxLiveEnemies));
    try {
      const hub = await visit(server);
      await eventually(async () => (await metric(server, "endgate_tick_threads")) === 3);
      await must(hub, "run.set_speed", { speed: 0 });
      const { tick: start } = hub.snapshot.run;
      await must(hub, "wave.start_next", wave);
      await must(hub, "run.set_speed", { speed: 4 });
      await hub.until(({ run }) => run.tick > start + 70);
      await must(hub, "run.set_speed", { speed: 0 });
      const game = await createGame({ maxLiveEnemies });
      game.call("wave.start_next", wave);
      game.tick(hub.snapshot.run.tick - start);
      assert.ok(game.run().activeEnemies > THREADED_BODIES);
      assert.equal((await must(hub, "replay.export")).hash, game.hash());
    } finally {
      await server.stop();
    }
  });
});
