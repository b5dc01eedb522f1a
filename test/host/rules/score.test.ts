import assert from "node:assert/strict";
import { createGame, seedOfDay, stockContentFiles, verifyReplay } from "../../../host/index.ts";
import { editSave, must, playWave, provingGame, refused, ring } from "../play.ts";
import { provingCampaign } from "../proving-campaign.ts";
import { provingGround } from "../proving-ground.ts";

function fortify(game) {
  ring(game);
  for (const { x, y } of game.snapshot().wallPieces) must(game, "building.wall_tower.place", { x, y });
}

describe("the score", () => {
  const content = { ...provingGround(), "campaign.json": provingCampaign() };
  let game;
  before(async () => (game = await createGame({ content, maxLiveEnemies: 1024 })));
  beforeEach(() => must(game, "run.start"));

  it("counts each clear by its wave's number, up to the final wave, which ends the run with a summary", () => {
    fortify(game);
    const outcomes = [1, 2, 3].map(() => playWave(game));
    assert.deepEqual(
      outcomes.map(({ scoreGained }) => scoreGained),
      [1159, 2318, 0],
    );
    const { run, summary } = game.snapshot();
    assert.deepEqual(
      { ...summary, waves: summary.waves.length },
      {
        ...{ won: true, score: run.score, multiplier: 1, waves: 2, killed: 22, firstTries: 2, losses: 0 },
        points: { clears: 300, land: 27, endgate: 3000, firstTries: 150 },
        ticks: outcomes[0].ticks + outcomes[1].ticks,
      },
    );
    editSave(game, () => {});
    assert.deepEqual([game.run().score, game.snapshot().summary], [3477, summary]);
  });

  it("gives less for a damaged Endgate", () => {
    const { objectiveHp } = playWave(game);
    assert.ok(objectiveHp < 990);
    assert.equal(game.snapshot().summary.points.endgate, 10 * Math.round(objectiveHp / 10));
  });

  it("gives nothing for a first try after a loss, and a lost drill is no loss", () => {
    must(game, "run.start", { difficulty: "deluge" });
    editSave(game, (save) => (save.currentWave = 2));
    assert.deepEqual([playWave(game).outcome, game.run().score], ["failed", 0]);
    editSave(game, (save) => (save.retry.mix[1].count = 5));
    fortify(game);
    playWave(game);
    const { firstTries, losses, points } = game.snapshot().summary;
    assert.deepEqual([firstTries, losses, points.firstTries], [0, 1, 0]);

    must(game, "run.start");
    assert.equal(playWave(game, { waveSize: 300, spawnRate: 64 }).outcome, "failed");
    must(game, "wave.abandon_drill");
    fortify(game);
    assert.equal(playWave(game).scoreGained, 1159);
  });

  it("is multiplied by the difficulty and by each omen", () => {
    must(game, "run.start", { difficulty: "deluge", omens: ["poor", "many"] });
    fortify(game);
    playWave(game);
    assert.deepEqual([game.snapshot().summary.multiplier, game.run().score], [3.6, 4172]);
  });

  it("is verified by a replay, which says whether it begins at a fresh run", async () => {
    const verdict = async (replay = must(game, "replay.export")) => {
      const { score, beginsAtFreshRun, omens } = (await verifyReplay(replay, { content })).value;
      return [score, beginsAtFreshRun, omens];
    };
    must(game, "run.start", { omens: ["poor"] });
    fortify(game);
    playWave(game);
    assert.deepEqual(await verdict(), [1391, true, ["poor"]]);
    const tampered = must(game, "replay.export");
    tampered.waves[0].commands.splice(1, 1);
    assert.deepEqual(await verdict(tampered), [null, true, ["poor"]]);

    must(game, "run.start");
    editSave(game, (save) => save.energy++);
    assert.deepEqual(await verdict(), [0, false, []]);
  });

  it("cannot be claimed twice for one wave by a save", () => {
    playWave(game);
    const save = must(game, "save.export");
    save.clears.push(save.clears[0]);
    assert.match(refused(game, "invalid_save", "save.load", { save }), /clears/);
  });
});

