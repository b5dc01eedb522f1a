import assert from "node:assert/strict";
import { createGame, DIFFICULTIES } from "../../../host/index.ts";
import { editSave, finishWave, must, provingGame, ring, tickUntil } from "../play.ts";
import { exactWave, provingCampaign } from "../proving-campaign.ts";

const goTo = (game, currentWave, more = {}) =>
  editSave(game, (save) => Object.assign(save, { currentWave, scoutingLevel: 3, ...more }));
const withCampaign = (content) => void (content["campaign.json"] = provingCampaign());
const within = (rect, x, y) =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

describe("the stock campaign", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: 1_000_000 })));

  const planAt = (wave) => {
    goTo(game, wave);
    return game.sharedSnapshot().wavePlan;
  };

  it("has the promised sizes, and is standard unless asked", () => {
    must(game, "run.start");
    assert.deepEqual(
      [1, 5, 10, 15, 20].map((wave) => planAt(wave).enemyCount),
      [150, 2000, 10_000, 40_000, 120_000],
    );
    for (const wave of [5, 10, 15, 20, 25]) {
      const { mix, enemyCount } = planAt(wave);
      assert.ok(mix.find(({ templateId }) => templateId === "GoblinRunt").count > 0.8 * enemyCount);
    }
  });

  it("has each last Tide on the field whole as the horn sounds, however much land is owned", () => {
    const alive = DIFFICULTIES.map((difficulty, index) => {
      must(game, "run.start", { difficulty, seed: 1 + index });
      editSave(game, (save) => (save.energy = 1e9));
      for (let bought = 0; bought < 40; bought++) {
        const { zoneX, zoneY } = game.sharedSnapshot().zones.find(({ state }) => state === "purchasable");
        must(game, "village.zone.purchase", { zoneX, zoneY });
      }
      goTo(game, 25, { scoutingLevel: 0 });
      must(game, "wave.start_next");
      return [game.run().activeEnemies, game.run().queuedEnemies];
    });
    assert.deepEqual(
      alive,
      [100_000, 300_000, 1_000_000].map((size) => [size, 0]),
    );
  });

  it("musters the last Tide's warlords shoulder to shoulder", () => {
    must(game, "run.start", { seed: 1, difficulty: "gentle" });
    goTo(game, 25);
    const warlord = game.snapshot().goblinTemplates.find(({ id }) => id === "GoblinWarlord").archetype;
    must(game, "wave.start_next");
    const { x, y, archetype } = game.enemies();
    const warlords = [...archetype.keys()].filter((body) => archetype[body] === warlord);
    const isBeside = (a, b) => a !== b && Math.hypot(x[a] - x[b], y[a] - y[b]) < 1;
    const inCohorts = warlords.filter((body) => warlords.some((other) => isBeside(body, other)));
    assert.ok(inCohorts.length > 0.9 * warlords.length, `${inCohorts.length} of ${warlords.length}`);
  });

  it("announces each Tide and a boss of its own from four waves ahead, with no scouting", () => {
    must(game, "run.start");
    const announced = [1, 6, 11, 16, 21].map((wave) => {
      goTo(game, wave, { scoutingLevel: 0 });
      return game.snapshot().nextTide;
    });
    assert.deepEqual(
      announced.map(({ wave, wavesAway }) => [wave, wavesAway]),
      [5, 10, 15, 20, 25].map((wave) => [wave, 4]),
    );
    assert.equal(new Set(announced.map(({ boss }) => boss.name)).size, 5);
  });

  it("gives two seeds the same script and sides on at most 8 waves, and no script twice between Tides", async () => {
    const small = await createGame();
    const runs = Array.from({ length: 16 }, (_, index) => {
      must(small, "run.start", { seed: index + 1 });
      return Array.from({ length: 25 }, (_, wave) => {
        goTo(small, wave + 1);
        const { wavePlan, waveIntel } = small.sharedSnapshot();
        return [wavePlan.scriptId, waveIntel.knownSpawnArcs.map(({ side }) => side).sort()];
      });
    });
    for (const [index, run] of runs.entries()) {
      for (let first = 0; first < 25; first += 5)
        assert.equal(new Set(run.slice(first, first + 5).map(([script]) => script)).size, 5);
      for (const other of runs.slice(0, index))
        assert.ok(run.filter((wave, at) => String(wave) === String(other[at])).length <= 8);
    }
  });
});

