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
    game = await createGame({ seed: 3 });
    ring(game);
    playWave(game, { waveSize: 5 });
  });

  it("verifies a run on another engine", async () => {
    const { verified, hash } = await endgateJson("replay", file(), "--engine", "wasm");
    assert.deepEqual([verified, hash], [true, game.hash()]);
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
