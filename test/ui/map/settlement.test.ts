import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { readSave } from "../../../scripts/screenshot/stage.ts";
import type { Snapshot, TerrainView } from "../../../server/protocol/index.ts";
import { cellAt, contains, distance, distanceToRect, lerpPoint } from "../../../ui/common/geometry.ts";
import { isOwned } from "../../../ui/common/zones.ts";
import { doorOf, planSettlement } from "../../../ui/map/ground/settlement.ts";
import { villagerAt } from "../../../ui/map/ground/villager-walks.ts";
import { villageAt } from "../../../ui/map/portrait/growth.ts";

describe("the village as scenery", () => {
  let fresh: Snapshot, late: Snapshot, terrain: TerrainView;
  before(async () => {
    const game = await createGame();
    assert.ok(game.call("save.load", { save: readSave(25) }).ok);
    late = game.snapshot();
    assert.ok(game.call("run.start", { seed: late.run.seed }).ok);
    fresh = game.snapshot();
    terrain = game.call("map.terrain").value;
  });
  const defencesOf = ({ buildings, wallPieces, traps, objective }: Snapshot) => [
    ...buildings,
    ...[...wallPieces, ...traps].map(cellAt),
    objective.footprint,
  ];

  it("has people from the first day, and more houses, finer ones and more fields as waves pass", () => {
    const [young, old] = [1, 20].map((wave) => planSettlement(fresh, terrain, wave));
    const finest = ({ houses }) => Math.max(...houses.map(({ design }) => design));
    assert.ok(young.houses.some(({ errands }) => errands.length > 0));
    assert.ok(old.houses.length > 2 * young.houses.length);
    assert.ok(old.fields.length > young.fields.length);
    assert.ok(finest(old) > finest(young));
    const places = new Set(old.houses.map(({ seed }) => seed));
    assert.ok(young.houses.every(({ seed }) => places.has(seed)));
  });

  it("stands on owned land, clear of every defence, and nobody walks through one", () => {
    const { houses, fields, props, wells, windmills } = planSettlement(late, terrain, 25);
    const defences = defencesOf(late);
    assert.ok(houses.length > 50 && fields.length > 5);
    for (const place of [...houses, ...props, ...wells, ...windmills]) {
      assert.ok(
        late.zones.some((zone) => isOwned(zone) && zone.zoneId === place.zoneId && contains(zone, place)),
      );
      assert.ok(defences.every((rect) => distanceToRect(rect, place) > 2));
    }
    for (const field of fields) assert.ok(!defences.some((rect) => contains(field, rect)));
    for (const house of houses) {
      const near = defences.filter((rect) => distanceToRect(rect, house) < 16);
      for (const goal of house.errands) {
        const way = Array.from({ length: 21 }, (_, step) => lerpPoint(doorOf(house), goal, step / 20));
        assert.ok(!way.some((step) => near.some((rect) => contains(rect, step))));
      }
    }
  });

  it("sends a villager home at the horn from wherever they are, within five seconds", () => {
    const walk = { door: { x: 0, y: 0 }, goal: { x: 5, y: 12 }, seed: 3 };
    assert.equal(villagerAt(walk, 0, null), null);
    const outdoors = Array.from({ length: 60 }, (_, second) => second).filter((it) =>
      villagerAt(walk, it, null),
    );
    assert.ok(outdoors.length > 30);
    for (const second of outdoors) {
      const [calm, startled, running] = [null, 0, 1.3].map((sinceHorn) =>
        villagerAt(walk, second, sinceHorn),
      );
      assert.deepEqual([startled.x, startled.y, startled.posture], [calm.x, calm.y, "fleeing"]);
      assert.ok(!running || distance(running, walk.door) < distance(calm, walk.door));
      assert.equal(villagerAt(walk, second, 5), null);
    }
  });

  it("grows in its time-lapse from the first nine zones to all that stands now, and never shrinks", () => {
    const countsOf = ({ zones, wallPieces, buildings, traps }) => [
      zones.filter(isOwned).length,
      ...[wallPieces, buildings].map((rows) => rows.reduce((sum, { tier }) => sum + tier, 0)),
      traps.length,
    ];
    const stages = Array.from({ length: 11 }, (_, step) => villageAt(late, step / 10));
    const idsOf = (zones) =>
      zones
        .filter(isOwned)
        .map(({ zoneId }) => zoneId)
        .sort();
    assert.deepEqual(idsOf(stages[0].zones), idsOf(fresh.zones));
    const counts = stages.map(countsOf);
    assert.deepEqual([counts[0], counts[10]], [[9, 0, 0, 0], countsOf(late)]);
    for (let step = 1; step <= 10; step++) {
      assert.ok(counts[step].every((count, at) => count >= counts[step - 1][at]));
      assert.notDeepEqual(counts[step], counts[step - 1]);
    }
  });
});
