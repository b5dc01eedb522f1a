import assert from "node:assert/strict";
import { editSave, finishWave, must, playWave, provingGame, wall } from "../play.ts";

describe("the figures in a snapshot", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => {
    must(game, "run.start");
    editSave(game, (save) => (save.scoutingLevel = 3));
  });
  const buy = (upgradeId) => must(game, "village.upgrade.purchase", { upgradeId });
  const effects = () => game.snapshot().buildings.map(({ effect, nextEffect }) => [effect, nextEffect]);
  const buildGenerator = () => {
    const { slotId } = game.snapshot().slots.find(({ slotClass }) => slotClass === "large");
    return must(game, "building.place", { kind: "generator", slotId });
  };

  it("give a tower's damage with its upgrades and its zone's traits", () => {
    must(game, "village.zone.purchase", { zoneX: 2, zoneY: 0 });
    wall(game, [860, 450], [861, 450]);
    must(game, "building.wall_tower.place", { x: 860, y: 450 });
    assert.deepEqual(effects(), [["20 damage a second", "40 damage a second"]]);
    buy("towerDamage");
    assert.deepEqual(effects(), [["30 damage a second", "60 damage a second"]]);
  });

  it("give a generator's yield with its upgrades, and nothing past the last tier", () => {
    const { buildingId } = buildGenerator();
    buy("income");
    assert.deepEqual(effects(), [["20 energy a wave", "40 energy a wave"]]);
    must(game, "building.upgrade", { buildingId });
    must(game, "building.upgrade", { buildingId });
    assert.deepEqual(effects(), [["60 energy a wave", null]]);
  });

  it("give what a clear pays, with income and less the advance", () => {
    const { x, y } = game.snapshot().characters[0].post;
    must(game, "character.move_to", { characterId: "main", x: 100, y: 100 });
    assert.equal(playWave(game).outcome, "failed");
    const { rewards, payout } = game.snapshot().wavePlan;
    assert.deepEqual([rewards, payout], [{ energy: 100 }, 70]);

    must(game, "character.move_to", { characterId: "main", x, y });
    must(game, "village.zone.purchase", { zoneX: 2, zoneY: 0 });
    buildGenerator();
    buy("income");
    assert.equal(game.snapshot().wavePlan.payout, 2 * (100 + 7 + 10) - 30);
    assert.equal(playWave(game).energyGained, 2 * (100 + 7 + 10) - 30);
  });

  it("promise nothing for practice", () => {
    must(game, "wave.start_next", { waveSize: 1 });
    assert.deepEqual([game.snapshot().wavePlan.payout, finishWave(game).energyGained], [0, 0]);
  });
});
