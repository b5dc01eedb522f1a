import assert from "node:assert/strict";
import { hero, must, playWave, provingGame, refused, ring } from "../play.ts";

describe("undo and redo", () => {
  let game;
  before(async () => (game = await provingGame()));
  beforeEach(() => must(game, "run.start"));

  it("step exactly through the phase's purchases and building", () => {
    const steps = [
      () => ring(game),
      () => must(game, "village.zone.purchase", { zoneX: 2, zoneY: 0 }),
      () => must(game, "building.place", { kind: "shrine", slotId: "slot:2:0:a" }),
      () => must(game, "character.unlock", { characterId: "guard" }),
      () => must(game, "character.upgrade", { characterId: "guard", track: "range" }),
      () => must(game, "building.wall_run.demolish", { x: 792, y: 442 }),
    ];
    const hashes = [game.hash(), ...steps.map((step) => step() && game.hash())];
    for (const hash of hashes.toReversed().slice(1))
      assert.equal(must(game, "plan.undo") && game.hash(), hash);
    refused(game, "nothing_to_undo", "plan.undo");
    for (const hash of hashes.slice(1)) assert.equal(must(game, "plan.redo") && game.hash(), hash);
    refused(game, "nothing_to_redo", "plan.redo");
  });

  it("leave move orders standing", () => {
    ring(game, 20);
    must(game, "character.move_to", { characterId: "main", x: 810, y: 460 });
    must(game, "plan.undo");
    assert.deepEqual(
      [hero(game).post, game.snapshot().guidance.milestones],
      [{ x: 810, y: 460 }, ["moved_hero"]],
    );
  });

  it("forget undone steps after a new one, and everything after scouting or a wave", () => {
    ring(game);
    must(game, "plan.undo");
    ring(game, 9);
    refused(game, "nothing_to_redo", "plan.redo");
    must(game, "scouting.upgrade");
    refused(game, "nothing_to_undo", "plan.undo");
    must(game, "character.unlock", { characterId: "guard" });
    playWave(game);
    refused(game, "nothing_to_undo", "plan.undo");
  });
});
