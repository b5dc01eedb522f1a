import assert from "node:assert/strict";
import fc from "fast-check";
import {
  editSave,
  energy,
  must,
  piece,
  playWave,
  provingGame,
  refused,
  ring,
  tickUntil,
  wall,
} from "../play.ts";

describe("walls", () => {
  let game;
  const pieces = () => game.snapshot().wallPieces;
  const tower = (x, y) => must(game, "building.wall_tower.place", { x, y });
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("join any two points edge to edge, keeping to the line between them", () => {
    const point = fc.record({ x: fc.integer({ min: 755, max: 790 }), y: fc.integer({ min: 405, max: 440 }) });
    const staircase = (from, to) => {
      const { cells } = must(game, "plan.preview", {
        method: "building.wall_chain.place",
        params: { points: [from, to] },
      });
      const [width, height] = [to.x - from.x, to.y - from.y];
      assert.deepEqual(
        [cells[0], cells.at(-1), cells.length],
        [{ ...from }, { ...to }, Math.abs(width) + Math.abs(height) + 1],
      );
      cells.slice(1).forEach(({ x, y }, index) => {
        assert.equal(Math.abs(x - cells[index].x) + Math.abs(y - cells[index].y), 1);
        assert.ok(Math.abs((x - from.x) * height - (y - from.y) * width) / Math.hypot(width, height) < 1);
      });
    };
    fc.assert(fc.property(point, point, staircase), { seed: 1 });
  });

  it("pass over wall for free, and charge for a crossing once", () => {
    assert.equal(wall(game, [780, 420], [789, 420], [780, 420]).price, 10);
    assert.equal(wall(game, [785, 418], [785, 422]).price, 4);
    assert.deepEqual([pieces().length, energy(game)], [14, 10_000 - 14]);
  });

  it("are built all or nothing", () => {
    const chain = (...points) => ({ points: points.map(([x, y]) => ({ x, y })) });
    refused(game, "not_owned", "building.wall_chain.place", chain([840, 420], [848, 420]));
    refused(game, "occupied", "building.wall_chain.place", chain([790, 450], [796, 450]));
    refused(game, "out_of_bounds", "building.wall_chain.place", chain([790, 420], [790, -1]));
    editSave(game, (save) => (save.energy = 5));
    refused(game, "insufficient_energy", "building.wall_chain.place", chain([780, 420], [785, 420]));
  });

  it("are projected with all that drawing needs", () => {
    wall(game, [780, 420], [782, 420]);
    wall(game, [781, 419], [781, 421], [782, 421]);
    assert.deepEqual(piece(game, 780, 420), {
      cellId: "wall:780:420",
      x: 780,
      y: 420,
      kind: "wall",
      mask: 2,
      tier: 1,
      hp: 100,
      maxHp: 100,
      strain: 0,
      blockerStrength: 30,
      passable: false,
      breached: false,
      geometry: { x: 780, y: 420, width: 1, height: 1, shape: "end", rotation: 90 },
    });
    assert.deepEqual(
      pieces().map(({ mask }) => mask),
      [4, 2, 15, 12, 3, 9],
    );
  });

  it("give every mask the shape that, turned as stated, has those neighbours", () => {
    const unturned = { post: 0, end: 1, straight: 5, corner: 3, tee: 7, cross: 15 };
    for (let mask = 0; mask < 16; mask++) {
      const x = 760 + 4 * mask;
      const cells = [
        [x, 419],
        [x + 1, 420],
        [x, 421],
        [x - 1, 420],
      ].filter((_, side) => mask & (1 << side));
      for (const cell of [[x, 420], ...cells]) wall(game, cell);
      const { shape, rotation } = piece(game, x, 420).geometry;
      const turned = unturned[shape] << (rotation / 90);
      assert.deepEqual([piece(game, x, 420).mask, (turned | (turned >> 4)) & 15], [mask, mask]);
    }
  });

  it("turn into gates, which characters pass and goblins must break, and back", () => {
    ring(game);
    const outside = { characterId: "main", x: 800, y: 470 };
    refused(game, "unreachable", "character.move_to", outside);
    refused(game, "no_wall", "building.wall_gate.toggle", { x: 780, y: 420 });
    const before = game.hash();
    must(game, "building.wall_gate.toggle", { x: 800, y: 457 });
    assert.deepEqual([piece(game, 800, 457).kind, piece(game, 800, 457).passable], ["gate", true]);
    must(game, "building.wall_gate.toggle", { x: 800, y: 457 });
    assert.equal(game.hash(), before);

    for (const { x, y } of pieces()) must(game, "building.wall_gate.toggle", { x, y });
    must(game, "character.move_to", outside);
    must(game, "wave.start_next", { waveSize: 200, spawnRate: 50 });
    tickUntil(game, () => game.sharedSnapshot().objective.hp < 1000);
    const broken = pieces().find(({ breached }) => breached);
    assert.deepEqual([broken.hp, broken.blockerStrength], [0, 0]);
  });

  it("carry towers on or beside them, but not on a gate or on each other", () => {
    wall(game, [780, 420], [784, 420]);
    must(game, "building.wall_gate.toggle", { x: 784, y: 420 });
    tower(780, 420);
    tower(781, 421);
    refused(game, "no_wall", "building.wall_tower.place", { x: 781, y: 422 });
    refused(game, "occupied", "building.wall_tower.place", { x: 780, y: 420 });
    refused(game, "occupied", "building.wall_tower.place", { x: 784, y: 420 });
    refused(game, "occupied", "building.wall_gate.toggle", { x: 780, y: 420 });
    refused(game, "occupied", "building.wall_chain.place", { points: [{ x: 781, y: 421 }] });
    refused(game, "unknown_id", "building.wall_tower.place", { x: 782, y: 420, kind: "generator" });
    wall(game, [847, 420]);
    refused(game, "not_owned", "building.wall_tower.place", { x: 848, y: 420 });
  });

  it("upgrade by the connected run, lowest tier first", () => {
    wall(game, [780, 420], [783, 420]);
    wall(game, [784, 421]);
    must(game, "building.upgrade", { buildingId: "wall:780:420" });
    const upgrade = () => must(game, "building.wall_run.upgrade", { x: 782, y: 420 }).price;
    assert.deepEqual([upgrade(), upgrade()], [3 * 3, 4 * 8]);
    assert.deepEqual(
      pieces().map(({ hp }) => hp),
      [900, 900, 900, 900, 100],
    );
    refused(game, "max_level", "building.wall_run.upgrade", { x: 782, y: 420 });
  });

  it("come down by the cell or the run, with the towers that lose their last wall", () => {
    wall(game, [780, 420], [784, 420]);
    tower(780, 420);
    tower(784, 421);
    assert.equal(must(game, "building.salvage", { buildingId: "wall:780:420" }).price, -1);
    assert.equal(must(game, "building.salvage", { buildingId: "wall:784:420" }).price, -41);
    assert.equal(must(game, "building.actions", { buildingId: "wall:782:420" }).at(-1).price, -43);
    must(game, "building.wall_run.demolish", { x: 782, y: 420 });
    assert.deepEqual([pieces(), game.snapshot().buildings, energy(game)], [[], [], 10_000]);
  });

  it("keep the damage of a cleared wave", () => {
    ring(game);
    assert.equal(playWave(game).outcome, "cleared");
    assert.ok(pieces().some(({ hp }) => hp < 100));
    must(game, "building.repair_all");
    assert.ok(pieces().every(({ hp }) => hp === 100));
  });
});
