/** A sample of the balance targets. docs/balance.md has them in full. */
import assert from "node:assert/strict";
import { createGame } from "../../../../host/index.ts";
import { BOT_MAX_LIVE_ENEMIES } from "../../../../host/tools/bots/campaign.ts";
import { must } from "../../play.ts";
import { attemptsOf } from "./attempts.ts";

describe("the stock campaign", () => {
  let game;
  before(async () => (game = await createGame({ maxLiveEnemies: BOT_MAX_LIVE_ENEMIES })));

  function wavesCleared(bot, seed, lastWave) {
    must(game, "run.start", { seed });
    return attemptsOf(game, bot, lastWave).filter(({ cleared }) => cleared).length;
  }

  it("lets a player who does nothing no farther than wave 4", () => {
    assert.ok(wavesCleared("idle", 1, 5) < 5);
  });

  it("brings a player who follows the guide to 2,000 goblins within 6 minutes, and through them", () => {
    must(game, "run.start", { seed: 3 });
    const attempts = attemptsOf(game, "guided", 5);
    assert.deepEqual(
      attempts.map(({ cleared }) => cleared),
      Array(5).fill(true),
    );
    assert.ok(attempts[4].liveMax >= 2000);
    assert.ok(attempts.slice(0, 4).reduce((sum, it) => sum + it.playerSeconds, 0) < 360);
    assert.equal(game.snapshot().guidance.step, "done");
  });
});
