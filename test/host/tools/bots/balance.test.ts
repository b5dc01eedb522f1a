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

  it("lets a player who does nothing through wave 1, and not through wave 4", () => {
    const cleared = wavesCleared("idle", 1, 4);
    assert.ok(cleared >= 1 && cleared < 4, `${cleared} waves`);
  });

  it("lets a player who follows the guide through wave 5", () => {
    assert.equal(wavesCleared("guided", 3, 5), 5);
    assert.equal(game.snapshot().guidance.step, "done");
  });
});
