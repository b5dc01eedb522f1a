import assert from "node:assert/strict";
import { editSave, energy, must, playWave, provingGame } from "../play.ts";

describe("salvage", () => {
  async function withOldShrine(salvagePercent, damage) {
    const game = await provingGame((content) => (content["economy.json"].salvagePercent = salvagePercent));
    const { slotId } = game.snapshot().slots.find(({ slotClass }) => slotClass === "small");
    const { buildingId } = must(game, "building.place", { kind: "shrine", slotId });
    editSave(game, (save) => Object.assign(save.village.buildings[0], { paid: 0, damage }));
    return { game, target: { buildingId }, save: must(game, "save.export") };
  }

  it("leaves a player who loses on purpose with no more than one who does not", async () => {
    const { game, target, save } = await withOldShrine(50, 0);
    const energies = [false, true].map((loses) => {
      must(game, "save.load", { save });
      if (loses) {
        must(game, "character.move_to", { characterId: "main", x: 100, y: 100 });
        assert.equal(playWave(game).outcome, "failed");
        must(game, "character.move_to", { characterId: "main", ...save.roster[0].post });
      }
      must(game, "building.salvage", target);
      assert.equal(playWave(game).outcome, "cleared");
      return energy(game);
    });
    assert.deepEqual(energies, [10_050, 10_050]);
  });

  it("gains nothing from a repair first, though it pays more than a repair costs", async () => {
    const { game, target, save } = await withOldShrine(80, 1);
    assert.equal(must(game, "building.salvage", target).price, -30);
    must(game, "save.load", { save });
    assert.equal(
      must(game, "building.repair", target).price + must(game, "building.salvage", target).price,
      -30,
    );
  });
});
