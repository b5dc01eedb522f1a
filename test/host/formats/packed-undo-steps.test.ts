import assert from "node:assert/strict";
import { compressJson, decompressJson } from "../../../host/formats/compression.ts";
import { openReplay, verifyReplay } from "../../../host/index.ts";
import { editSave, must, playWave, provingGame, ring, wall } from "../play.ts";
import { provingGround } from "../proving-ground.ts";
import { dice, randomRequest } from "../random-play.ts";

const content = provingGround();
const exported = (game) => must(game, "replay.export");
const verdictOn = async (replay) => (await verifyReplay(replay, { content })).value;
const drill = (game) => {
  must(game, "wave.start_next", { waveSize: 2 });
  must(game, "wave.abandon_drill");
};

/** The hash at the end, and what differed, when the last wave is played from its own checkpoint. */
async function soughtToEnd(replay) {
  const watched = (await openReplay(replay, { content })).value;
  must(watched, "replay.seek", { tick: 1e9 });
  return [watched.hash(), watched.run().playback.difference];
}

describe("undoing past a drill", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => {
    must(game, "run.start");
    editSave(game, (save) => (save.energy = 1e6));
  });

  it("costs the replay what each step changed, once, and not the size of the village", () => {
    for (let y = 404; y < 440; y += 2) wall(game, [754, y], [845, y]);
    for (let x = 760; x < 780; x++) wall(game, [x, 470]);
    drill(game);
    const lengths = [0, 1].map(() => {
      const before = JSON.stringify(exported(game)).length;
      for (const method of ["plan.undo", "plan.redo"]) for (let n = 0; n < 20; n++) must(game, method);
      return JSON.stringify(exported(game)).length - before;
    });
    const checkpoint = exported(game).waves[1].checkpoint.length;
    assert.ok(
      checkpoint > 5000 && lengths[0] < 20 * 600 && lengths[1] < 40 * 50,
      `${checkpoint}, ${lengths}`,
    );
  });

  it("plays the same from the start and from the checkpoint, whatever is done between the steps", async () => {
    const draw = dice(5);
    const act = (count) => {
      for (let done = 0; done < count; done++) {
        const [method, params] = randomRequest(game.sharedSnapshot(), draw);
        if (!/^(wave|scouting|plan)/.test(method)) game.call(method, params);
      }
    };
    act(80);
    // This wall moves the Warden, and undoing it moves him back.
    must(game, "character.move_to", { characterId: "main", x: 800.5, y: 455.5 });
    wall(game, [800, 455]);
    for (let round = 0; round < 2; round++) {
      must(game, "plan.undo");
      drill(game);
      must(game, "plan.redo");
      for (let step = 0; step < 30; step++) {
        game.call(draw(0, 3) ? "plan.undo" : "plan.redo");
        if (step % 8 === 7) act(3);
      }
      const replay = exported(game);
      assert.ok(replay.waves.at(-1).commands.filter(({ step }) => step).length > 3);
      assert.deepEqual(await soughtToEnd(replay), [game.hash(), null]);
      act(40);
    }
    assert.ok((await verdictOn(exported(game))).verified);
  });

  it("takes back what was bought during a lost drill, and then what came before it", async () => {
    wall(game, [770, 420], [780, 420]);
    assert.equal(playWave(game, { waveSize: 3000, spawnRate: 64 }).outcome, "failed");
    wall(game, [770, 430], [780, 430]);
    for (const method of ["wave.abandon_drill", "plan.undo", "plan.undo", "plan.redo"]) must(game, method);
    assert.deepEqual(await soughtToEnd(exported(game)), [game.hash(), null]);
    assert.ok((await verdictOn(exported(game))).verified);
  });

  it("is held against the file, which cannot make a village out of nothing", async () => {
    ring(game);
    drill(game);
    must(game, "plan.undo");
    for (const edit of [
      (to) => to.energy++,
      (to) => (to.village.walls = Array(2).fill([0, 60])),
      (to) => (to.village = 1),
    ]) {
      const replay = exported(game);
      const [undo] = replay.waves[1].commands;
      const step = JSON.parse(decompressJson(undo.step));
      edit(step.to);
      undo.step = compressJson(step);
      assert.match((await verdictOn(replay)).message, /an undo in it is damaged, or leads elsewhere/);
      assert.notEqual((await soughtToEnd(replay))[1], null);
    }
  });
});