describe("a Tide", () => {
  let game;
  before(async () => (game = await provingGame(withCampaign)));
  beforeEach(() => must(game, "run.start", { difficulty: "deluge" }));

  it("stands round its fires, behind its arc, with one boss", () => {
    goTo(game, 4);
    const { waveIntel, map } = game.snapshot();
    must(game, "wave.start_next");
    const { count, x, y, archetype } = game.enemies();
    assert.deepEqual([count, game.run().queuedEnemies], [600, 0]);
    assert.deepEqual(
      [0, 1, 2].map((kind) => archetype.filter((it) => it === kind).length),
      [599, 0, 1],
    );
    const [arc] = waveIntel.knownSpawnArcs;
    const behind = { x: arc.x - 40, y: arc.y - 40, width: arc.width + 80, height: arc.height + 80 };
    for (let body = 0; body < count; body++) {
      assert.ok(within(behind, x[body], y[body]) && !within(map.perimeter, x[body], y[body]));
      assert.ok(waveIntel.campfires.some((fire) => Math.hypot(fire.x - x[body], fire.y - y[body]) < 15));
    }
  });

  it("shows more of its fires at each level of scouting, and none that is false", async () => {
    const game = await createGame();
    const fires = [0, 1, 2, 3].map((scoutingLevel) => {
      goTo(game, 15, { scoutingLevel });
      return game.snapshot().waveIntel.campfires;
    });
    for (const level of [0, 1, 2]) {
      assert.ok(fires[level].length < fires[level + 1].length);
      assert.deepEqual(fires[level], fires[3].slice(0, fires[level].length));
    }
    assert.equal(fires[0].length, 0);
  });

  it("streams through a small pool in full, its boss first", async () => {
    const game = await provingGame(
      (content) => {
        withCampaign(content);
        const { attack } = content["characters.json"].roster[0];
        Object.assign(attack, { cooldownTicks: 1, rangeMeters: 250, damage: 100 });
      },
      { maxLiveEnemies: 64, difficulty: "deluge" },
    );
    goTo(game, 2);
    must(game, "wave.start_next");
    assert.deepEqual([game.run().queuedEnemies, game.enemies().archetype.includes(1)], [236, true]);
    assert.equal(finishWave(game).killed, 300);
  });

  it("is rehearsed exactly, and comes again exactly after a loss and a load", () => {
    goTo(game, 2);
    const rehearsed = must(game, "wave.rehearse");
    const attempt = () => {
      must(game, "wave.start_next");
      const camps = game.enemies();
      assert.equal(finishWave(game).outcome, "failed");
      return camps;
    };
    const first = attempt();
    assert.deepEqual(must(game, "wave.report"), rehearsed);
    editSave(game, () => {});
    assert.deepEqual(attempt(), first);
  });

  it("comes again after the last, larger, under each boss in turn", () => {
    const mixes = [6, 8].map((wave) => {
      goTo(game, wave);
      return game.snapshot().wavePlan.mix.map(({ templateId, count }) => `${count} ${templateId}`);
    });
    assert.deepEqual(mixes, [
      ["1 brawler", "937 runner"],
      ["1 looter", "1464 runner"],
    ]);
  });

  it("is drilled without its boss or its camps", () => {
    goTo(game, 2);
    must(game, "wave.start_next", { waveSize: 50 });
    const { run, wavePlan } = game.snapshot();
    assert.deepEqual([run.queuedEnemies, wavePlan.mix], [50, [{ templateId: "runner", count: 50 }]]);
  });
});

describe("an exact wave", () => {
  it("is the same on every seed and difficulty, and takes a Tide's place", async () => {
    const game = await provingGame((content) => {
      withCampaign(content);
      content["waves.json"].exactWaves = [exactWave({ wave: 2 })];
    });
    for (const [seed, difficulty] of DIFFICULTIES.entries()) {
      must(game, "run.start", { seed, difficulty, omens: ["many"] });
      goTo(game, 2);
      const { wavePlan, waveIntel, nextTide } = game.snapshot();
      assert.deepEqual(
        [wavePlan.name, wavePlan.mix, waveIntel.pressure.north, waveIntel.isTide, nextTide.wave],
        ["exact", [{ templateId: "runner", count: 7 }], "heavy", false, 4],
      );
    }
    must(game, "wave.start_next");
    assert.equal(finishWave(game).killed, 7);
  });
});

describe("the march", () => {
  let game;
  before(async () => (game = await provingGame(withCampaign)));
  beforeEach(() => {
    must(game, "run.start");
    must(game, "run.set_speed", { speed: 1 });
  });
  const speeds = () => [game.speed, game.run().speed, game.run().chosenSpeed];

  it("is hurried from just after the horn until the first blow", () => {
    must(game, "wave.start_next");
    assert.equal(
      tickUntil(game, () => game.speed > 1),
      10,
    );
    assert.deepEqual(speeds(), [8, 8, 1]);
    tickUntil(game, () => game.speed === 1 || game.sharedSnapshot().combatEvents.length > 0);
    assert.deepEqual([speeds(), game.snapshot().combatEvents.length > 0], [[1, 1, 1], true]);
  });

  it("is still hurried while a building shells the horde from afar", async () => {
    const game = await provingGame((content) => {
      withCampaign(content);
      const [{ tiers }] = content["structures.json"].buildings;
      tiers[0].ability = { cooldownTicks: 100, rangeMeters: 250, damage: 100 };
    });
    must(game, "building.place", { kind: "generator", slotId: "slot:1:0:d" });
    must(game, "wave.start_next");
    tickUntil(game, () => game.run().killedEnemies === 2);
    assert.equal(game.speed, 8);
    tickUntil(game, () => game.speed === 1);
    assert.equal(game.run().phase, "combat");
  });

  it("can be paused, and is hurried no more once a speed is chosen", () => {
    must(game, "wave.start_next");
    game.tick(20);
    const after = (speed) => must(game, "run.set_speed", { speed }) && game.speed;
    assert.deepEqual([0, 2, 1].map(after), [0, 8, 1]);
  });

  it("is not hurried in a drill", () => {
    must(game, "wave.start_next", { waveSize: 5 });
    game.tick(20);
    assert.deepEqual(speeds(), [1, 1, 1]);
  });

  it("brings the first blow within 10 s of a stock wave's horn, even to a bare ring of wall", async () => {
    const game = await createGame({ maxLiveEnemies: 2048 });
    for (const [seed, wave] of [
      [1, 1],
      [2, 3],
      [3, 5],
      [4, 7],
    ]) {
      must(game, "run.start", { seed });
      goTo(game, wave);
      ring(game);
      must(game, "wave.start_next");
      const hasStruck = () => game.sharedSnapshot().combatEvents.some(({ kind }) => kind !== "aura");
      let heartbeats = 0;
      for (; !hasStruck(); heartbeats++) game.tick(game.speed);
      assert.ok(heartbeats <= 200, `${heartbeats} heartbeats on wave ${wave}`);
    }
  });
});
