import assert from "node:assert/strict";
import { createGame, type Snapshot } from "../../../host/index.ts";
import { cuesBetween } from "../../../ui/audio/cue-triggers.ts";
import { must, ring } from "../../host/play.ts";
import { listen, record, VILLAGE_VIEW } from "./recording.ts";

describe("what the player hears", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: 4096 })));
  beforeEach(() => must(game, "run.start", { seed: 7 }));

  function cuesOf(act: () => void) {
    const before = game.sharedSnapshot();
    act();
    return cuesBetween(before, game.sharedSnapshot(), VILLAGE_VIEW).map(({ cue }) => cue);
  }

  /** The cues of a step from a fight's first moment to this change of it. */
  function cuesAfter(change: (before: Snapshot) => object, view = VILLAGE_VIEW) {
    if (game.run().phase === "planning") must(game, "wave.start_next");
    const before = game.sharedSnapshot();
    const run = { ...before.run, tick: before.run.tick + 1 };
    return cuesBetween(before, { ...before, run, ...change(before) }, view);
  }

  const event = (id, kind, x, defenderId: string | null = null) => ({
    id,
    kind,
    x,
    y: 450,
    defenderId,
    archetype: null,
  });

  it("answers each order in planning, but not a new run", () => {
    const heard = [
      () => ring(game),
      () => must(game, "building.wall_run.demolish", { x: 792, y: 442 }),
      () => must(game, "character.move_to", { characterId: "main", x: 810, y: 450 }),
      () => must(game, "run.start", { seed: 8 }),
      () => must(game, "wave.start_next"),
    ].map(cuesOf);
    assert.deepEqual(heard, [["build"], ["salvage"], [], [], ["horn"]]);
  });

  it("follows a village that falls, with the danger rising all the way", () => {
    ring(game);
    assert.deepEqual([listen(game).mood, listen(game).danger], ["planning", 0]);
    must(game, "wave.start_next", { waveSize: 1500, spawnRate: 100 });
    const moments = record(game, () => game.run().phase === "combat" && (game.tick(4), true));
    const cues = new Set(moments.flatMap(({ cues = [] }) => cues.map(({ cue }) => cue)));
    for (const cue of ["batter", "creak", "breach", "kill", "endgateHit", "loss"] as const)
      assert.ok(cues.has(cue), cue);
    const dangers = moments.flatMap(({ soundscape }) =>
      soundscape?.mood === "battle" ? soundscape.danger : [],
    );
    assert.ok(dangers[1] < 0.5 && Math.max(...dangers) > 0.85, `${dangers[1]} to ${Math.max(...dangers)}`);
    assert.deepEqual(listen(game).horde, { count: 0, pan: 0, nearness: 0 });
  });

  it("plays a flood of blasts once, from the nearest", () => {
    const combatEvents = Array.from({ length: 5000 }, (_, id) => event(id, "blast", 700 - (id % 500)));
    const [blast, ...others] = cuesAfter(() => ({ combatEvents }));
    assert.deepEqual([blast.cue, blast.pan.toFixed(2), others], ["blast", "-0.73", []]);
  });

  it("tells a hero's fall from a wall's, and keeps both loud from across the map", () => {
    const combatEvents = [
      event(1, "fall", 20, "main"),
      event(2, "fall", 20, "wall:20:450"),
      event(3, "blast", 20),
    ];
    assert.deepEqual(
      cuesAfter(() => ({ combatEvents })).map(({ cue, gain }) => [cue, gain > 0.5]),
      [
        ["heroDown", true],
        ["breach", true],
        ["blast", false],
      ],
    );
  });

  it("is silent while a replay seeks", () => {
    const combatEvents = [event(1, "power", 800)];
    assert.equal(cuesAfter(() => ({ combatEvents })).length, 1);
    assert.deepEqual(
      cuesAfter(({ run }) => ({ combatEvents, run: { ...run, playback: { seekingTick: 9 } } })),
      [],
    );
  });
});
