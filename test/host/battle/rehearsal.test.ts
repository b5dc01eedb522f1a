import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { editSave, must, playWave, provingGame, refused, ring } from "../play.ts";
import { dice, randomRequest } from "../random-play.ts";

const SEEDS = Number(process.env.ENDGATE_TEST_SEEDS ?? 8);
const sum = (rows, value) => rows.reduce((total, row) => total + value(row), 0);

function assertSumsAgree(report, lastOutcome) {
  const { outcome, ticks, killed, objectiveHp, breaches, timeline, goblins, defenders, heat } = report;
  assert.deepEqual({ ...lastOutcome, outcome, ticks, killed, objectiveHp, breaches }, lastOutcome);
  assert.equal(
    sum(defenders, (it) => it.kills),
    killed,
  );
  assert.equal(
    sum(goblins, (it) => it.deaths),
    killed,
  );
  assert.equal(
    sum(heat.deaths, (it) => it.value),
    killed,
  );
  assert.equal(
    sum(goblins, ({ destroyed }) => destroyed.wall + destroyed.gate),
    breaches,
  );
  assert.equal(report.firstBreach !== null, breaches > 0);
  assert.ok(
    Math.abs(sum(goblins, (it) => it.damageDealt.objective) + objectiveHp - report.objectiveMaxHp) < 0.01,
  );
  assert.deepEqual(
    [timeline[0].tick, timeline.at(-1).tick, timeline.at(-1).objectiveHp],
    [0, ticks, objectiveHp],
  );
  assert.ok(timeline.length <= 256);
}

describe("a rehearsal", () => {
  const outcomes = new Set();
  let stock;
  before(async () => (stock = await createGame({ maxLiveEnemies: 200 })));

  function rehearseAndPlay(idleTicks) {
    const hash = stock.hash();
    const rehearsal = must(stock, "wave.rehearse");
    assert.equal(stock.hash(), hash);
    stock.tick(idleTicks);
    const lastOutcome = playWave(stock);
    assert.deepEqual(must(stock, "wave.report"), rehearsal);
    assertSumsAgree(rehearsal, lastOutcome);
    outcomes
      .add(rehearsal.outcome)
      .add(rehearsal.attempt)
      .add(rehearsal.breaches > 0);
  }

  for (let seed = 1; seed <= SEEDS; seed++) {
    it(`of village ${seed} is the wave and its retry, to the tick, and their reports add up`, () => {
      const draw = dice(seed);
      must(stock, "run.start", { seed });
      const currentWave = 1 + ((seed * 3) % 10);
      editSave(stock, (save) => Object.assign(save, { energy: 4000, scoutingLevel: 3, currentWave }));
      if (seed % 2) ring(stock, 12);
      for (let attempt = 1; attempt <= 2 && stock.run().currentWave === currentWave; attempt++) {
        for (let step = 0; step < 50; step++) {
          const [method, params] = randomRequest(stock.sharedSnapshot(), draw);
          if (method !== "wave.start_next") stock.call(method, params);
        }
        rehearseAndPlay(draw(0, 300));
      }
    });
  }

  // However the content is tuned, a closed ring that nobody defends is broken, and the wave is lost.
  it("of a walled village with no defender is the wave and its retry too", () => {
    must(stock, "run.start", { seed: 1 });
    editSave(stock, (save) => {
      Object.assign(save, { energy: 4000, scoutingLevel: 3, currentWave: 6 });
      save.roster[0].downed = true;
    });
    ring(stock, 12);
    for (const idleTicks of [0, 77]) rehearseAndPlay(idleTicks);
  });

  it("has been tried on wins and losses, first tries and retries, with breaches and without", () => {
    assert.deepEqual(outcomes, new Set(["cleared", "failed", 1, 2, true, false]));
  });

  it("needs full scouting, does its work only on commit, and tells its progress", async () => {
    const game = await provingGame();
    editSave(game, (save) => (save.scoutingLevel = 2));
    refused(game, "needs_scouting", "wave.rehearse");
    must(game, "scouting.upgrade");
    const prepared = game.prepare("wave.rehearse");
    const shares = [];
    assert.equal(prepared.long && prepared.commit((share) => shares.push(share)).outcome, "cleared");
    assert.deepEqual(shares, shares.toSorted());
    assert.ok(shares[0] >= 0 && shares.at(-1) > 0.5 && shares.at(-1) <= 1);
    refused(game, "no_report", "wave.report");
  });
});

describe("the wave report", () => {
  it("traces leaks through the gap that let them in, and outlasts an abandoned drill", async () => {
    const game = await provingGame((content) => (content["goblins.json"].movements[0].breakMetersPerHp = 50));
    ring(game, 20);
    for (const x of [798, 799, 800, 801]) must(game, "building.salvage", { buildingId: `wall:${x}:430` });
    must(game, "character.move_to", { characterId: "main", x: 845, y: 495 });
    assert.equal(playWave(game).outcome, "failed");
    const report = must(game, "wave.report");
    assert.ok(report.leaks.length >= 10);
    for (const trail of report.leaks) assert.ok(trail.some(({ x, y }) => Math.hypot(x - 800, y - 430.5) < 4));

    playWave(game);
    assert.equal(must(game, "wave.report").attempt, 2);
    must(game, "run.start");
    refused(game, "no_report", "wave.report");
    playWave(game);
    const first = must(game, "wave.report");
    must(game, "wave.start_next", { waveSize: 50 });
    must(game, "wave.abandon_drill");
    assert.deepEqual(must(game, "wave.report"), first);
  });

  it("traces leaks from afar, however long a wall has held them up", async () => {
    const game = await provingGame((content) => (content["structures.json"].wallTiers[0].maxHp = 600));
    ring(game, 6);
    must(game, "character.move_to", { characterId: "main", x: 845, y: 495 });
    playWave(game);
    const { leaks, firstBreach } = must(game, "wave.report");
    assert.ok(firstBreach.tick > 700 && leaks.length > 0);
    for (const [{ x, y }] of leaks) assert.ok(Math.hypot(x - 800, y - 450) > 50);
  });

  it("stays small through a long, large wave", async () => {
    const game = await provingGame((content) => (content["economy.json"].endgateHp = 60_000), {
      maxLiveEnemies: 300,
    });
    const lastOutcome = playWave(game, { waveSize: 9000, spawnRate: 1 });
    const report = must(game, "wave.report");
    assertSumsAgree(report, lastOutcome);
    assert.ok(report.ticks > 5 * 256 && report.leaks.length > 0 && report.leaks.length <= 32);
  });
});
