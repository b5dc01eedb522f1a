import assert from "node:assert/strict";
import { editSave, energy, must, playWave, provingGame, wall } from "../play.ts";

describe("the supply of wall", () => {
  let game, cellPrice;
  before(async () => {
    game = await provingGame(
      (content) => (content["structures.json"].wallSupply = { cellsPerZone: 2, surcharge: 7 }),
    );
    cellPrice = game.snapshot().catalog.wallTiers[0].price;
  });
  beforeEach(() => must(game, "run.start"));

  function costOf(act) {
    const before = energy(game);
    act();
    return before - energy(game);
  }
  const build = (cells, y = 420) => costOf(() => wall(game, [770, y], [769 + cells, y]));
  const demolish = () => -costOf(() => must(game, "building.wall_run.demolish", { x: 770, y: 420 }));
  const supply = () => game.snapshot().wallSupply;

  it("is so many cells for each zone, and each further cell costs more", () => {
    assert.deepEqual(supply(), { cellsLeft: 18, surcharge: 7 });
    assert.deepEqual(
      [build(10), build(10, 422), build(3, 424)],
      [10 * cellPrice, 10 * cellPrice + 14, 3 * cellPrice + 21],
    );
    assert.equal(supply().cellsLeft, 0);
  });

  it("leaves a village that saves and loads as it was", () => {
    build(20);
    must(game, "building.wall_gate.toggle", { x: 789, y: 420 });
    const save = must(game, "save.export");
    must(game, "save.load", { save });
    assert.deepEqual(must(game, "save.export"), save);
  });

  it("grows with the land", () => {
    must(game, "village.zone.purchase", { zoneX: 0, zoneY: 2 });
    assert.equal(build(21), 21 * cellPrice + 7);
  });

  it("refunds the surcharge only until the next wave", () => {
    assert.equal(build(20), demolish());
    build(20);
    editSave(game, ({ village }) => village.walls.forEach((cell) => (cell.paid = 0)));
    assert.ok(demolish() < 20 * cellPrice);
  });

  it("is not dodged by building after a lost drill", () => {
    build(10);
    const cost = costOf(() => {
      assert.equal(playWave(game, { waveSize: 300, spawnRate: 64 }).outcome, "failed");
      build(10, 422);
      must(game, "wave.abandon_drill");
    });
    assert.equal(cost, 10 * cellPrice + 14);
  });
});
