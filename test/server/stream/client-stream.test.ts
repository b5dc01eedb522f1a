import assert from "node:assert/strict";
import { FrameDecoder } from "../../../server/protocol/index.ts";
import { BroadcastCache } from "../../../server/stream/broadcast-cache.ts";
import { ClientStream } from "../../../server/stream/client-stream.ts";
import { crowd, inPlace, jostled, rowsOf, seeded } from "./crowd.ts";

/** A viewer of a made-up game that can be harder on the wire than any real one. */
function watch({ count, sideMeters, metersABeat, eventsABeat = 0 }) {
  const random = seeded(count);
  const start = crowd(count, sideMeters, random);
  const poses = [0, 1, 2].map(() => jostled(start, metersABeat / 2, random));
  const posesInPlace = poses.map(inPlace);
  const game = {
    speed: 1,
    phase: "combat",
    wallPieces: [],
    tick: 0,
    enemies: () => poses[game.tick % poses.length],
    hordeInPlace: () => posesInPlace[game.tick % poses.length],
    sharedSnapshot: () => ({
      run: { tick: game.tick, phase: game.phase, activeEnemies: count },
      wallPieces: game.wallPieces,
      map: { width: 1600, height: 900 },
      corpses: [],
      combatEvents: Array.from({ length: eventsABeat }, (_, index) => ({
        id: game.tick * eventsABeat + index,
        expiresTick: game.tick + 1,
        kind: "attack".repeat(25),
      })),
    }),
  };
  const [scene, decoder] = [new BroadcastCache(game), new FrameDecoder()];
  const got = [];
  let nowMs = 0;
  const viewer = new ClientStream(scene, (message) => {
    const frame = typeof message === "string" ? { kind: "text" } : decoder.decode(message);
    got.push({ bytes: message.length, kind: frame.kind, frame: got.length < 100 ? frame : null });
  });
  const beat = () => {
    game.tick += game.speed;
    if (game.speed > 0) scene.invalidate();
    const from = got.length;
    viewer.update((nowMs += 50), null);
    return got.slice(from);
  };
  return { game, viewer, beat };
}

const kinds = (messages) => messages.map(({ kind }) => kind);

describe("a viewer", () => {
  const strains = {
    "24,000 bodies at top speed": { count: 24_000, sideMeters: 300, metersABeat: 6.4 },
    "a flood of events": { count: 10_000, sideMeters: 300, metersABeat: 0.3, eventsABeat: 600 },
    "300,000 bodies under a leaping camera": { count: 300_000, sideMeters: 400, metersABeat: 6.4 },
  };
  for (const [name, strain] of Object.entries(strains)) {
    it(`gets under 1 MB a second of ${name}`, () => {
      const { viewer, beat } = watch(strain);
      const messages = Array.from({ length: 100 }, (_, index) => {
        if (strain.count > 100_000)
          viewer.setView({ x: 600 + (index % 3) * 120, y: 400, width: 90, height: 90 });
        return beat();
      }).flat();
      const bytes = messages.reduce((sum, message) => sum + message.bytes, 0);
      assert.ok(bytes > 4e6 && bytes < 5e6, `${bytes} bytes in 5 s`);
    });
  }

  it("gets every heartbeat's bodies of a full view at normal speed, and density five times a second", () => {
    const { beat } = watch({ count: 24_000, sideMeters: 300, metersABeat: 0.4 });
    for (let index = 0; index < 20; index++) beat();
    const second = kinds(Array.from({ length: 20 }, beat).flat());
    assert.equal(second.filter((kind) => kind === "delta").length, 20);
    assert.equal(second.filter((kind) => kind === "density").length, 5);
  });

  for (const beatsBetween of [0, 1]) {
    it(`gets a wave's first bodies at once, ${beatsBetween} beats after a purchase that changed every wall`, () => {
      const { game, beat } = watch({ count: 100, sideMeters: 50, metersABeat: 0.3 });
      game.phase = "planning";
      beat();
      game.wallPieces = Array.from({ length: 10_000 }, (_, cellId) => ({ cellId, rest: "x".repeat(200) }));
      if (beatsBetween > 0) beat();
      game.phase = "combat";
      for (let index = 0; index < 3; index++) assert.ok(kinds(beat()).includes("delta"));
    });
  }

  it("gets nothing while it is behind, and then the present as a keyframe", () => {
    const { game, viewer, beat } = watch({ count: 100, sideMeters: 50, metersABeat: 0.3 });
    beat();
    viewer.setBehind(true);
    assert.deepEqual(Array.from({ length: 10 }, beat).flat(), []);
    viewer.setBehind(false);
    const resumed = beat();
    assert.deepEqual(kinds(resumed), ["text", "keyframe", "density"]);
    assert.deepEqual(rowsOf(resumed[1].frame), rowsOf(game.enemies()));
  });

  it("gets nothing from a paused game, except the bodies of a new view", () => {
    const { game, viewer, beat } = watch({ count: 13_000, sideMeters: 300, metersABeat: 0.3 });
    for (let index = 0; index < 3; index++) beat();
    game.speed = 0;
    assert.deepEqual(kinds(beat()), ["density"]);
    assert.deepEqual(Array.from({ length: 10 }, beat).flat(), []);
    viewer.setView({ x: 790, y: 440, width: 20, height: 20 });
    const [only, ...rest] = beat();
    assert.ok(only.frame.count > 100 && only.frame.count < 500);
    assert.deepEqual([...rest, ...beat()], []);
  });
});
