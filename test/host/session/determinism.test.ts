import assert from "node:assert/strict";
import { finishWave, must, playWave, provingGame, ring } from "../play.ts";

/** It moves only if the rules, the map generator or the core change what happens. */
const PINNED_HASH = "08e8f1f26242a122";

const wilds = (content) =>
  Object.assign(content["land.json"].terrain, {
    waterPercent: 6,
    rockPercent: 3,
    forestPercent: 10,
    marshPercent: 4,
    brushPercent: 10,
    boulders: 200,
  });

function fortify(game) {
  ring(game);
  must(game, "building.wall_gate.toggle", { x: 800, y: 457 });
  must(game, "building.wall_tower.place", { x: 792, y: 442 });
  must(game, "building.place", { kind: "workshop", slotId: "slot:1:0:d" });
  must(game, "character.unlock", { characterId: "guard" });
}

/** The same commands at the same ticks, with the ticks taken `batch` at a time. */
function fight(game, batch = 16) {
  const wait = (ticks) => {
    for (let left = ticks; left > 0; left -= batch) game.tick(Math.min(batch, left));
  };
  must(game, "wave.start_next", { waveSize: 400, spawnRate: 9 });
  wait(100);
  must(game, "character.move_to", { characterId: "main", x: 812.5, y: 470 });
  wait(333);
  must(game, "character.special", { characterId: "guard" });
  wait(47);
  assert.ok(game.run().killedEnemies > 0 && game.run().phase === "combat");
  return game.hash();
}

describe("determinism", () => {
  for (const engine of ["wasm-simd", "wasm", "js"]) {
    it(`gives the pinned hash on ${engine}`, async () => {
      const game = await provingGame(wilds, { engine, seed: 7 });
      fortify(game);
      assert.equal(fight(game), PINNED_HASH);
    });
  }

  it("holds at every speed and batching of ticks, and however often the game is looked at", async () => {
    const game = await provingGame(wilds, { seed: 7 });
    const watched = {
      ...game,
      tick(ticks) {
        game.tick(ticks);
        game.snapshot();
        game.call("plan.preview", {
          method: "character.move_to",
          params: { characterId: "main", x: 900, y: 500 },
        });
      },
    };
    for (const speed of [0, 1, 2, 4, 8, 16]) {
      must(game, "run.start");
      must(game, "run.set_speed", { speed });
      fortify(game);
      assert.deepEqual(
        [fight(speed === 16 ? watched : game, speed || 1000), game.speed],
        [PINNED_HASH, speed],
      );
    }
  });

  it("does not depend on how long planning took, or on how far a walk had got", async () => {
    const game = await provingGame();
    const courses = [0, 7, 500].map((planningTicks) => {
      must(game, "run.start");
      playWave(game);
      must(game, "character.move_to", { characterId: "main", x: 830, y: 480 });
      const ordered = game.hash();
      game.tick(planningTicks);
      assert.equal(game.hash(), ordered);
      must(game, "wave.start_next");
      game.tick(300);
      return [game.hash(), finishWave(game).ticks, game.hash()];
    });
    assert.deepEqual(courses.slice(1), [courses[0], courses[0]]);
  });

  it("shows in the hash a tick of combat, an order, and the size of the pool", async () => {
    const game = await provingGame();
    const hashes = [(await provingGame(undefined, { maxLiveEnemies: 5 })).hash(), game.hash()];
    must(game, "wave.start_next");
    hashes.push(game.hash());
    game.tick();
    hashes.push(game.hash());
    must(game, "character.special", { characterId: "main" });
    assert.equal(new Set([...hashes, game.hash()]).size, 5);
  });
});
