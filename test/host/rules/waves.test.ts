import assert from "node:assert/strict";
import {
  editSave,
  energy,
  finishWave,
  must,
  playWave,
  provingGame,
  refused,
  ring,
  tickUntil,
} from "../play.ts";

const scoutFully = (game) => editSave(game, (save) => (save.scoutingLevel = 3));
const inside = (arc, x, y) => x >= arc.x && y >= arc.y && x <= arc.x + arc.width && y <= arc.y + arc.height;

describe("waves", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("pay and advance on a clear, win on the final one, and then go on", () => {
    const progress = [1, 2, 3].map(() => {
      const { energyGained, victory } = playWave(game);
      const { run, objective } = game.snapshot();
      return [energyGained, victory, run.status, run.currentWave, objective.hp];
    });
    assert.deepEqual(progress, [
      [100, false, "wave_cleared", 2, 1000],
      [200, true, "victory", 3, 1000],
      [400, false, "wave_cleared", 4, 1000],
    ]);
  });

  it("bring the planned mix at the planned cadence, inside arcs that show only in combat", () => {
    scoutFully(game);
    const { wavePlan, waveIntel, map } = game.snapshot();
    assert.deepEqual([map.edgeSpawnArcs, wavePlan.cadence], [[], { bodies: 2, everyTicks: 1 }]);
    must(game, "wave.start_next");
    const [arc] = game.snapshot().map.edgeSpawnArcs;
    assert.deepEqual([arc], waveIntel.knownSpawnArcs);

    const met = new Map();
    for (let tick = 1; tick <= 6; tick++) {
      game.tick();
      const { count, id, x, y, archetype } = game.enemies();
      assert.equal(count, 2 * tick);
      id.forEach((body, index) => {
        // A body may take its first step on the tick that it enters.
        if (!met.has(body))
          assert.ok(
            inside(
              { x: arc.x - 1, y: arc.y - 1, width: arc.width + 2, height: arc.height + 2 },
              x[index],
              y[index],
            ),
          );
        met.set(body, archetype[index]);
      });
    }
    const counts = [0, 1].map((archetype) => [...met.values()].filter((it) => it === archetype).length);
    assert.deepEqual(
      counts,
      wavePlan.mix.map(({ count }) => count),
    );
  });

  it("go for what their target policy says", async () => {
    const survives = async (targetPolicy) => {
      const game = await provingGame((content) => {
        Object.assign(content["waves.json"].scripts[0], {
          targetPolicy,
          mix: [{ template: "looter", weight: 1 }],
        });
      });
      must(game, "building.place", { kind: "generator", slotId: "slot:1:0:e" });
      must(game, "wave.start_next");
      tickUntil(game, () => game.sharedSnapshot().objective.hp < 1000);
      return !game.snapshot().buildings[0].ruined;
    };
    assert.deepEqual([await survives("plain"), await survives("blind")], [false, true]);
  });

  it("let a target policy scale the horde's damage on walls", async () => {
    const firstBlow = async (wallDamagePercent) => {
      const game = await provingGame((content) => {
        Object.assign(content["waves.json"].targetPolicies[0], { wallDamagePercent });
        content["characters.json"].roster[0].attack.rangeMeters = 1;
      });
      ring(game);
      must(game, "wave.start_next");
      const blow = () => game.sharedSnapshot().combatEvents.find(({ kind }) => kind === "structureDamage");
      tickUntil(game, blow);
      return blow().amount;
    };
    assert.deepEqual([await firstBlow(undefined), await firstBlow(40)], [5, 2]);
  });

  it("stream 1,000 bodies through a pool of 128, with every one accounted for on every tick", async () => {
    const game = await provingGame(
      (content) =>
        Object.assign(content["characters.json"].roster[0].attack, {
          cooldownTicks: 1,
          rangeMeters: 200,
          damage: 100,
        }),
      { maxLiveEnemies: 128 },
    );
    must(game, "wave.start_next", { waveSize: 1000, spawnRate: 64 });
    let fullest = 0;
    tickUntil(game, () => {
      const { phase, queuedEnemies, activeEnemies, killedEnemies } = game.run();
      assert.equal(queuedEnemies + activeEnemies + killedEnemies, 1000);
      assert.equal(game.enemies().count, activeEnemies);
      fullest = Math.max(fullest, activeEnemies);
      return phase === "planning";
    });
    assert.deepEqual([fullest, game.run().killedEnemies, game.run().currentWave], [128, 1000, 1]);
  });
});

describe("failure", () => {
  let game;
  before(async () => (game = await provingGame((content) => (content["waves.json"].firstSize = 150))));
  beforeEach(() => must(game, "run.start"));

  it("empties the field, restores the structures and keeps the wave", () => {
    ring(game);
    const before = game.snapshot();
    assert.ok(playWave(game).breaches > 0);
    const { run, wallPieces, objective } = game.snapshot();
    assert.deepEqual([run.status, run.currentWave, run.waveAttempt], ["wave_failed_retry_pending", 1, 2]);
    assert.deepEqual([run.activeEnemies, run.queuedEnemies, game.enemies().count], [0, 0, 0]);
    assert.deepEqual([wallPieces, objective], [before.wallPieces, before.objective]);
    refused(game, "no_drill", "wave.abandon_drill");
  });

  it("advances energy that shrinks, stops at its cap, and is repaid from the reward", () => {
    assert.deepEqual(
      [1, 2, 3, 4].map(() => playWave(game).energyGained),
      [30, 23, 7, 0],
    );
    ring(game);
    for (const { x, y } of game.snapshot().wallPieces) must(game, "building.wall_tower.place", { x, y });
    const before = energy(game);
    assert.equal(playWave(game).outcome, "cleared");
    assert.deepEqual([energy(game) - before, game.run().waveAttempt, game.run().retry], [40, 1, null]);
  });

  it("is retried exactly, whatever size or rate is asked for", () => {
    scoutFully(game);
    must(game, "character.move_to", { characterId: "main", x: 100, y: 100 });
    const attempt = (params) => {
      must(game, "wave.start_next", params);
      game.tick(50);
      return [
        game.enemies(),
        game.snapshot().map.edgeSpawnArcs,
        game.snapshot().wavePlan,
        finishWave(game).ticks,
      ];
    };
    const first = attempt({ waveSize: 300, spawnRate: 7 });
    assert.deepEqual(game.run().retry, {
      scriptId: "probe",
      enemyCount: 300,
      cadence: { bodies: 7, everyTicks: 1 },
    });
    assert.deepEqual(attempt({ waveSize: 1, spawnRate: 500 }), first);
  });
});
