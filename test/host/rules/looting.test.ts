import assert from "node:assert/strict";
import { editSave, finishWave, must, playWave, provingGame, ring, tickUntil, wall, zone } from "../play.ts";
import { exactWave } from "../proving-campaign.ts";

describe("looting", () => {
  const lootedGame = (lootedReward) =>
    provingGame((content) => {
      Object.assign(content["economy.json"], { lootingGoblinSeconds: 20, lootedReward });
      for (const trait of content["land.json"].traits) trait.chancePercent = trait.energyPerWave ? 100 : 0;
      for (const tier of content["structures.json"].wallTiers) tier.maxHp = 100_000;
      content["waves.json"].exactWaves = [exactWave({ mix: [{ template: "runner", count: 30 }] })];
    });

  let game;
  before(async () => (game = await lootedGame(undefined)));

  /** Fertile land and a generator to the north, in the horde's way, and the same to the south. */
  beforeEach(() => {
    must(game, "run.start");
    editSave(game, (save) => (save.scoutingLevel = 3));
    for (const zoneY of [-2, 2]) {
      must(game, "village.zone.purchase", { zoneX: 0, zoneY });
      must(game, "building.place", { kind: "generator", slotId: `slot:0:${zoneY}:d` });
    }
  });

  const towers = (y) => {
    for (let x = 792; x < 808; x++) must(game, "building.wall_tower.place", { x, y });
  };

  it("takes an overrun zone's income and points for that wave, and shows it as it happens", () => {
    ring(game);
    towers(442);
    const { payout, rewards } = game.snapshot().wavePlan;
    must(game, "wave.start_next");
    const share = () => game.sharedSnapshot().looting.find(({ zoneId }) => zoneId === "zone:0:-2")?.share;
    tickUntil(game, () => share() > 0);
    assert.ok(share() < 1);
    tickUntil(game, () => share() === 1);
    const { lootedZones, energyGained } = finishWave(game);
    assert.ok(lootedZones.includes("zone:0:-2") && !lootedZones.includes("zone:0:2"));
    assert.deepEqual(must(game, "wave.report").lootedZones, lootedZones);
    assert.equal(energyGained, (payout + rewards.energy) / 2);
    const { looting, summary, buildings } = game.snapshot();
    assert.deepEqual([looting, summary.waves[0].zonesHeld], [[], 11 - lootedZones.length]);
    assert.ok(buildings.every(({ ruined }) => !ruined));
  });

  it("takes a share of the reward for each zone, up to a limit and less at first, and reports the loss", async () => {
    for (const [rule, lostPercent] of [
      [{ mostPercent: 100 }, (zones) => 10 * zones],
      [{ mostPercent: 5 }, () => 5],
      [{ mostPercent: 100, fullFromWave: 2 }, (zones) => 5 * zones],
      [{ mostPercent: 10, fullFromWave: 2 }, () => 5],
    ]) {
      const game = await lootedGame({ percentPerZone: 10, ...rule });
      editSave(game, (save) => (save.scoutingLevel = 3));
      ring(game);
      for (let x = 792; x < 808; x++) must(game, "building.wall_tower.place", { x, y: 442 });
      const { payout } = game.snapshot().wavePlan;
      const { lootedZones, energyGained, energyLooted } = playWave(game);
      const lost = (payout * lostPercent(lootedZones.length)) / 100;
      assert.ok(lootedZones.length > 0);
      assert.deepEqual([energyGained, energyLooted], [payout - lost, lost]);
    }
  });

  it("leaves an advance that it cannot repay to the next wave, and a run that saves and loads", async () => {
    const game = await lootedGame({ percentPerZone: 100, mostPercent: 90 });
    editSave(game, (save) => (save.scoutingLevel = 3));
    const reward = game.snapshot().wavePlan.payout;
    ring(game);
    for (let x = 792; x < 808; x++) must(game, "building.wall_tower.place", { x, y: 442 });
    editSave(game, (save) => Object.assign(save, { energy: 0, energyAdvance: reward }));
    assert.equal(playWave(game).energyGained, 0);
    const save = must(game, "save.export");
    assert.deepEqual([save.energy, save.energyAdvance], [0, 0.9 * reward]);
    must(game, "save.load", { save });
  });

  it("takes the land beside a lane that runs between two walled zones", () => {
    editSave(game, (save) => (save.energy = 5000));
    for (const x of [754, 786, 818]) wall(game, [x, 404], [x + 27, 404], [x + 27, 431], [x, 431], [x, 404]);
    for (const [west, east] of [
      [752, 753],
      [846, 847],
    ])
      wall(game, [west, 404], [east, 404]);
    ring(game);
    towers(442);
    const { lootedZones } = playWave(game);
    assert.ok(lootedZones.includes("zone:0:-1"), String(lootedZones));
  });

  it("spares a zone whose border wall holds", () => {
    const { x, y, width, height } = zone(game, 0, -2);
    const [east, south] = [x + width - 1, y + height - 1];
    wall(game, [x, south], [x, y], [east, y], [east, south], [x, south]);
    towers(y);
    ring(game);
    towers(442);
    const { payout } = game.snapshot().wavePlan;
    const { lootedZones, energyGained } = playWave(game);
    assert.deepEqual([lootedZones.includes("zone:0:-2"), energyGained], [false, payout]);
  });
});

describe("further buildings of one kind", () => {
  it("pay less and fire less often, and move up when an earlier one goes", async () => {
    const game = await provingGame((content) => {
      const [generator] = content["structures.json"].buildings;
      generator.repeatPercents = [100, 50, 25];
      Object.assign(generator.tiers[0], {
        energyPerWave: 40,
        ability: { cooldownTicks: 20, rangeMeters: 10, damage: 8 },
      });
    });
    editSave(game, (save) => (save.scoutingLevel = 3));
    for (const slot of ["1:0:d", "1:0:e", "1:1:d", "1:1:e"])
      must(game, "building.place", { kind: "generator", slotId: `slot:${slot}` });
    const facts = () => {
      const { buildings, wavePlan } = game.sharedSnapshot();
      return [
        wavePlan.payout,
        ...buildings.map(({ strengthPercent, effect }) => `${strengthPercent}: ${effect}`),
      ];
    };
    const [first, second, later] = [
      "100: 40 energy a wave, 8 damage a second",
      "50: 20 energy a wave, 4 damage a second",
      "25: 10 energy a wave, 2 damage a second",
    ];
    assert.deepEqual(facts(), [180, first, second, later, later]);
    must(game, "building.salvage", { buildingId: "building:1" });
    assert.deepEqual(facts(), [170, first, second, later]);
    must(game, "plan.undo");
    assert.deepEqual(facts(), [180, first, second, later, later]);
  });
});
