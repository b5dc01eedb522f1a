import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createGame, stockContentFiles } from "../../../host/index.ts";
import { OPERATIONS } from "../../../host/router/operations.ts";
import { editSave, finishWave, must, playWave, provingGame, refused } from "../play.ts";
import { exactWave, provingCampaign } from "../proving-campaign.ts";
import { script } from "../proving-ground.ts";

const COMMANDS = OPERATIONS.filter(({ kind }) => kind === "command").map(({ method }) => method);

const HALF_RING = {
  method: "building.wall_chain.place",
  params: { points: [[790, 460], [790, 440], [810, 440], [810, 460]].map(([x, y]) => ({ x, y })) }, // prettier-ignore
};

/** All that a player can learn without changing anything. */
function everythingKnown(game) {
  const drills = [1, 125, 1_000_000].flatMap((waveSize) => [{ waveSize }, { waveSize, spawnRate: 13 }]);
  const requests = [
    ...COMMANDS.map((method) => ({ method })),
    ...drills.map((params) => ({ method: "wave.start_next", params })),
  ];
  return [
    game.snapshot(),
    requests.map((request) => game.call("plan.preview", request)),
    game.call("wave.start_next", { waveSize: 0 }),
    game.call("plan.redo"),
    game.call("wave.routes"),
    game.call("wave.routes", { plan: HALF_RING }),
    game.call("wave.rehearse"),
  ];
}

/** Each differs from the first in all that its level hides. */
const HIDDEN_AT_TWO = {
  sizePercent: 150,
  rewardPercent: 300,
  spawnTicks: 40,
  pulseTicks: 4,
  targetPolicy: "blind",
};
const RIVALS = [
  {
    ...HIDDEN_AT_TWO,
    sizePercent: 900,
    mix: [{ template: "looter", weight: 1 }],
    arcs: [{ turn: 0, widthPercent: 60 }],
  },
  { ...HIDDEN_AT_TWO, sizePercent: 900, mix: [{ template: "looter", weight: 1 }] },
  {
    ...HIDDEN_AT_TWO,
    mix: [
      { template: "brawler", weight: 9 },
      { template: "runner", weight: 1 },
    ],
  },
];

function gameWith(id, facts) {
  return provingGame((content) => {
    content["waves.json"].firstSize = 120;
    content["waves.json"].scripts = [script(id, { ...facts, shortApproach: false })];
    content["waves.json"].targetPolicies[1].detourPercent = 1;
  });
}

