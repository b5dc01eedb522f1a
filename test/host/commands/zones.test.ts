import assert from "node:assert/strict";
import { editSave, energy, must, piece, playWave, provingGame, refused, wall, zone } from "../play.ts";

describe("zones", () => {
  let game;
  const buy = (zoneX, zoneY) => must(game, "village.zone.purchase", { zoneX, zoneY });
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("begin as an owned 3 x 3 in a 9 x 7 envelope, among 15 x 11", () => {
    const { zones } = game.snapshot();
    const count = (state) => zones.filter((it) => it.state === state).length;
    const states = ["owned_reserved", "owned_buildable", "purchasable", "locked", "wilderness"];
    assert.deepEqual(states.map(count), [1, 8, 12, 63 - 21, 165 - 63]);
    const { x, y, width, height, state } = zone(game, 0, 0);
    assert.deepEqual([x, y, width, height, state], [784, 434, 32, 32, "owned_reserved"]);
  });

  it("are bought edge to edge, at the price shown, which rises", () => {
    refused(game, "not_adjacent", "village.zone.purchase", { zoneX: 2, zoneY: 2 });
    refused(game, "already_owned", "village.zone.purchase", { zoneX: 1, zoneY: 1 });
    assert.equal(zone(game, 2, 1).price, 100);
    buy(2, 1);
    assert.deepEqual([zone(game, 2, 2).state, zone(game, 2, 2).price], ["purchasable", 102]);
    buy(2, 2);
    assert.equal(energy(game), 10_000 - 202);
  });

  it("show as unaffordable when energy is short", () => {
    editSave(game, (save) => (save.energy = 99));
    assert.deepEqual(
      [zone(game, 2, 0).state, zone(game, 2, 0).reason],
      ["unaffordable", "insufficient_energy"],
    );
  });

  it("are refused where terrain blocks them", async () => {
    const rocky = await provingGame((content) => (content["land.json"].terrain.boulders = 1000));
    const blocked = rocky
      .snapshot()
      .zones.find(
        ({ state, zoneX, zoneY }) => state === "blocked" && Math.abs(zoneX) + Math.abs(zoneY) === 2,
      );
    refused(rocky, "blocked_terrain", "village.zone.purchase", {
      zoneX: blocked.zoneX,
      zoneY: blocked.zoneY,
    });
  });

  it("widen the envelope as they are bought", () => {
    for (const zoneX of [2, 3, 4]) buy(zoneX, 0);
    refused(game, "outside_envelope", "village.zone.purchase", { zoneX: 5, zoneY: 0 });
    buy(-2, 0);
    buy(5, 0);
  });

  it("each push the perimeter out by the impact shown, until all are owned", () => {
    editSave(game, (save) => (save.energy = 1e9));
    for (let bought = 0; bought < 156; bought++) {
      const before = game.sharedSnapshot();
      const next = before.zones.find(({ state }) => state === "purchasable");
      buy(next.zoneX, next.zoneY);
      const { perimeter, perimeterInset, envelope } = game.sharedSnapshot().map;
      assert.ok(next.perimeterImpact < 0);
      assert.equal(perimeterInset, before.map.perimeterInset + next.perimeterImpact);
      const gap = envelope.y - perimeterInset;
      assert.ok(gap >= 40);
      assert.deepEqual(perimeter, {
        x: envelope.x - gap,
        y: perimeterInset,
        width: envelope.width + 2 * gap,
        height: 900 - 2 * perimeterInset,
      });
    }
    assert.equal(playWave(game).outcome, "cleared");
  });

  it("are more exposed the nearer they lie to where the routes meet", () => {
    const [middle, near, far] = [0, 2, 4].map((zoneX) => zone(game, zoneX, 0).threatExposure);
    assert.equal(middle, 1);
    assert.ok(middle > near && near > far && far > zone(game, 7, 5).threatExposure);
  });

  it("give what stands on them the effects of their traits", () => {
    assert.deepEqual([zone(game, 1, 0).traits, zone(game, 2, 0).traits], [[], ["blessed"]]);
    buy(2, 0);
    wall(game, [847, 450], [848, 450]);
    for (const x of [847, 848]) must(game, "building.wall_tower.place", { x, y: 450 });
    assert.deepEqual([piece(game, 847, 450).maxHp, piece(game, 848, 450).maxHp], [100, 200]);
    assert.deepEqual(
      game.snapshot().buildings.map(({ rangeMeters }) => rangeMeters),
      [24, 36],
    );
    assert.equal(playWave(game).energyGained, 107);
  });
});
