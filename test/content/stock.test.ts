import assert from "node:assert/strict";
import { createGame, stockContentFiles } from "../../host/index.ts";
import { editSave, must, ring } from "../host/play.ts";

describe("the stock content", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: 1024 })));
  beforeEach(() => must(game, "run.start"));

  it("has the twelve goblins in wire order, and the five characters, each with an area special of its own", () => {
    const { goblinTemplates, characters } = game.snapshot();
    assert.deepEqual(
      goblinTemplates.filter(({ boss }) => !boss).map(({ archetype, id }) => [archetype, id]),
      "Scout Warrior Raider Sapper Chief Runt Slinger Bomber ShieldBearer BoneShaman Flier Warlord"
        .split(" ")
        .map((name, archetype) => [archetype, `Goblin${name}`]),
    );
    assert.deepEqual(
      characters.map(({ characterId }) => characterId),
      ["main", "guard", "archer", "mage", "healer"],
    );
    assert.deepEqual(
      characters.map(({ unlocked }) => unlocked),
      [true, false, false, false, false],
    );
    assert.ok(characters.every(({ special }) => special.radiusMeters > 0));
    assert.equal(new Set(characters.map(({ special }) => special.name)).size, 5);
  });

  it("has five buildings and five towers, each with three tiers that differ in effect", () => {
    const { buildings, towers } = game.snapshot().catalog;
    assert.ok(buildings.length >= 5 && towers.length >= 5);
    for (const { tiers } of [...buildings, ...towers])
      assert.equal(new Set(tiers.map(({ effect }) => effect)).size, 3);
    assert.ok(buildings.some(({ width, height }) => width !== height));
  });

  it("runs eight or more scripts and every goblin on the way to wave 25", () => {
    const plans = Array.from({ length: 25 }, (_, index) => {
      editSave(game, (save) => Object.assign(save, { currentWave: index + 1, scoutingLevel: 3 }));
      return game.snapshot().wavePlan;
    });
    assert.ok(new Set(plans.map(({ scriptId }) => scriptId)).size >= 8);
    const sent = new Set(plans.flatMap(({ mix }) => mix.map(({ templateId }) => templateId)));
    for (const { id } of game.snapshot().goblinTemplates) assert.ok(sent.has(id), id);
    assert.equal(game.run().finalWave, 25);
  });

  it("gives every building, tower and character an effect in a wave", async () => {
    const content = stockContentFiles();
    content["economy.json"].endgateHp = 1_000_000;
    // Warriors from every side reach the heroes, wherever those stand.
    Object.assign(content["waves.json"].drill, {
      mix: [{ template: "GoblinWarrior", weight: 1 }],
      arcs: [0, 1, 2, 3].map((turn) => ({ turn, widthPercent: 30 })),
    });
    const game = await createGame({ content, maxLiveEnemies: 1024 });
    editSave(game, (save) => Object.assign(save, { energy: 100_000, currentWave: 2 }));
    ring(game, 8);
    editSave(game, (save) => save.village.walls.forEach((wall) => (wall.damage = 0.5)));

    const metersOut = ({ x, y }) => Math.hypot(x - 796, y - 446);
    const { catalog, characters } = game.snapshot();
    for (const { kind, slotClass } of catalog.buildings) {
      const free = game
        .snapshot()
        .slots.filter((slot) => slot.slotClass === slotClass && slot.state === "free");
      const { slotId } = free.sort((a, b) => metersOut(a) - metersOut(b))[0];
      const { buildingId } = must(game, "building.place", { kind, slotId, rotation: 90 });
      for (const tier of [2, 3])
        assert.ok(game.call("building.upgrade", { buildingId }).ok, `${kind} ${tier}`);
    }
    catalog.towers.forEach(({ kind }, index) =>
      must(game, "building.wall_tower.place", { x: 798 + index, y: 442, kind }),
    );
    for (const { unlock } of characters) if (unlock) must(game, unlock.method, unlock.params);

    const actors = new Set();
    must(game, "wave.start_next", { waveSize: 1000, spawnRate: 50 });
    for (let ticks = 0; ticks < 1500; ticks += 5) {
      game.tick(5);
      for (const { kind, defenderId } of game.sharedSnapshot().combatEvents)
        actors.add(`${kind} ${defenderId}`);
    }
    for (const { buildingId, kind } of game
      .snapshot()
      .buildings.filter(({ rangeMeters }) => rangeMeters > 0)) {
      assert.ok(actors.has(`attack ${buildingId}`) || actors.has(`aura ${buildingId}`), kind);
    }
    for (const { characterId } of characters) assert.ok(actors.has(`special ${characterId}`), characterId);
    assert.ok([...actors].some((actor) => actor.startsWith("heal")));
  });
});
