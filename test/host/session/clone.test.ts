import assert from "node:assert/strict";
import { openReplay, verifyReplay } from "../../../host/index.ts";
import { finishWave, hero, must, playWave, provingGame, ring, tickUntil } from "../play.ts";
import { provingGround } from "../proving-ground.ts";

const move = (game, x) => must(game, "character.move_to", { characterId: "main", x, y: 462 });
const tower = (game, x) => must(game, "building.wall_tower.place", { x, y: 442 });
const everythingOf = (game) => [game.hash(), game.snapshot(), must(game, "replay.export")];

describe("a clone of a game", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => {
    must(game, "run.start");
    ring(game);
    must(game, "building.wall_gate.toggle", { x: 800, y: 457 });
    tower(game, 793);
  });

  for (const [name, wave] of [
    ["a wave", {}],
    ["a drill", { waveSize: 300, spawnRate: 8 }],
  ]) {
    it(`goes on from the middle of ${name} as the original does`, () => {
      must(game, "wave.start_next", wave);
      move(game, 790);
      tickUntil(game, () => game.sharedSnapshot().corpses.length > 2);
      const clone = game.clone();
      assert.deepEqual(everythingOf(clone), everythingOf(game));
      for (const each of [clone, game]) {
        move(each, 805);
        finishWave(each);
      }
      assert.deepEqual(everythingOf(clone), everythingOf(game));
      assert.deepEqual(must(clone, "wave.report"), must(game, "wave.report"));
    });
  }

  it("leaves the original and its wave alone, whatever it does next", () => {
    must(game, "wave.start_next");
    game.tick(20);
    const [untouched, clone, before] = [game.clone(), game.clone(), everythingOf(game)];
    finishWave(untouched);
    move(clone, 790);
    finishWave(clone);
    must(clone, "run.start", { seed: 9 });
    assert.deepEqual(everythingOf(game), before);
    finishWave(game);
    assert.deepEqual(everythingOf(game), everythingOf(untouched));
  });

  it("takes the last wave, the undo history and a walk from planning, and keeps a replay that verifies", async () => {
    playWave(game);
    tower(game, 795);
    move(game, 830);
    game.tick(3);
    const clone = game.clone();
    const before = everythingOf(game);
    assert.deepEqual(everythingOf(clone), before);
    assert.deepEqual(must(clone, "wave.report"), must(game, "wave.report"));

    must(clone, "plan.undo");
    tickUntil(clone, () => hero(clone).x === 830);
    assert.equal(clone.snapshot().buildings.length, 1);
    playWave(clone);
    assert.deepEqual(everythingOf(game), before);
    const { value } = await verifyReplay(must(clone, "replay.export"), { content: provingGround() });
    assert.deepEqual([value.verified, value.hash], [true, clone.hash()]);
  });

  it("is refused for an opened replay, with the way to go on from one", async () => {
    const { value } = await openReplay(must(game, "replay.export"), { content: provingGround() });
    assert.throws(() => value.clone(), /replay\.fork.*takeOver/);
  });
});
