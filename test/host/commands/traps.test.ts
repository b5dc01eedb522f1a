import assert from "node:assert/strict";
import { LIMITS } from "../../../host/index.ts";
import { hordeGame } from "../horde-ground.ts";
import {
  editSave,
  energy,
  finishWave,
  must,
  playWave,
  provingGame,
  refused,
  tickUntil,
  wall,
} from "../play.ts";

const CHAIN = "building.trap_chain.place";
const points = (...corners) => corners.map(([x, y]) => ({ x, y }));
const AROUND = points([790, 440], [809, 440], [809, 459], [790, 459], [790, 441]);

describe("traps", () => {
  let game;
  const traps = () => game.sharedSnapshot().traps;
  const lay = (kind, x, y) => must(game, "building.trap.place", { kind, x, y });
  before(async () => (game = await hordeGame()));
  beforeEach(() => must(game, "run.start"));

  it("are listed in the catalog, laid for their price, and taken back by undo", () => {
    const before = [game.hash(), energy(game)];
    const { kind, price, charges, effect } = game.snapshot().catalog.traps[1];
    assert.deepEqual([kind, price, charges, effect], ["spikes", 10, 3, "Underfoot: 100 damage."]);
    assert.deepEqual(lay("spikes", 790, 440), { price: 10, cells: points([790, 440]) });
    assert.deepEqual(traps(), [{ trapId: "trap:spikes:790:440", kind, x: 790, y: 440, charges: 3 }]);
    assert.equal(energy(game), before[1] - 10);
    must(game, "plan.undo");
    assert.deepEqual([game.hash(), energy(game)], before);
  });

  it("lie only on free, owned ground, and keep walls, towers and buildings off it", () => {
    wall(game, [780, 440], [782, 440]);
    lay("tar", 783, 440);
    for (const [x, y] of [
      [781, 440],
      [783, 440],
      [800, 450],
    ])
      refused(game, "occupied", "building.trap.place", { kind: "tar", x, y });
    refused(game, "not_owned", "building.trap.place", { kind: "tar", x: 100, y: 100 });
    refused(game, "not_owned", CHAIN, { kind: "tar", points: points([760, 420], [700, 420]) });
    refused(game, "unknown_id", "building.trap.place", { kind: "glue", x: 790, y: 440 });
    refused(game, "occupied", "building.wall_chain.place", { points: points([783, 439], [783, 441]) });
    refused(game, "occupied", "building.wall_tower.place", { x: 783, y: 440 });
    const { slotId, x, y } = game.snapshot().slots[0];
    lay("tar", x, y);
    refused(game, "occupied", "building.place", { kind: "shrine", slotId });
    must(game, "character.move_to", { characterId: "main", x: 783.5, y: 440.5 });
  });

  it("are dragged out at their spacing, passing over what is in the way", () => {
    wall(game, [783, 440], [783, 441]);
    const { price, cells } = must(game, CHAIN, { kind: "keg", points: points([780, 440], [790, 440]) });
    assert.deepEqual([price, cells], [60, points([780, 440], [786, 440], [789, 440])]);
    refused(game, "occupied", CHAIN, { kind: "keg", points: points([780, 440], [783, 440]) });
    const tooLong = Array.from({ length: LIMITS.traps / 50 }, (_, index) => ({
      x: 760 + 60 * (index % 2),
      y: 420,
    }));
    refused(game, "limit_exceeded", CHAIN, { kind: "tar", points: tooLong });
  });

  it("play alike in whatever order they were laid", () => {
    const hashAfter = (...xs) => {
      must(game, "run.start");
      for (const x of xs) lay("tar", x, 440);
      return game.hash();
    };
    assert.equal(hashAfter(780, 785), hashAfter(785, 780));
  });

  it("are salvaged alone or by the patch of one kind, in full until a wave has passed", () => {
    must(game, CHAIN, { kind: "spikes", points: points([780, 420], [784, 420]) });
    lay("tar", 785, 420);
    assert.equal(must(game, "building.salvage", { buildingId: "trap:spikes:780:420" }).price, -10);
    playWave(game);
    const [, patch] = must(game, "building.actions", { buildingId: "trap:spikes:783:420" });
    assert.equal(must(game, patch.method, patch.params).price, -20);
    assert.deepEqual(
      traps().map(({ kind }) => kind),
      ["tar"],
    );
    refused(game, "max_level", "building.upgrade", { buildingId: "trap:tar:785:420" });
  });

  it("use up their charges in a wave, are credited by kind, and are armed again after it", () => {
    must(game, CHAIN, { kind: "spikes", points: AROUND });
    must(game, "wave.start_next", { waveSize: 300, spawnRate: 4 });
    tickUntil(game, () => traps().some(({ charges }) => charges === 0));
    finishWave(game);
    const { defenders, causes, killed } = must(game, "wave.report");
    const row = defenders.find(({ id }) => id === "trap:spikes");
    assert.ok(row.kills > 0);
    assert.deepEqual([row.role, row.kills], ["trap", causes.trap.kills]);
    assert.equal(
      defenders.reduce((sum, { kills }) => sum + kills, 0),
      killed,
    );
    assert.ok(traps().every(({ charges }) => charges === 3));
  });

  it("that were laid after a lost drill stay when it is abandoned", () => {
    const before = energy(game);
    assert.equal(playWave(game, { waveSize: 2000, spawnRate: 512 }).outcome, "failed");
    lay("spikes", 780, 420);
    must(game, "wave.abandon_drill");
    assert.deepEqual([traps().length, energy(game)], [1, before - 10]);
  });

  it("are saved, and a save whose traps make no sense is refused", async () => {
    wall(game, [780, 420], [781, 420]);
    lay("spikes", 790, 440);
    const [hash, save] = [game.hash(), must(game, "save.export")];
    editSave(game, () => {});
    assert.equal(game.hash(), hash);
    const [trap] = save.village.traps;
    const faults = [
      [[trap, trap], /twice/],
      [[{ ...trap, x: 780, y: 420 }], /overlaps/],
      [[{ ...trap, x: 100 }], /not owned/],
      [[{ ...trap, damage: 0.5 }], /damaged/],
      [[{ ...trap, tier: 2 }], /level 2 of the trap/],
      [[{ ...trap, paid: 11 }], /cost more/],
    ];
    for (const [traps, sentence] of faults)
      assert.match(
        refused(game, "invalid_save", "save.load", {
          save: { ...save, village: { ...save.village, traps } },
        }),
        sentence,
      );
    assert.match(
      refused(await provingGame(), "content_mismatch", "save.load", { save }),
      /the trap "spikes"/,
    );
  });
});
