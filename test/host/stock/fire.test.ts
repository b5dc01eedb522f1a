import assert from "node:assert/strict";
import { stockContentFiles } from "../../../host/index.ts";
import { at, buildFort, buildTowers, fight, gameAgainst, reset } from "./set-piece.ts";

describe("stock fire", () => {
  it("runs from one spark through part of a pile, and goes out", async () => {
    // The hottest fire tower has a single shot, and keeps it for the thick of the pile.
    const content = stockContentFiles();
    const tower = content["structures.json"].towers.find(({ id }) => id === "fire");
    Object.assign(tower.tiers[2].ability, { cooldownTicks: 2400, minTargets: 35 });
    const game = await gameAgainst({ Runt: 4000 }, 100, content);
    reset(game);
    buildFort(game, 3);
    buildTowers(game, "fire", [at(0, -8)], 3);
    let burning;
    const { causes } = fight(game, {}, ({ fires }) => (burning = fires.length));
    assert.ok(causes.fire.kills > 100 && causes.fire.kills < 1000, `It killed ${causes.fire.kills}.`);
    assert.equal(burning, 0);
  });
});
