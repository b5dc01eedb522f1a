import assert from "node:assert/strict";
import { RULES_VERSION } from "../../../host/index.ts";
import { fingerprint } from "../../../host/common/fingerprint.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";
import { must, provingGame, ring } from "../play.ts";
import { dice, randomRequest } from "../random-play.ts";

const WILDS = {
  waterPercent: 6,
  rockPercent: 3,
  forestPercent: 10,
  marshPercent: 4,
  brushPercent: 10,
  boulders: 200,
};

/** The siege uses all of the core, and random play every command, on terrain, through wins and losses. */
async function referenceGames() {
  const siege = await createSiege({ bodies: 1003, seed: 7 });
  for (let tick = 0; tick < 400; tick++) siege.tick();

  const game = await provingGame((content) => {
    Object.assign(content["land.json"].terrain, WILDS);
    // Area attacks that look for a crowd, which the siege's do not.
    const [main] = content["characters.json"].roster;
    Object.assign(main.attack, { radiusMeters: 1.5 });
    Object.assign(main.special.ability, { rangeMeters: 40, minTargets: 3 });
  });
  const draw = dice(3);
  const hashes = [];
  ring(game);
  for (let step = 0; step < 500; step++) {
    const { ok } = game.call(...randomRequest(game.sharedSnapshot(), draw));
    game.tick(game.run().phase === "combat" ? draw(0, 200) : 0);
    if (ok) hashes.push(game.hash());
  }
  const ends = must(game, "replay.export").waves.map(({ end }) => end);
  assert.ok(["cleared", "failed"].every((outcome) => ends.some((end) => end?.outcome === outcome)));
  return { siege: siege.hash(), hashes, ends };
}

describe("the rules version", () => {
  it("is the digest of the reference games", async () => {
    const digest = fingerprint(await referenceGames());
    assert.equal(
      RULES_VERSION,
      digest,
      `Games now play differently. If that is meant, set host/rules/version.ts to "${digest}".`,
    );
  });
});
