import assert from "node:assert/strict";
import { createGame } from "../../../host/index.ts";
import { hordeGame } from "../horde-ground.ts";
import { editSave, must, provingGame, refused, wall } from "../play.ts";

describe("the supply of a kind of tower", () => {
  it("is so many for each zone, frees with salvage, grows with the land, and leaves other kinds alone", async () => {
    const game = await provingGame((content) => {
      const { towers } = content["structures.json"];
      towers.push({ ...towers[0], id: "scarce", mostPerZone: 1 });
    });
    editSave(game, (save) => (save.energy = 10_000));
    wall(game, [770, 420], [790, 420]);
    const scarceAt = (x) => ["building.wall_tower.place", { x, y: 420, kind: "scarce" }];
    for (let x = 770; x < 779; x++) must(game, ...scarceAt(x));
    refused(game, "limit_exceeded", ...scarceAt(779));
    must(game, "building.wall_tower.place", { x: 790, y: 420 });

    must(game, "building.salvage", { buildingId: game.snapshot().buildings[0].buildingId });
    must(game, ...scarceAt(779));
    refused(game, "limit_exceeded", ...scarceAt(780));
    must(game, "village.zone.purchase", { zoneX: 0, zoneY: 2 });
    must(game, ...scarceAt(780));
    assert.equal(game.snapshot().buildings.filter(({ kind }) => kind === "scarce").length, 10);
  });

  it("limits a fork in the same way, and an upgrade that names none takes the next", async () => {
    const game = await createGame();
    editSave(game, (save) => (save.energy = 20_000));
    wall(game, [770, 420], [800, 420]);
    const upgrades = Array.from({ length: 28 }, (_, index) => {
      const { buildingId } = must(game, "building.wall_tower.place", { x: 770 + index, y: 420 });
      must(game, "building.upgrade", { buildingId });
      return { buildingId };
    });
    const last = upgrades.pop();
    for (const params of upgrades) must(game, "building.upgrade", params);
    refused(game, "limit_exceeded", "building.upgrade", { ...last, fork: "marksman" });
    const offered = game
      .snapshot()
      .buildings.at(-1)
      .actions.filter(({ method }) => method === "building.upgrade");
    assert.deepEqual(
      offered.map(({ available }) => available),
      [false, true],
    );
    must(game, "building.upgrade", last);
    assert.deepEqual(
      game.snapshot().buildings.map(({ fork }) => fork),
      [...Array(27).fill("marksman"), "ballista"],
    );
  });

  it("refuses the last tier once both forks are used up", async () => {
    const game = await createGame();
    editSave(game, (save) => (save.energy = 50_000));
    wall(game, [770, 420], [830, 420]);
    for (let index = 0; index <= 54; index++) {
      const { buildingId } = must(game, "building.wall_tower.place", { x: 770 + index, y: 420 });
      must(game, "building.upgrade", { buildingId });
      if (index < 54) must(game, "building.upgrade", { buildingId });
      else refused(game, "limit_exceeded", "building.upgrade", { buildingId });
    }
  });
});

describe("the supply of a kind of trap", () => {
  const row = (kind, y, cells) => [
    "building.trap_chain.place",
    { kind, points: [770, 769 + cells].map((x) => ({ x, y })) },
  ];

  it("is so many cells for each zone, refuses a line whole, and says how many are left", async () => {
    const game = await hordeGame((content) => (content["structures.json"].traps[0].mostPerZone = 2));
    must(game, ...row("tar", 420, 15));
    assert.deepEqual(game.snapshot().trapSupply, { tar: 3 });
    assert.match(game.call(...row("tar", 421, 4)).message, /only 3 more of these/);
    refused(game, "limit_exceeded", ...row("tar", 421, 4));
    // Cells that are laid already do not count again.
    must(game, ...row("tar", 420, 18));
    refused(game, "limit_exceeded", "building.trap.place", { kind: "tar", x: 770, y: 421 });
    must(game, ...row("spikes", 422, 20));
    must(game, "village.zone.purchase", { zoneX: 0, zoneY: 2 });
    must(game, ...row("tar", 421, 2));
  });

  it("leaves no stock trap that could carpet the village", async () => {
    const { catalog, trapSupply } = (await createGame()).snapshot();
    const tenthOfTheLand = (96 * 96) / 10;
    assert.deepEqual(
      catalog.traps.filter(({ kind }) => (trapSupply[kind] ?? Infinity) > tenthOfTheLand),
      [],
    );
  });
});
