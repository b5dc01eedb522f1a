import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fingerprint } from "../../../host/common/fingerprint.ts";
import { createGame, RULES_VERSION } from "../../../host/index.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";
import { must } from "../play.ts";

async function siegeHash(scene) {
  const siege = await createSiege({ bodies: 1003, seed: 7, scene });
  for (let tick = 0; tick < 400; tick++) siege.tick();
  return siege.hash();
}

/** A fixture is content, and every command with the ticks that follow it. It is data, so only the rules can move the digest. */
async function play(fixture) {
  const url = new URL(`../../fixtures/${fixture}.json`, import.meta.url);
  const { content, steps } = JSON.parse(readFileSync(url, "utf8"));
  const game = await createGame({ content, maxLiveEnemies: 4096 });
  const hashes = [];
  for (const [method, params, ticks] of steps) {
    const { ok } = game.call(method, params);
    game.tick(ticks);
    if (ok) hashes.push(game.hash());
  }
  const ends = game.call("replay.export").value.waves.map(({ end }) => end);
  return { game, record: { hashes, ends } };
}

describe("the rules version", () => {
  it("is the digest of the reference games", async () => {
    // Random commands, with no campaign.
    const random = await play("reference-game");
    const outcomes = random.record.ends.map((end) => end?.outcome);
    assert.ok(
      outcomes.includes("cleared") && outcomes.includes("failed"),
      "It no longer both wins and loses.",
    );
    // A bot run of ten small waves, with an omen, a tribe, relics, looting and every boss.
    const campaign = await play("reference-campaign");
    const { clears } = must(campaign.game, "save.export");
    assert.ok(
      clears.some(({ zonesLooted }) => zonesLooted > 0),
      "It no longer loses land.",
    );

    const sieges = [await siegeHash("siege"), await siegeHash("tide")];
    const digest = fingerprint([sieges, random.record, campaign.record]);
    assert.equal(
      RULES_VERSION,
      digest,
      `Games now play differently. If that is meant, set host/rules/version.ts to "${digest}".`,
    );
  });
});
