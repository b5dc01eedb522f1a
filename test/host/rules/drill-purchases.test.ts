import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createGame } from "../../../host/index.ts";
import { editSave, energy, hero, must, playWave, provingGame, refused, ring, wall } from "../play.ts";

describe("what is bought after a lost drill", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  const loseDrill = () => assert.equal(playWave(game, { waveSize: 300, spawnRate: 64 }).outcome, "failed");
  const saved = () => ({ ...must(game, "save.export"), tick: 0 });
  const reload = () => must(game, "save.load", { save: saved() });
  const abandon = () => must(game, "wave.abandon_drill");

  it("stays when it is abandoned, exactly as if there had been no drill", () => {
    wall(game, [770, 420], [779, 420]);
    must(game, "building.wall_tower.place", { x: 770, y: 420 });
    must(game, "building.wall_gate.toggle", { x: 771, y: 420 });
    must(game, "building.upgrade", { buildingId: "wall:772:420" });
    editSave(game, ({ village, roster }) => {
      for (const holding of [...village.walls, ...village.towers]) holding.paid = 0;
      village.towers[0].damage = 0.5;
      Object.assign(roster[1], { unlocked: true, downed: true });
    });
    wall(game, [770, 425], [773, 425]);
    const start = saved();
    const { slotId } = game.snapshot().slots.findLast(({ slotClass }) => slotClass === "large");
    const purchases = [
      ["building.place", { kind: "generator", slotId }],
      ["building.repair", { buildingId: "building:1" }],
      ["building.upgrade", { buildingId: "building:1" }],
      ["building.wall_gate.toggle", { x: 771, y: 420 }],
      ["building.wall_gate.toggle", { x: 775, y: 420 }],
      ["building.salvage", { buildingId: "wall:772:420" }],
      ["building.wall_run.demolish", { x: 770, y: 425 }],
      ["village.zone.purchase", { zoneX: 2, zoneY: 0 }],
      ["village.upgrade.purchase", { upgradeId: "income" }],
      ["character.upgrade", { characterId: "main", track: "moveSpeed" }],
      ["character.revive", { characterId: "guard" }],
      ["scouting.upgrade", {}],
    ];
    for (const purchase of purchases) must(game, ...purchase);
    const expected = saved();

    must(game, "save.load", { save: start });
    loseDrill();
    for (const purchase of purchases) must(game, ...purchase);
    reload();
    abandon();
    assert.deepEqual(saved(), expected);
    refused(game, "nothing_to_undo", "plan.undo");
  });

  it("stays through another loss, and can be undone as one step", () => {
    const before = game.hash();
    loseDrill();
    const { price } = must(game, "character.unlock", { characterId: "guard" });
    loseDrill();
    abandon();
    assert.deepEqual([energy(game), hero(game, "guard").unlocked], [10_000 - price, true]);
    must(game, "plan.undo");
    assert.equal(game.hash(), before);
  });

  it("stays when the retry is cleared as practice", () => {
    must(game, "character.move_to", { characterId: "main", x: 100, y: 100 });
    assert.equal(playWave(game, { waveSize: 11 }).outcome, "failed");
    let { price } = ring(game);
    for (const x of [792, 807]) {
      for (const y of [442, 457]) price += must(game, "building.wall_tower.place", { x, y }).price;
    }
    const { outcome, practice } = playWave(game);
    assert.deepEqual(
      [outcome, practice, game.snapshot().buildings.length, energy(game), game.run().energyAdvance],
      ["cleared", true, 4, 10_000 - price, 0],
    );
  });

  it("includes a relic that was chosen", async () => {
    const game = await createGame({ maxLiveEnemies: 512 });
    editSave(game, (save) => (save.currentWave = 6));
    assert.equal(playWave(game, { waveSize: 500, spawnRate: 64 }).outcome, "failed");
    const [{ relicId }] = game.snapshot().relicOffer.choices;
    must(game, "relic.choose", { relicId });
    must(game, "wave.abandon_drill");
    assert.deepEqual(must(game, "save.export").relics, [relicId]);
  });

  it("does not include the revival of a hero who fell in it", () => {
    editSave(game, (save) => (save.scoutingLevel = 3));
    const before = game.hash();
    loseDrill();
    must(game, "character.revive", { characterId: "main" });
    abandon();
    assert.equal(game.hash(), before);
  });

  it("leaves failure energy that was spent as an advance, so drills are no source of energy", () => {
    editSave(game, (save) => (save.energy = 0));
    for (let row = 0; row < 4; row++) {
      loseDrill();
      if (energy(game) > 0) wall(game, [760, 410 + row], [759 + energy(game), 410 + row]);
      abandon();
      reload();
    }
    assert.deepEqual(
      [game.snapshot().wallPieces.length, energy(game), game.run().energyAdvance],
      [60, 0, 60],
    );
    assert.equal(playWave(game).energyGained, 100 - 60);
  });

  it("stays in a version 1 save", async () => {
    const game = await createGame({ maxLiveEnemies: 128 });
    const save = JSON.parse(
      readFileSync(new URL("../../fixtures/v1/pending-drill.json", import.meta.url), "utf8"),
    );
    must(game, "save.load", { save });
    must(game, "wave.abandon_drill");
    const { village, energy, energyAdvance, status } = must(game, "save.export");
    assert.deepEqual(
      [village.walls.length, village.walls.filter(({ paid }) => paid).length, energy, energyAdvance, status],
      [68, 8, 261 - 4, 0, "wave_cleared"],
    );
  });
});
