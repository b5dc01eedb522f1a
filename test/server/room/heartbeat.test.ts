import assert from "node:assert/strict";
import { Heartbeat } from "../../../server/room/heartbeat.ts";

/** A heartbeat on a clock of its own, whose timers fire a little late. */
function rig(speed: number, tickMs: number) {
  const game = {
    speed,
    tickMs,
    nowMs: 0,
    ticks: 0,
    achievedSpeed: null,
    longestBeatMs: 0,
    tick() {
      game.ticks++;
      game.nowMs += game.tickMs;
    },
    publish: (_nowMs, achievedSpeed) => void (game.achievedSpeed = achievedSpeed),
    runFor(ms: number) {
      for (const endMs = game.nowMs + ms; game.nowMs < endMs;) {
        const startMs = game.nowMs;
        const waitMs = heartbeat.beat();
        game.longestBeatMs = Math.max(game.longestBeatMs, game.nowMs - startMs);
        game.nowMs += waitMs > 0 ? waitMs + 2 : 0;
      }
    },
  };
  const heartbeat = new Heartbeat(game, () => game.nowMs);
  return game;
}

describe("the heartbeat", () => {
  for (const speed of [0, 1, 4, 16]) {
    it(`advances ${speed} ticks every 50 ms, without drift`, () => {
      const game = rig(speed, 1);
      game.runFor(10_000);
      assert.deepEqual([game.ticks, game.achievedSpeed], [200 * speed, null]);
    });
  }

  it("slows an overloaded game, keeps its beats short, and reports the speed it achieves", () => {
    const game = rig(16, 20);
    game.runFor(3000);
    assert.deepEqual([game.achievedSpeed, game.longestBeatMs], [2.5, 60]);
  });

  it("goes on when one tick takes longer than a beat", () => {
    const game = rig(1, 200);
    game.runFor(3000);
    assert.deepEqual([game.ticks, game.achievedSpeed], [15, 0.25]);
  });

  it("does not race to make up for an overload", () => {
    const game = rig(1, 200);
    game.runFor(10_000);
    Object.assign(game, { tickMs: 1, ticks: 0 });
    game.runFor(3000);
    assert.ok(game.ticks >= 60 && game.ticks <= 63, `${game.ticks} ticks`);
    assert.equal(game.achievedSpeed, null);
  });
});
