import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createGame } from "../../../host/index.ts";
import { must, playWave, ring } from "../../host/play.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "./endgate.ts";

describe("endgate replay", () => {
  const inFolder = scratchFolder();
  let game;
  const file = (edit = (replay) => void replay) => {
    const replay = must(game, "replay.export");
    edit(replay);
    writeFileSync(inFolder("run.json"), JSON.stringify(replay));
    return inFolder("run.json");
  };
  before(async () => {
    game = await createGame({ seed: 3, difficulty: "gentle", omens: ["dry_rot"] });
    ring(game);
    for (const [x, y] of [
      [792, 442],
      [807, 457],
      [792, 457],
    ])
      must(game, "building.wall_tower.place", { x, y });
    playWave(game);
  });

  it("verifies a run on another engine", async () => {
    const { verified, hash } = await endgateJson("replay", file(), "--engine", "wasm");
    assert.deepEqual([verified, hash], [true, game.hash()]);
  });

  it("prints the score, and whether the record begins at a fresh run", async () => {
    assert.ok(game.run().score > 0);
    const { stdout } = await endgate("replay", file());
    const line = `The score is ${game.run().score} on gentle, under dry_rot. The record begins at a fresh run.`;
    assert.ok(stdout.includes(line), stdout);
  });

  it("says whether the pool was too small for a wave", async () => {
    for (const [maxLiveEnemies, waveSize, isTooSmall] of [
      [16, undefined, true],
      [256, undefined, false],
      [16, 100, false],
    ]) {
      const played = await createGame({ maxLiveEnemies });
      must(played, "wave.start_next", { waveSize });
      played.tick(100);
      writeFileSync(inFolder("pool.json"), JSON.stringify(must(played, "replay.export")));
      const { stdout } = await endgate("replay", inFolder("pool.json"));
      assert.deepEqual([/^Verified/.test(stdout), /pool was too small/.test(stdout)], [true, isTooSmall]);
    }
  });

  it("fails a tampered one, and names the wave", async () => {
    const tampered = file(({ waves }) => waves[0].commands.shift());
    const { code, stdout, stderr } = await endgate("replay", tampered, "--json");
    assert.deepEqual([code, JSON.parse(stdout).verified, JSON.parse(stdout).difference.wave], [1, false, 1]);
    assert.match(stderr, /Wave 1 differs/);
  });

  it("says what a file is not", () =>
    assertRefused(["replay", file((replay) => (replay.format = "endgate-save"))], /not an Endgate replay/));
});
