import assert from "node:assert/strict";
import { exceededJsonLimit } from "../../host/common/json-limits.ts";
import { compressJson, decompressJson } from "../../host/formats/compression.ts";
import { LIMITS } from "../../host/index.ts";
import { editSave, must, provingGame, refused, wall } from "./play.ts";

const cell = (index) => ({ x: 560 + (index % 480), y: 274 + Math.floor(index / 480) });
const holding = { tier: 1, damage: 0, paid: 0 };

describe("limits", () => {
  let game, estate;
  before(async () => {
    game = await provingGame();
    editSave(game, (save) => (save.energy = 1e9));
    for (let next; (next = game.sharedSnapshot().zones.find(({ state }) => state === "purchasable"));) {
      must(game, "village.zone.purchase", { zoneX: next.zoneX, zoneY: next.zoneY });
    }
    estate = must(game, "save.export");
  });
  beforeEach(() => must(game, "save.load", { save: estate }));

  it("bound the points and the length of a chain", () => {
    const zigzag = (count, span) => ({
      points: Array.from({ length: count }, (_, index) => cell((index % 2) * span)),
    });
    must(game, "building.wall_chain.place", zigzag(LIMITS.chainPoints, 1));
    assert.match(
      refused(game, "invalid_params", "building.wall_chain.place", zigzag(LIMITS.chainPoints + 1, 1)),
      /at most 2048/,
    );
    refused(game, "limit_exceeded", "building.wall_chain.place", zigzag(100, 479));
  });

  it("do not read a list that is too long", () => {
    const points = Array(LIMITS.chainPoints + 1).fill(null);
    Object.defineProperty(points, 0, { get: () => assert.fail("It was read.") });
    refused(game, "invalid_params", "building.wall_chain.place", { points });
  });

  it("admit the largest village, which fights and whose indented save is within the limit, and nothing more", () => {
    editSave(game, (save) => {
      save.village.walls = Array.from({ length: LIMITS.wallCells }, (_, index) => ({
        ...cell(index),
        gate: false,
        ...holding,
      }));
      save.village.towers = Array.from({ length: LIMITS.towers }, (_, index) => ({
        id: `building:${index + 1}`,
        kind: "arrow",
        ...cell(index),
        ...holding,
      }));
      save.nextBuildingNumber = LIMITS.towers + 1;
    });
    assert.equal(
      game.call("building.wall_chain.place", { points: [cell(LIMITS.wallCells)] }).reason,
      "limit_exceeded",
    );
    assert.equal(game.call("building.wall_tower.place", cell(LIMITS.towers)).reason, "limit_exceeded");
    const save = must(game, "save.export");
    assert.ok(JSON.stringify({ ...save, beforeDrill: save }, null, 4).length < LIMITS.saveCharacters);
    assert.equal(exceededJsonLimit(JSON.stringify({ ...save, beforeDrill: save })), null);
    assert.ok(decompressJson(compressJson(save)) === JSON.stringify(save));

    must(game, "wave.start_next");
    const before = game.sharedSnapshot();
    game.tick();
    assert.equal(game.run().activeEnemies, 2);
    for (const section of ["wallPieces", "buildings", "zones", "slots"])
      assert.ok(game.sharedSnapshot()[section] === before[section], section);
  });

  it("need none on idle ticks, which pass at once and leave what single ticks would", () => {
    const snapshots = [Array(2000).fill(1), [2000]].map((steps) => {
      must(game, "run.start");
      must(game, "character.move_to", { characterId: "main", x: 820, y: 470 });
      for (const ticks of steps) game.tick(ticks);
      return [game.run().tick, game.snapshot().characters];
    });
    assert.deepEqual(snapshots[1], snapshots[0]);
    game.tick(1e11);
    assert.equal(game.run().tick, 1e11 + 2000);
  });

  it("bound the size of a save", () => {
    refused(game, "limit_exceeded", "save.load", { save: " ".repeat(LIMITS.saveCharacters + 1) });
    refused(game, "invalid_save", "save.load", { save: "[".repeat(100_000) + "]".repeat(100_000) });
  });

  it("forget the oldest undo steps", () => {
    must(game, "run.start");
    wall(game, [780, 420]);
    for (let step = 0; step < LIMITS.undoSteps; step++)
      must(game, "building.wall_gate.toggle", { x: 780, y: 420 });
    for (let step = 0; step < LIMITS.undoSteps; step++) must(game, "plan.undo");
    refused(game, "nothing_to_undo", "plan.undo");
  });
});
