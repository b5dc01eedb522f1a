import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { percentiles } from "../../../host/common/statistics.ts";
import { createGame, RULES_VERSION } from "../../../host/index.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";
import { editSave } from "../../host/play.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "./endgate.ts";

function playOut(game, drill) {
  assert.ok(game.call("wave.start_next", drill).ok);
  let ticks = 0;
  for (; game.run().phase === "combat"; ticks++) game.tick();
  return ticks;
}

describe("endgate drill", () => {
  const path = scratchFolder();

  it("reports the siege that the library runs, for every combination", async () => {
    const { runs } = await endgateJson(
      ..."drill --bodies 500,2000 --seed 3 --engine wasm-simd,js --ticks 60".split(" "),
    );
    assert.deepEqual(
      runs.map(({ bodies, engine }) => `${bodies} ${engine}`),
      ["500 wasm-simd", "500 js", "2000 wasm-simd", "2000 js"],
    );
    const siege = await createSiege({ bodies: 2000, seed: 3, engine: "wasm" });
    const live = Array.from({ length: 60 }, () => (siege.tick(), siege.census().active));
    const { killed, breaches } = siege.census();
    for (const {
      version,
      tickMs,
      meanMs,
      cpuShare,
      samples,
      machines,
      peakRssBytes,
      engine,
      ...course
    } of runs.slice(2)) {
      const expected = {
        rules: RULES_VERSION,
        tickThreads: 1,
        scene: "siege",
        bodies: 2000,
        seed: 3,
        ticks: 60,
        warmUpTicks: 0,
        liveMin: Math.min(...live),
        kills: killed,
        breaches,
      };
      assert.deepEqual(course, { ...expected, hash: siege.hash() }, engine);
      assert.ok(tickMs.p50 > 0 && tickMs.p50 <= tickMs.p99 && tickMs.p99 <= tickMs.max);
      assert.deepEqual([samples, machines.length], [[{ meanMs, ...tickMs, cpuShare }], 1]);
      assert.match(version, /^\d+\./);
      assert.ok(peakRssBytes > 20e6 && peakRssBytes < 1e9);
    }
  });

  it("gives one hash on any number of threads, and records those that each engine used", async () => {
    const { runs } = await endgateJson(
      ..."drill --bodies 20000 --ticks 5 --engine wasm-simd,wasm --tick-threads 2,3".split(" "),
    );
    assert.deepEqual(
      runs.map(({ engine, tickThreads, hash }) => [engine, tickThreads, hash]),
      [
        ["wasm-simd", 2],
        ["wasm-simd", 3],
        ["wasm", 1],
      ].map((run) => [...run, runs[2].hash]),
    );
    await assertRefused(["drill", "--bodies", "2097153"], /from 1 to 2097152/);
  });

  it("plays the scene that it is given", async () => {
    const run = await endgateJson(..."drill --bodies 300 --scene tide --ticks 40".split(" "));
    const tide = await createSiege({ bodies: 300, scene: "tide" });
    for (let tick = 0; tick < 40; tick++) tide.tick();
    assert.deepEqual([run.scene, run.hash], ["tide", tide.hash()]);
    await assertRefused(["drill", "--bodies", "1", "--scene", "flood"], /siege.*tide.*march/);
    await assertRefused(["drill", "--wave-size", "1", "--scene", "tide"], /--scene.*--wave-size/);
  });

  it("prints its table, and then fails, when the p99 is over the limit", async () => {
    const { code, stdout, stderr } = await endgate(
      ..."drill --bodies 1000 --ticks 5 --max-p99-ms 0.001 --report".split(" "),
      path("over.html"),
    );
    assert.equal(code, 99);
    assert.match(stdout, /engine.*bodies.*p99 ms.*wasm-simd.*1,000/s);
    assert.match(stderr, /over the limit of 0.001 ms\.\n$/);
    assert.match(
      await readFile(path("over.html"), "utf8"),
      /within the limit of 0.001 ms at p99<\/dt>\s*<dd>0 of 1/,
    );
  });

  it("takes percentiles by nearest rank", () => {
    const samples = Array.from({ length: 200 }, (_, index) => 200 - index);
    assert.deepEqual(percentiles(samples), { p50: 100, p99: 198, max: 200 });
  });

  it("plays a wave to its end on a saved village, through a small pool", async () => {
    const game = await createGame({ seed: 9, maxLiveEnemies: 128 });
    assert.ok(
      game.call("building.wall_chain.place", {
        points: [
          { x: 790, y: 440 },
          { x: 810, y: 440 },
        ],
      }).ok,
    );
    await writeFile(
      path("village.json"),
      `\uFEFF${JSON.stringify(game.call("save.export").value, null, "\r\n")}`,
    );
    editSave(game, (save) => (save.scoutingLevel = 3));
    const ticks = playOut(game, { waveSize: 1000, spawnRate: 64 });

    const drill = "drill --wave-size 1000 --spawn-rate 64 --max-live-enemies 128 --save".split(" ");
    const run = await endgateJson(...drill, path("village.json"));
    assert.deepEqual(
      [run.seed, run.outcome, run.ticks, run.liveMax, run.kills, run.hash],
      [9, "failed", ticks, 128, game.run().killedEnemies, game.hash()],
    );

    // A lost drill waits for its retry, which must not replace the drill that is asked for.
    await writeFile(path("lost.json"), JSON.stringify(game.call("save.export").value));
    const small = await endgateJson("drill", "--wave-size", "3", "--save", path("lost.json"));
    assert.deepEqual([small.seed, small.liveMax], [9, 3]);
  });

  it("names what is wrong with a save", async () => {
    await writeFile(path("cut.json"), '{"version": 1, "seed"');
    await assertRefused(
      ["drill", "--wave-size", "5", "--save", path("cut.json")],
      /Cannot load .*cut\.json\. \w/,
    );
  });
});
