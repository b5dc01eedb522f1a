import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { editSave, must, playWave, provingGame, ring, tickUntil } from "../play.ts";

describe("drills", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("have exactly the size asked for, and take what is missing from the plan", () => {
    editSave(game, (save) => (save.scoutingLevel = 3));
    const planned = game.snapshot().wavePlan;
    const drill = (params) => {
      must(game, "wave.start_next", params);
      const facts = [game.run().queuedEnemies, game.snapshot().wavePlan.cadence];
      must(game, "wave.abandon_drill");
      return facts;
    };
    for (const waveSize of [1, 2, 3, 997, 1_000_000])
      assert.deepEqual(drill({ waveSize }), [waveSize, planned.cadence]);
    assert.deepEqual(drill({ spawnRate: 512 }), [planned.enemyCount, { bodies: 512, everyTicks: 1 }]);
  });

  it("are practice at any size and rate, and leave no trace", () => {
    ring(game);
    const before = game.hash();
    for (const params of [
      { waveSize: 11, spawnRate: 512 },
      { waveSize: 13, spawnRate: 1 },
      { waveSize: 12, spawnRate: 2 },
      { waveSize: 14, spawnRate: 512 },
    ]) {
      const { outcome, practice, energyGained } = playWave(game, params);
      assert.deepEqual([outcome, practice, energyGained, game.hash()], ["cleared", true, 0, before]);
    }
  });

  it("say that they are drills when lost", () => {
    assert.equal(playWave(game, { waveSize: 300, spawnRate: 64 }).outcome, "failed");
    const { lastOutcome, actions } = game.snapshot();
    assert.deepEqual(
      [lastOutcome.drill, must(game, "wave.report").drill, actions.startWave.label],
      [true, true, "Retry drill"],
    );
  });

  it("cost nothing when abandoned, in combat or after failures", () => {
    ring(game);
    const before = game.hash();
    must(game, "wave.start_next", { waveSize: 1000, spawnRate: 64 });
    must(game, "character.move_to", { characterId: "main", x: 794, y: 444 });
    game.tick(400);
    must(game, "wave.abandon_drill");
    assert.deepEqual([game.hash(), game.enemies().count], [before, 0]);

    assert.equal(playWave(game, { waveSize: 300, spawnRate: 64 }).outcome, "failed");
    assert.equal(playWave(game).outcome, "failed");
    must(game, "wave.abandon_drill");
    assert.equal(game.hash(), before);
    must(game, "plan.undo");
    assert.deepEqual(game.snapshot().wallPieces, []);
  });

  it("leave the same save when abandoned, even by way of a save of their retry", () => {
    playWave(game);
    const saved = () => ({ ...must(game, "save.export"), tick: 0 });
    const before = saved();
    assert.equal(playWave(game, { waveSize: 300, spawnRate: 64 }).outcome, "failed");
    must(game, "save.load", { save: saved() });
    must(game, "wave.abandon_drill");
    assert.deepEqual([saved(), game.run().killedEnemies], [before, 12]);
  });

  it("reach three quarters of their rate on real terrain, through arcs that do not overlap", async () => {
    const game = await createGame({ maxLiveEnemies: 65_536 });
    for (const [seed, waveSize, spawnRate] of [
      [1, 1000, 512],
      [2, 3000, 8],
      [3, 10_000, 64],
      [4, 60_000, 512],
    ]) {
      must(game, "run.start", { seed });
      must(game, "wave.start_next", { waveSize, spawnRate });
      const arcs = game.snapshot().map.edgeSpawnArcs;
      const overlap = (a, b) =>
        a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      assert.ok(!arcs.some((a) => arcs.some((b) => overlap(a, b))));
      const ticks = tickUntil(game, () => game.run().queuedEnemies === 0);
      assert.equal(game.run().phase, "combat");
      assert.ok(
        ticks >= waveSize / spawnRate && ticks <= Math.ceil(waveSize / spawnRate / 0.75),
        `${ticks} ticks`,
      );
    }
  });
});
