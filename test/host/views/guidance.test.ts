import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { editSave, finishWave, must, playWave, wall } from "../play.ts";

function obey(game) {
  for (let steps = 0; steps < 100; steps++) {
    const { step, commandId, params } = game.sharedSnapshot().guidance;
    if (step === "done") return;
    if (commandId) must(game, commandId, params);
    else assert.equal(finishWave(game).outcome, "cleared");
  }
  assert.fail("The guide does not end.");
}

describe("the guide", () => {
  let game;
  before(async () => (game = await createGame()));

  it("takes a player who only obeys it through three waves and every milestone", () => {
    for (let seed = 1; seed <= Number(process.env.ENDGATE_TEST_SEEDS ?? 5); seed++) {
      must(game, "run.start", { seed });
      obey(game);
      const { run, guidance, catalog, zones, buildings, wallPieces } = game.snapshot();
      assert.equal(run.currentWave, 4);
      assert.deepEqual(guidance.milestones.sort(), catalog.milestones.map(({ id }) => id).sort());
      assert.ok(
        zones.filter(({ state }) => state.startsWith("owned")).length > 9 &&
          buildings.length > 0 &&
          wallPieces.length > 0,
      );
    }
  });

  it("gives a command that is accepted whatever else the player has done", () => {
    const advised = () => {
      const { step, commandId, params } = game.snapshot().guidance;
      must(game, commandId, params);
      return step;
    };
    must(game, "run.start");
    playWave(game, { waveSize: 500, spawnRate: 100 });
    assert.deepEqual([advised(), advised()], ["abandon_drill", "move_hero"]);
    wall(game, [760, 410], [765, 410]);
    assert.equal(advised(), "build_tower");
    editSave(game, (save) =>
      Object.assign(save, { energy: 0 }).roster.forEach((it) => (it.downed = it.unlocked)),
    );
    assert.deepEqual([advised(), advised()], ["revive", "start_wave"]);
  });
});
