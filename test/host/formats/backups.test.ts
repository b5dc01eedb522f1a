import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createGame, openReplay } from "../../../host/index.ts";
import { must, refused } from "../play.ts";

const read = (name) =>
  readFileSync(new URL(`../../fixtures/v1/data/rooms/default/${name}`, import.meta.url), "utf8");

describe("a file from a room's folder", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: 4096 })));

  for (const name of ["backups/1798715250418-wave20-seed1.json", "save-49.json"]) {
    it(`${name} loads as the save and the replay that it holds`, async () => {
      const file = JSON.parse(read(name));
      const loaded = (params) => {
        must(game, "run.start");
        must(game, "save.load", params);
        return [must(game, "save.export"), must(game, "replay.export")];
      };
      const expected = loaded(file.data);
      assert.equal(expected[1].waves.length, file.data.replay.waves.length);
      for (const save of [read(name), file, `\uFEFF${JSON.stringify(file, null, 2)}`])
        assert.deepEqual(loaded({ save }), expected);
      const migrated = { ...file.data.replay, version: 2, foreignIn: [] };
      assert.deepEqual(must((await openReplay(read(name))).value, "replay.export"), migrated);
    });
  }

  it("loads without a replay that is damaged, and is refused for a save that is", () => {
    const file = JSON.parse(read("save-49.json"));
    file.data.replay.waves[0] = {};
    must(game, "save.load", { save: file });
    assert.equal(must(game, "replay.export").waves.length, 1);
    file.data.save.energy = "lots";
    assert.match(refused(game, "invalid_save", "save.load", { save: file }), /at energy/);
    assert.match(
      refused(game, "invalid_save", "save.load", { save: read("room.json") }),
      /not an Endgate save/,
    );
  });
});
