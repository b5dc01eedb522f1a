import assert from "node:assert/strict";
import { createGame } from "../../host/index.ts";
import { must } from "../host/play.ts";
import { DEPTH, drill, load, POOL, SLAB } from "../host/stock/depth.ts";
import { assertLost, assertWon, structureCost } from "../host/stock/set-piece.ts";

describe("a slab of wall, and a defence in depth", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: POOL })));

  it("differ only in what is built, and the slab costs no less", () => {
    const [slab, depth] = [SLAB, DEPTH].map((file) => {
      load(game, file);
      const { seed, currentWave, scoutingLevel, village, roster } = must(game, "save.export");
      const heroes = roster.map(({ unlocked, levels }) => ({ unlocked, levels }));
      const rest = [seed, currentWave, scoutingLevel, village.zones, village.upgrades, heroes];
      return { cost: structureCost(game), rest };
    });
    assert.deepEqual(depth.rest, slab.rest);
    assert.ok(depth.cost <= slab.cost, `${depth.cost} against ${slab.cost}`);
  });

  it("the slab clears 900", () => {
    load(game, SLAB);
    assertWon(drill(game, 900));
  });

  it("the slab is crushed by 20,000", () => {
    load(game, SLAB);
    const report = drill(game, 20_000);
    assertLost(report);
    assert.ok(report.crush.destroyed > report.breaches / 2 && report.killed < 12_000);
  });

  it("the defence in depth clears 20,000 with no orders, mostly by fire", () => {
    load(game, DEPTH);
    const report = drill(game, 20_000);
    assertWon(report);
    const oil = report.defenders.find(({ id }) => id === "trap:oil");
    assert.ok(report.causes.fire.kills + oil.kills > report.killed / 2);
  });
});