describe("omens", () => {
  let game;
  before(async () => (game = await provingGame((it) => (it["campaign.json"] = provingCampaign()))));

  it("change sizes, rewards and content, and stay through a new map but not a new run", () => {
    const facts = () => {
      editSave(game, (save) => (save.scoutingLevel = 3));
      const { wavePlan, objective, run } = game.snapshot();
      return [wavePlan.enemyCount, wavePlan.rewards.energy, objective.maxHp, run.omens];
    };
    must(game, "run.start", { omens: ["frail", "poor", "many", "poor"] });
    must(game, "map.regenerate", { seed: 5 });
    assert.deepEqual(facts(), [18, 50, 500, ["many", "poor", "frail"]]);
    must(game, "run.start");
    assert.deepEqual(facts(), [12, 100, 1000, []]);
  });

  it("are refused if unknown, in a command, an option or a save", async () => {
    refused(game, "unknown_id", "run.start", { omens: ["doom"] });
    refused(game, "invalid_save", "save.load", { save: { ...must(game, "save.export"), omens: ["doom"] } });
    await assert.rejects(createGame({ omens: ["doom"] }), /no omen "doom"/);
  });
});

describe("the stock omens and tribes", () => {
  const { omens, tribes } = stockContentFiles()["campaign.json"];

  /** What wave 3 pays, and how it goes against a small village. */
  function footprint(game) {
    editSave(game, (save) => Object.assign(save, { currentWave: 3, scoutingLevel: 3 }));
    ring(game);
    must(game, "building.wall_tower.place", { x: 792, y: 442 });
    const { wavePlan, objective, wallPieces, buildings, characters, goblinTemplates } = game.snapshot();
    return JSON.stringify([wavePlan, objective, wallPieces[0], buildings, characters, goblinTemplates]);
  }

  it("are six or more omens, each of which changes the game and raises the score", async () => {
    const game = await createGame();
    const plain = footprint(game);
    assert.ok(omens.length >= 6);
    for (const { id } of omens) {
      must(game, "run.start", { omens: [id] });
      assert.ok(footprint(game) !== plain && game.snapshot().summary.multiplier > 1, id);
    }
  });

  it("give each seed a tribe, and several among a few seeds", async () => {
    const game = await createGame();
    const met = Array.from({ length: 8 }, (_, seed) => {
      must(game, "run.start", { seed });
      return game.snapshot().campaign.tribe.id;
    });
    assert.ok(new Set(met).size >= 4 && met.every((id) => tribes.some((it) => it.id === id)));
  });
});

describe("a tribe", () => {
  it("tilts the mix, and changes its goblins", async () => {
    const against = async (tribes) => {
      const game = await provingGame((it) => (it["campaign.json"] = { ...provingCampaign(), tribes }));
      editSave(game, (save) => (save.scoutingLevel = 3));
      const { mix } = game.snapshot().wavePlan;
      fortify(game);
      playWave(game);
      return { brawlers: mix[1].count, damage: must(game, "wave.report").causes.weapon.damage };
    };
    const tribe = { id: "t", name: "t", description: "t" };
    const plain = await against([]);
    const tilted = await against([{ ...tribe, favors: [{ template: "brawler", weightPercent: 500 }] }]);
    const tough = await against([{ ...tribe, modifiers: [{ target: "goblins", percent: { hp: 100 } }] }]);
    assert.ok(tilted.brawlers > plain.brawlers);
    assert.deepEqual(tough, { ...plain, damage: 2 * plain.damage });
  });
});

describe("the seed of the day", () => {
  it("comes from the date that the caller gives", async () => {
    const game = await provingGame();
    must(game, "run.start", { day: "2027-03-09" });
    assert.deepEqual([game.run().seed, seedOfDay("2027-03-09")], [20270309, 20270309]);
    refused(game, "invalid_params", "run.start", { day: "2027-02-30" });
    refused(game, "invalid_params", "run.start", { day: "2027-03-09", seed: 1 });
  });
});
