import assert from "node:assert/strict";
import { createGame } from "../../../../host/index.ts";
import { BOTS } from "../../../../host/tools/bots/registry.ts";
import { campaignSteps } from "../../../../host/tools/bots/campaign.ts";
import { must, provingGame } from "../../play.ts";
import { attemptsOf } from "./attempts.ts";

describe("a bot's campaign", () => {
  it("yields steps that keep a game on another engine equal to its own", async () => {
    const [game, mirror] = await Promise.all([
      createGame({ seed: 3 }),
      createGame({ seed: 3, engine: "wasm" }),
    ]);
    const methods = new Set();
    for (const step of campaignSteps(game, BOTS.builder, 2)) {
      if ("command" in step) {
        must(mirror, step.command.method, JSON.parse(JSON.stringify(step.command.params)));
        methods.add(`${game.run().phase} ${step.command.method}`);
      } else if ("ticks" in step) mirror.tick(step.ticks);
      else assert.equal(mirror.hash(), game.hash());
    }
    assert.equal(mirror.run().currentWave, 3);
    assert.ok(methods.has("planning building.wall_tower.place") && methods.has("combat character.move_to"));
  });

  it("goes on from a save as it would have without one", async () => {
    const game = await createGame({ seed: 4 });
    attemptsOf(game, "builder", 1);
    const save = must(game, "save.export");
    const unbroken = [attemptsOf(game, "builder", 3), game.hash()];
    must(game, "save.load", { save });
    assert.deepEqual([attemptsOf(game, "builder", 3), game.hash()], unbroken);
  });

  it("times a wave by the player's clock, and credits every kill", async () => {
    const game = await createGame({ seed: 2, maxLiveEnemies: 256 });
    const [{ ticks, playerSeconds, firstBlowSeconds, secondsWithoutKill, kills }] = attemptsOf(
      game,
      "guided",
      1,
    );
    assert.ok(playerSeconds < ticks / 20 - 5, "The march is hurried.");
    assert.ok(firstBlowSeconds > 1.5 && firstBlowSeconds < 10);
    assert.ok(secondsWithoutKill >= Math.floor(firstBlowSeconds) - 1 && secondsWithoutKill < playerSeconds);
    assert.equal(kills.arrow + (kills.main ?? 0), game.run().killedEnemies);
  });

  it("ends after three failures on one wave", async () => {
    const game = await provingGame((content) => {
      content["economy.json"].endgateHp = 1;
      content["characters.json"].roster[0].post = { x: 47, y: 47 };
    });
    assert.deepEqual(
      attemptsOf(game, "idle", 5).map(({ wave, cleared }) => [wave, cleared]),
      Array(3).fill([1, false]),
    );
  });

  for (const bot of ["funnel", "slab", "commander"] as const) {
    it(`${bot} makes do with content that lacks most of what it knows`, async () => {
      const game = await provingGame();
      assert.equal(attemptsOf(game, bot, 3).at(-1).wave, 3);
      assert.ok(game.snapshot().buildings.some(({ kind }) => kind === "arrow"));
    });
  }
});
