import assert from "node:assert/strict";
import { createGame } from "../../host/index.ts";
import { BOT_MAX_LIVE_ENEMIES } from "../../host/tools/bots/campaign.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import { shareCrowded } from "../host/engine/arena.ts";
import { attemptsOf } from "../host/tools/bots/attempts.ts";
import { assertRefused, endgate } from "../server/cli/endgate.ts";

describe("the siege", () => {
  it("keeps 100,000 bodies apart", async () => {
    const siege = await createSiege({ bodies: 100_000 });
    for (let tick = 0; tick < 300; tick++) siege.tick();
    assert.ok(shareCrowded(siege.enemies(), 0.25) < 0.01);
  });
});

describe("the stock campaign", () => {
  for (const bot of ["funnel", "slab"] as const) {
    it(`ends ${bot} by wave 15`, async () => {
      const game = await createGame({ seed: 2, maxLiveEnemies: BOT_MAX_LIVE_ENEMIES });
      assert.ok(attemptsOf(game, bot, 15).filter(({ cleared }) => cleared).length < 15);
    });
  }
});

describe("endgate compare", () => {
  it("prints tables for people", async () => {
    const { code, stdout } = await endgate("compare", "--bodies", "50", "--ticks", "1", "--runs", "1");
    assert.equal(code, 0);
    assert.match(stdout, /Node .*ticks\/s.*ns a body.*p99.*separation.*js\/wasm-simd.*equal.*At 50 bodies/s);
  });

  it("writes no export over another, or over a file of another kind", async () => {
    await assertRefused(["compare", "--csv", "same", "--markdown", "./same"], /a file each/);
    await assertRefused(["compare", "--csv", import.meta.filename], /ends in \.csv/);
  });
});
