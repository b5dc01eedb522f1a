import assert from "node:assert/strict";
import { hordeGame } from "../horde-ground.ts";
import { editSave, finishWave, must, playWave, provingGame, ring, tickUntil } from "../play.ts";

const GREAT = { waveSize: 3000, spawnRate: 512 };
const harmless = (content) =>
  content["goblins.json"].templates.forEach(({ strike }) => (strike.damage = 0.1));
const mostStrain = (game) => Math.max(...game.sharedSnapshot().wallPieces.map(({ strain }) => strain));

describe("the horde's rules in a game", () => {
  it("strain a wall to the full before the crush breaks it, and the report credits the crush", async () => {
    const game = await hordeGame(harmless);
    ring(game);
    must(game, "wave.start_next", GREAT);
    const seen = new Set();
    tickUntil(
      game,
      () => seen.add(mostStrain(game)) && game.sharedSnapshot().wallPieces.some(({ breached }) => breached),
    );
    assert.ok(seen.has(0) && seen.has(1) && seen.size > 3, [...seen].join());
    tickUntil(game, () => game.sharedSnapshot().objective.strain > 0);
    assert.equal(finishWave(game).outcome, "failed");
    const { crush, breaches } = must(game, "wave.report");
    assert.ok(crush.damageDealt > 1000 && crush.destroyed >= breaches && breaches > 0);
    assert.equal(mostStrain(game), 0);
  });

  it("are absent from content that does not name them", async () => {
    const game = await provingGame();
    ring(game);
    must(game, "wave.start_next", GREAT);
    tickUntil(game, () => assert.equal(mostStrain(game), 0) ?? game.run().phase === "planning");
    const { crush, fled } = must(game, "wave.report");
    assert.deepEqual([crush, fled, game.snapshot().catalog.traps], [{ damageDealt: 0, destroyed: 0 }, 0, []]);
  });

  it("let the last of a wave flee, and count them through undo and a save", async () => {
    const game = await hordeGame((content) => {
      content["waves.json"].firstSize = 40;
      harmless(content);
    });
    ring(game);
    must(game, "wave.start_next");
    let signalled = false;
    tickUntil(game, () => {
      signalled ||= game.sharedSnapshot().combatEvents.some(({ kind }) => kind === "rout");
      const { queuedEnemies, activeEnemies, killedEnemies, fledEnemies, phase } = game.run();
      assert.equal(queuedEnemies + activeEnemies + killedEnemies + fledEnemies, 40);
      return phase === "planning";
    });
    const { outcome, fled } = game.snapshot().lastOutcome;
    assert.deepEqual([outcome, fled > 0, signalled], ["cleared", true, true]);
    must(game, "building.trap.place", { kind: "tar", x: 780, y: 420 });
    must(game, "plan.undo");
    editSave(game, () => {});
    assert.equal(game.run().fledEnemies, fled);
  });

  it("are rehearsed as they are played, and show fliers' routes straight to the Endgate", async () => {
    const game = await hordeGame((content) => {
      content["waves.json"].firstSize = 600;
      content["goblins.json"].templates[1].flies = true;
    });
    editSave(game, (save) => (save.scoutingLevel = 3));
    ring(game);
    const points = [
      [790, 440],
      [809, 440],
      [809, 459],
      [790, 459],
      [790, 441],
    ].map(([x, y]) => ({ x, y }));
    must(game, "building.trap_chain.place", { kind: "spikes", points });
    const flights = must(game, "wave.routes").routes.filter(({ templates }) => templates.includes("brawler"));
    assert.equal(flights.length, 3);
    for (const { templates, points } of flights)
      assert.deepEqual([templates, points.slice(1)], [["brawler"], [{ x: 800, y: 450 }]]);
    const rehearsal = must(game, "wave.rehearse");
    playWave(game);
    assert.ok(rehearsal.causes.trap.kills > 0);
    assert.deepEqual(must(game, "wave.report"), rehearsal);
  });
});
