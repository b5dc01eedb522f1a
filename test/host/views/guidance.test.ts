import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { editSave, must, playWave, wall } from "../play.ts";

/** Returns the steps that it took. */
function obey(game) {
  const steps = new Set();
  for (let glances = 0; glances < 2000; glances++) {
    const { guidance, run } = game.sharedSnapshot();
    assert.equal(run.waveAttempt, 1, `Seed ${run.seed} lost wave ${run.currentWave}.`);
    if (guidance.step === "done") return steps;
    steps.add(guidance.step);
    if (guidance.commandId) must(game, guidance.commandId, guidance.params);
    else game.tick(20);
  }
  assert.fail("The guide does not end.");
}

describe("the guide", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: 4096 })));

  it("takes a player who only obeys it through five waves and every milestone", () => {
    for (let seed = 1; seed <= Number(process.env.ENDGATE_TEST_SEEDS ?? 2); seed++) {
      must(game, "run.start", { seed });
      const steps = obey(game);
      for (const step of ["lay_traps", "use_power", "choose_relic", "face_tide", "meet_boss"])
        assert.ok(steps.has(step), step);
      const { run, guidance, catalog, zones, buildings, wallPieces } = game.snapshot();
      assert.equal(run.currentWave, 6);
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
