import assert from "node:assert/strict";
import { mock } from "node:test";
import { Core } from "../../../host/engine/core.ts";
import { LIMITS, openReplay } from "../../../host/index.ts";
import { SeekCache } from "../../../host/session/replay-seek-cache.ts";
import { ResumeSpacing } from "../../../host/session/resume-spacing.ts";
import { finishWave, must, provingGame, ring, tickUntil } from "../play.ts";
import { provingGround } from "../proving-ground.ts";
import { spacePoints } from "./space-points.ts";

const DRILL = { waveSize: 300, spawnRate: 8 };
const move = (game, x) => must(game, "character.move_to", { characterId: "main", x, y: 462 });

function beginWave(game, wave = DRILL) {
  must(game, "run.start");
  ring(game);
  must(game, "building.wall_gate.toggle", { x: 800, y: 457 });
  must(game, "building.wall_tower.place", { x: 793, y: 442 });
  must(game, "wave.start_next", wave);
}

function playOut(game) {
  move(game, 805);
  finishWave(game);
  return [game.hash(), game.snapshot(), ...["wave.report", "replay.export"].map((it) => must(game, it))];
}

describe("a resume point", () => {
  let played, other;
  before(
    async () => ([played, other] = [await provingGame(), await provingGame(undefined, { engine: "js" })]),
  );
  afterEach(() => mock.restoreAll());

  it("gives another game the wave, its report and its record, as if it had played them", () => {
    for (const game of [played, other]) beginWave(game);
    played.tick(40);
    move(played, 790);
    tickUntil(played, () => played.sharedSnapshot().corpses.length > 2);
    const point = structuredClone(played.resumePoint());
    assert.ok(other.resume(point));
    assert.deepEqual(other.snapshot(), played.snapshot());
    assert.ok(played.snapshot().corpses.length > 0);
    assert.deepEqual(playOut(other), playOut(played));
    assert.equal(played.resumePoint(), null);
  });

  it("takes a game back, as often as it is asked, and drops the orders given since", () => {
    beginWave(played);
    played.tick(30);
    const [point, hash, record] = [played.resumePoint(), played.hash(), must(played, "replay.export")];
    for (const x of [790, 795]) {
      move(played, x);
      played.tick(25);
      assert.ok(played.resume(point));
      assert.deepEqual([played.hash(), must(played, "replay.export")], [hash, record]);
    }
  });

  it("keeps where a full record was cut", () => {
    const limits = LIMITS as { recordCharacters: number };
    const { recordCharacters } = limits;
    try {
      for (const game of [played, other]) beginWave(game);
      limits.recordCharacters = JSON.stringify(must(played, "replay.export").waves).length + 200;
      for (let order = 0; order < 8; order++, played.tick(2)) move(played, 790 + order);
      assert.ok(other.resume(played.resumePoint()));
      assert.ok(must(played, "replay.export").tick < played.run().tick);
      assert.deepEqual(must(other, "replay.export"), must(played, "replay.export"));
    } finally {
      limits.recordCharacters = recordCharacters;
    }
  });

  it("is refused, with no change, by another wave, or if it is damaged", () => {
    beginWave(played);
    played.tick(30);
    const point = played.resumePoint();
    const refused = (point) => {
      const before = [other.hash(), other.snapshot()];
      assert.equal(other.resume(point), false);
      assert.deepEqual([other.hash(), other.snapshot()], before);
    };
    must(other, "run.start");
    refused(point);
    beginWave(other, { ...DRILL, waveSize: 301 });
    refused(point);
    beginWave(other);
    refused({ ...point, core: point.core.subarray(0, 1000) });
    refused(null);
    for (const key of Object.keys(point)) refused({ ...point, [key]: undefined });
  });

  it("is due every few seconds in a wave of a million, and never in a small one", () => {
    const ticksUntilDue = (bodies) => {
      const spacing = new ResumeSpacing();
      spacing.count(bodies);
      return 1 / spacing.progress(bodies);
    };
    assert.ok(ticksUntilDue(1_000_000) < 150);
    assert.ok(ticksUntilDue(300) > 5 * 60 * 20);
  });

  describe("in a replay", () => {
    let watched, fight, hashes, report;
    before(async () => {
      beginWave(played);
      for (const x of [790, 795, 800]) {
        played.tick(35);
        move(played, x);
      }
      finishWave(played);
      report = must(played, "wave.report");
      watched = (await openReplay(must(played, "replay.export"), { content: provingGround() })).value;
      [fight] = must(watched, "replay.timeline").waves;
      spacePoints(Math.ceil(report.ticks / 3.5));
      hashes = new Map();
      while (watched.run().tick < fight.toTick - 1) {
        watched.tick();
        if (watched.run().tick % 10 === 0) hashes.set(watched.run().tick, watched.hash());
      }
    });

    /** As a heartbeat does it. Returns how many ticks the core simulated. */
    function seek(tick) {
      const ticks = mock.method(Core.prototype, "tick");
      must(watched, "replay.seek", { tick, gradual: true });
      watched.tick(watched.speed);
      assert.deepEqual(
        [watched.run().tick, watched.run().playback],
        [tick, { seekingTick: null, difference: null }],
      );
      assert.equal(watched.hash(), hashes.get(tick));
      ticks.mock.restore();
      return ticks.mock.callCount();
    }

    it("lets a seek, back or forward, start from a moment that has been played", () => {
      const ticks = [...hashes.keys()];
      for (const share of [0.95, 0.6, 0.1, 0.7, 0.99, 0.4])
        assert.ok(seek(ticks[Math.floor(share * ticks.length)]) <= Math.ceil(report.ticks / 3.5), `${share}`);
      watched.tick(fight.toTick - watched.run().tick);
      assert.equal(watched.run().playback.difference, null);
      assert.deepEqual(must(watched, "wave.report"), report);
    });

    it("shortens the report on a wave that a seek has skipped", () => {
      must(watched, "replay.seek", { tick: 0 });
      must(watched, "replay.seek", { tick: fight.toTick });
      const ticks = mock.method(Core.prototype, "tick");
      assert.deepEqual(must(watched, "wave.report"), report);
      assert.ok(ticks.mock.callCount() < report.ticks / 3);
    });

    it("leaves a seek to play all the way if it is damaged", () => {
      const { restore } = Core.prototype;
      mock.method(Core.prototype, "restore", function (bytes) {
        restore.call(this, bytes.subarray(1));
      });
      const tick = [...hashes.keys()].at(-1);
      must(watched, "replay.seek", { tick: 0 });
      must(watched, "replay.seek", { tick });
      assert.equal(watched.hash(), hashes.get(tick));
    });

    it("is kept within a bound, with the rest spread over what was played", () => {
      const cache = new SeekCache(1_000_000);
      const sizes = {
        core: { byteLength: 50e6 },
        battle: { reporter: { leaks: { footprints: { byteLength: 5e6 } } } },
      };
      for (let tick = 100; tick <= 2000; tick += 100)
        cache.add({ point: { tick, ...sizes }, commandsGiven: 0 });
      const kept = [];
      for (let it, upTo = 2000; (it = cache.latest(0, upTo)); upTo = it.point.tick - 1)
        kept.push(it.point.tick);
      assert.equal(kept.length, 5);
      assert.ok(
        kept.every((tick, index) => tick - (kept[index + 1] ?? 0) <= 800),
        `${kept}`,
      );
    });
  });
});
