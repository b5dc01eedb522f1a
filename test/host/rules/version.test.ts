import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fingerprint } from "../../../host/common/fingerprint.ts";
import { createGame, RULES_VERSION } from "../../../host/index.ts";
import { createSiege } from "../../../host/tools/siege/siege.ts";

/** Content, and every command of the game with the ticks that follow it. It is data, so only the rules can move the digest. */
const { content, ring, steps } = JSON.parse(
  readFileSync(new URL("../../fixtures/reference-game.json", import.meta.url), "utf8"),
);

async function referenceGames() {
  const sieges = [];
  for (const scene of ["siege", "tide"]) {
    const siege = await createSiege({ bodies: 1003, seed: 7, scene });
    for (let tick = 0; tick < 400; tick++) siege.tick();
    sieges.push(siege.hash());
  }

  const game = await createGame({ content, maxLiveEnemies: 4096 });
  const hashes = [];
  game.call("building.wall_chain.place", ring);
  for (const [method, params, ticks] of steps) {
    const { ok } = game.call(method, params);
    game.tick(ticks);
    if (ok) hashes.push(game.hash());
  }
  const ends = game.call("replay.export").value.waves.map(({ end }) => end);
  assert.ok(["cleared", "failed"].every((outcome) => ends.some((end) => end?.outcome === outcome)));
  return { sieges, hashes, ends };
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
