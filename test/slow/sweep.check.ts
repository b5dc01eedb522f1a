import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { writeContentFolder } from "../../server/content/write-folder.ts";
import { finalWave, runBot } from "../../server/tools/sweep/run.ts";
import { summarizeSweep } from "../../server/tools/sweep/summary.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "../server/cli/endgate.ts";

describe("endgate sweep", () => {
  const scratch = scratchFolder();

  it("gives each seed's run once and in order, as another engine plays it from plain JSON", async () => {
    const { runs, summary } = await endgateJson(
      "sweep",
      "--bot",
      "guided",
      "--seeds",
      "7,5-6,7",
      "--waves",
      "1",
    );
    assert.deepEqual(
      runs.map(({ seed, wavesCleared, failures }) => [seed, wavesCleared, failures]),
      [5, 6, 7].map((seed) => [seed, 1, 0]),
    );
    assert.equal(summary.wins, 3);
    assert.deepEqual(runs[2], await runBot({ bot: "guided", seed: 7, waves: 1, engine: "wasm" }));
  });

  it("keeps a save before each Tide, and plays on from it as the unbroken run did", async () => {
    const sweep = (...more) => endgateJson("sweep", "--bot", "guided", "--waves", "5", ...more);
    const whole = await sweep("--seeds", "2", "--difficulty", "gentle", "--keep-saves", scratch("saves"));
    const rest = await sweep("--from", scratch("saves", "guided-gentle-seed-2-wave-5.json"));
    const [run] = whole.runs;
    assert.deepEqual(rest.runs, [{ ...run, attempts: run.attempts.slice(4) }]);
    assert.deepEqual([rest.difficulty, rest.summary.wins, rest.summary.liveMax], ["gentle", 1, 1000]);
    assert.ok(run.score > 0 && run.bought.includes("tar"));
  });

  it("plays a mod to its own final wave, and prints a table in which losing is a result", async () => {
    await writeContentFolder(scratch("frail"));
    const economy = scratch("frail", "economy.json");
    writeFileSync(economy, JSON.stringify({ ...JSON.parse(readFileSync(economy, "utf8")), endgateHp: 1 }));
    const waves = scratch("frail", "waves.json");
    writeFileSync(waves, JSON.stringify({ ...JSON.parse(readFileSync(waves, "utf8")), finalWave: 3 }));
    const { code, stdout, stderr } = await endgate(
      "sweep",
      "--bot",
      "idle",
      "--seeds",
      "1",
      "--content",
      scratch("frail"),
    );
    assert.equal(code, 0);
    assert.match(stdout, /│ +1 │ +0 │ 1 1 1 +│/);
    assert.match(stdout, /The idle bot cleared wave 3 on 0 of 1 seeds/);
    assert.match(stderr, /idle .*%/);
  });

  it("takes the stock content's final wave if it has no mod", () => {
    assert.equal(finalWave(undefined), 25);
  });

  it("refuses a wrong call in a sentence", async () => {
    await assertRefused(
      ["sweep", "--bot", "wizard", "--seeds", "1"],
      /one of idle, guided, turtle, funnel, slab, builder, commander/,
    );
    await assertRefused(["sweep", "--bot", "idle"], /--seeds/);
    await assertRefused(
      ["sweep", "--bot", "idle", "--seeds", "1", "--difficulty", "x"],
      /one of gentle, standard/,
    );
    writeFileSync(scratch("broken.json"), "{}");
    await assertRefused(["sweep", "--bot", "idle", "--from", scratch("broken.json")], /Cannot play on from/);
    await assertRefused(["sweep", "--bot", "idle", "--seeds", "1", "--waves", "0"], /from 1 to 1000/);
  });

  it("sums runs up over every wave fought", () => {
    const attempt = (ticks, liveMax, kills, more = {}) => ({
      ...{ wave: 1, ticks, breaches: 0, cleared: true, isTide: false, liveMax, kills },
      ...{ playerSeconds: ticks / 40, firstBlowSeconds: liveMax, secondsWithoutKill: 3, ...more },
    });
    const won = [attempt(2000, 5, { fire: 6, arrow: 1 }, { isTide: true }), attempt(200, 9, { arrow: 1 })];
    const runs = [
      { wavesCleared: 2, failures: 0, score: 30, bought: ["fire", "arrow"], attempts: won },
      {
        wavesCleared: 1,
        failures: 3,
        score: 10,
        bought: ["tar"],
        attempts: [attempt(600, 7, { main: 2 }, { cleared: false })],
      },
    ];
    assert.deepEqual(summarizeSweep(runs, 2), {
      wins: 1,
      wavesCleared: { min: 1, mean: 1.5, max: 2 },
      failures: 3,
      waveSeconds: { median: 30, max: 100 },
      liveMax: 9,
      score: { mean: 20, max: 30 },
      pace: {
        ordinarySeconds: { median: 5, max: 5 },
        tideSeconds: { median: 50, max: 50 },
        firstBlowSeconds: { median: 5, max: 9 },
      },
      shareWithoutKill: 0.129,
      killShares: { fire: 0.6, arrow: 0.2, main: 0.2 },
      boughtInWins: ["arrow", "fire"],
    });
  });
});