describe("scouting", () => {
  RIVALS.forEach((facts, level) => {
    it(`at level ${level} gives the same answers for waves that differ in what it hides, planned or retried`, async () => {
      const games = [await gameWith("probe", {}), await gameWith("secret", facts)];
      const scout = (scoutingLevel) =>
        games.map((game) => {
          // The tick, the kills and the advance are what combat has shown.
          editSave(game, (save) =>
            Object.assign(save, { scoutingLevel, tick: 0, killedEnemies: 0, energy: 500, energyAdvance: 0 }),
          );
          editSave(game, (save) => (save.roster[0].downed = false));
          return everythingKnown(game);
        });
      for (const retry of [false, true]) {
        if (retry) for (const game of games) assert.equal(playWave(game).outcome, "failed");
        assert.notDeepEqual(...scout(level + 1));
        assert.deepEqual(...scout(level));
        assert.equal(games[0].run().retry !== null, retry);
      }
    });
  });

  /** Each differs from the first Tide in all that its level hides, and is in the same band of sizes. */
  [
    { tideSize: 9000, campMeters: 30, formations: [[{ turn: 0, widthPercent: 90 }]] },
    { tideSize: 9000 },
    { tideSize: 2900 },
  ].forEach((facts, level) => {
    it(`at level ${level} gives the same answers for Tides that differ in what it hides`, async () => {
      const gameOf = ({ tideSize, ...tide }) =>
        provingGame((content) => {
          const campaign = (content["campaign.json"] = provingCampaign());
          campaign.difficulties.standard.tideSizes[0] = tideSize;
          Object.assign(campaign.tides[0], { campMeters: 8, ...tide });
        });
      const hidden = { rewardPercent: 300, targetPolicy: "blind", ...facts };
      const games = [await gameOf({ tideSize: 2000 }), await gameOf(hidden)];
      const scout = (scoutingLevel) =>
        games.map((game) => {
          editSave(game, (save) => Object.assign(save, { scoutingLevel, currentWave: 2 }));
          return everythingKnown(game);
        });
      const fires = (known) => known.map(([{ waveIntel }]) => waveIntel.campfires);
      assert.notDeepEqual(...fires(scout(level + 1)));
      assert.deepEqual(...scout(level));
    });
  });

  it("is not bettered by a drill, which follows the planned wave only at level 3", async () => {
    const gameOf = (wave) => provingGame((content) => (content["waves.json"].exactWaves = [exactWave(wave)]));
    const games = [
      await gameOf({}),
      await gameOf({
        ...{ rewardPercent: 300, spawnTicks: 40, targetPolicy: "blind" },
        arcs: [{ side: "west", fromPercent: 50, toPercent: 100 }],
        mix: [{ template: "looter", count: 500 }],
      }),
    ];
    const drill = (scoutingLevel, params) =>
      games.map((game) => {
        must(game, "run.start");
        editSave(game, (save) => (save.scoutingLevel = scoutingLevel));
        must(game, "wave.start_next", params);
        game.tick(20);
        const seen = [game.snapshot(), game.enemies()];
        return params.waveSize ? [...seen, finishWave(game), game.snapshot()] : seen;
      });
    for (const params of [{ waveSize: 300, spawnRate: 64 }, { spawnRate: 3 }]) {
      for (const level of [0, 2]) assert.deepEqual(...drill(level, params));
      assert.notDeepEqual(...drill(3, params));
    }
  });

  it("cannot be read from the game page's bundle", () => {
    const assets = new URL("../../../dist/ui/assets/", import.meta.url);
    const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
    const bundle = scripts.map((name) => readFileSync(new URL(name, assets), "utf8")).join();
    assert.ok(bundle.includes("knownSpawnArcs"));
    for (const { id, description } of stockContentFiles()["waves.json"].scripts)
      assert.ok(!bundle.includes(id) && !bundle.includes(description), id);
  });

  it("is bought level by level, each revealing more", async () => {
    const game = await provingGame();
    const known = () => {
      const { waveIntel, wavePlan } = game.snapshot();
      const plan = new Set(Object.values(wavePlan).map((value) => value !== null));
      return [
        waveIntel.knownSpawnArcs.length > 0,
        waveIntel.templates !== null,
        waveIntel.countRange !== null,
        ...plan,
      ];
    };
    assert.deepEqual(known(), [false, false, false, false]);
    assert.deepEqual(
      [1, 2, 3].map(() => [must(game, "scouting.upgrade").price, ...known()]),
      [
        [10, true, false, false, false],
        [20, true, true, true, false],
        [30, true, true, true, true],
      ],
    );
    refused(game, "max_level", "scouting.upgrade");
  });

  it("is vague but never false, on every wave of the campaign and beyond", async () => {
    const game = await createGame();
    for (const currentWave of [...Array(30).keys(), 99, 9999].map((index) => index + 1)) {
      editSave(game, (save) => Object.assign(save, { currentWave, scoutingLevel: 2 }));
      const { sizeBand, countRange, pressure, templates, knownSpawnArcs } = game.snapshot().waveIntel;
      editSave(game, (save) => (save.scoutingLevel = 3));
      must(game, "wave.start_next");
      const { run, map, wavePlan } = game.snapshot();
      const size = run.queuedEnemies + run.activeEnemies;
      for (const { min, max } of [sizeBand, countRange]) assert.ok(min < max && min <= size && size <= max);
      assert.deepEqual(knownSpawnArcs, map.edgeSpawnArcs);
      const pressed = Object.keys(pressure).filter((side) => pressure[side] !== "none");
      assert.deepEqual(pressed.sort(), map.edgeSpawnArcs.map(({ side }) => side).sort());
      assert.deepEqual(templates.sort(), wavePlan.mix.map(({ templateId }) => templateId).sort());
      must(game, "run.start");
    }
  });
});
