import assert from "node:assert/strict";
import {
  editSave,
  energy,
  hero,
  must,
  piece,
  playWave,
  provingGame,
  refused,
  ring,
  tickUntil,
  wall,
} from "../play.ts";

const [SMALL, WEST, EAST] = ["slot:1:0:a", "slot:1:0:d", "slot:1:0:e"];

describe("buildings", () => {
  let game;
  const place = (kind, slotId, rotation?) =>
    must(game, "building.place", { kind, slotId, rotation }).buildingId;
  const slot = (id) => game.snapshot().slots.find(({ slotId }) => slotId === id);
  const first = () => game.snapshot().buildings[0];
  const priceOf = (method, buildingId) =>
    must(game, "plan.preview", { method, params: { buildingId } }).price;
  /** As if it had been bought before the last wave, and hurt in it. */
  const age = (damage) =>
    editSave(game, (save) => Object.assign(save.village.buildings[0], { paid: 0, damage }));

  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("have slots in every owned zone but the Endgate's, 3 m inside its edge", () => {
    const { slots, zones } = game.snapshot();
    assert.equal(slots.length, 8 * 3);
    for (const { zoneX, zoneY, x, y, width, height } of slots) {
      const zone = zones.find((it) => it.zoneX === zoneX && it.zoneY === zoneY);
      assert.equal(zone.state, "owned_buildable");
      assert.ok(x >= zone.x + 3 && y >= zone.y + 3 && x + width <= zone.x + 29 && y + height <= zone.y + 29);
    }
  });

  it("go in a free slot of their class", () => {
    refused(game, "wrong_slot_class", "building.place", { kind: "generator", slotId: SMALL });
    refused(game, "unknown_id", "building.place", { kind: "generator", slotId: "slot:2:0:d" });
    refused(game, "unknown_id", "building.place", { kind: "castle", slotId: WEST });
    refused(game, "wrong_domain", "building.place", { kind: "arrow", slotId: WEST });
    place("generator", WEST);
    const { x, y, width, height, domain } = first();
    assert.deepEqual(
      [x, y, width, height, domain, slot(WEST).state],
      [821, 453, 8, 8, "zone_slot", "occupied"],
    );
    refused(game, "occupied", "building.place", { kind: "generator", slotId: WEST });
    refused(game, "occupied", "building.wall_chain.place", { points: [{ x: 821, y: 453 }] });
  });

  it("cannot use a slot under a wall or under a neighbour's footprint", () => {
    wall(game, [slot(SMALL).x, slot(SMALL).y]);
    assert.equal(slot(SMALL).state, "reserved");
    refused(game, "occupied", "building.place", { kind: "shrine", slotId: SMALL });

    const buildingId = place("workshop", WEST);
    assert.equal(slot(EAST).state, "reserved");
    must(game, "building.rotate", { buildingId, rotation: 90 });
    assert.deepEqual([first().width, first().height, slot(EAST).state], [8, 16, "free"]);
  });

  it("move and turn only where they fit", () => {
    const buildingId = place("workshop", WEST, 90);
    const generator = place("generator", EAST);
    wall(game, [819, 457]);
    refused(game, "occupied", "building.rotate", { buildingId, rotation: 180 });
    refused(game, "occupied", "building.relocate", { buildingId, slotId: EAST });
    assert.equal(must(game, "building.relocate", { buildingId: generator, slotId: "slot:-1:0:d" }).price, 0);
    assert.equal(slot(EAST).state, "free");
    refused(game, "wrong_domain", "building.relocate", { buildingId: "wall:819:457", slotId: EAST });
  });

  it("step a character aside, and undo steps it back", () => {
    must(game, "character.move_to", { characterId: "main", x: 822, y: 457.5 });
    place("generator", WEST);
    assert.deepEqual(hero(game).post, { x: 820.5, y: 457.5 });
    must(game, "plan.undo");
    assert.deepEqual(hero(game).post, { x: 822, y: 457.5 });
  });

  it("rise through three tiers", () => {
    const buildingId = place("generator", WEST);
    assert.deepEqual(
      [1, 2].map(() => must(game, "building.upgrade", { buildingId }).price),
      [200, 300],
    );
    assert.deepEqual([first().tier, first().maxHp], [3, 600]);
    refused(game, "max_level", "building.upgrade", { buildingId });
    assert.equal(playWave(game).energyGained, 130);
  });

  it("keep their damage across waves until it is repaired, at a share of the price", () => {
    const buildingId = place("shrine", SMALL);
    refused(game, "not_damaged", "building.repair", { buildingId });
    age(0.4);
    playWave(game);
    assert.equal(first().hp, 120);
    assert.equal(must(game, "building.repair", { buildingId }).price, 20);
    assert.equal(first().hp, 200);
  });

  it("stay as ruins that pay nothing and block nobody, and can be repaired", async () => {
    const game = await provingGame((content) => {
      content["waves.json"].firstSize = 3;
      content["waves.json"].scripts[0].mix = [{ template: "looter", weight: 1 }];
      content["economy.json"].endgateHp = 100_000;
    });
    const { buildingId } = must(game, "building.place", { kind: "generator", slotId: WEST });
    assert.equal(playWave(game).energyGained, 100);
    assert.deepEqual([game.snapshot().buildings[0].hp, game.snapshot().buildings[0].ruined], [0, true]);
    refused(game, "ruined", "building.upgrade", { buildingId });
    must(game, "character.move_to", { characterId: "main", x: 825, y: 457 });
    assert.equal(game.snapshot().actions.repairAll.price, 50);
    assert.equal(must(game, "building.repair_all").price, 50);
    assert.notDeepEqual(hero(game).post, { x: 825, y: 457 });
  });

  it("salvage in full this phase, and for the same share later, whether or not a retry is pending", () => {
    const buildingId = place("generator", WEST);
    assert.equal(priceOf("building.salvage", buildingId), -100);
    age(0.2);
    assert.equal(priceOf("building.salvage", buildingId), -40);
    must(game, "building.upgrade", { buildingId });
    assert.equal(priceOf("building.salvage", buildingId), -240);
    assert.equal(playWave(game, { waveSize: 500, spawnRate: 100 }).outcome, "failed");
    assert.equal(priceOf("building.salvage", buildingId), -120);
    const before = energy(game);
    must(game, "building.salvage", { buildingId });
    assert.deepEqual([energy(game) - before, first()], [120, undefined]);
  });

  it("offer actions that are accepted as they stand", () => {
    place("workshop", WEST);
    const actions = first().actions;
    assert.deepEqual(
      actions.map(({ price, available }) => [price, available]),
      [
        [200, true],
        [null, false],
        [-100, true],
        [0, true],
      ],
    );
    must(game, actions[3].method, actions[3].params);
    assert.equal(first().rotation, 90);
  });

  it("gain from each village upgrade", () => {
    ring(game);
    must(game, "building.wall_tower.place", { x: 792, y: 442 });
    for (const { action } of game.snapshot().villageUpgrades) must(game, action.method, action.params);
    assert.deepEqual([game.snapshot().objective.maxHp, piece(game, 792, 442).maxHp], [2000, 200]);
    must(game, "village.upgrade.purchase", { upgradeId: "wallHp" });
    refused(game, "max_level", "village.upgrade.purchase", { upgradeId: "wallHp" });

    must(game, "wave.start_next");
    const shot = () =>
      game.sharedSnapshot().combatEvents.find(({ defenderId }) => defenderId === "building:1");
    tickUntil(game, shot);
    assert.equal(shot().amount, 10);
    tickUntil(game, () => game.run().phase === "planning");
    assert.equal(game.snapshot().lastOutcome.energyGained, 200);
  });
});
