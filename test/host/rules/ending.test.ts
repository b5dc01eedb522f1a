import assert from "node:assert/strict";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { createGame } from "../../../host/index.ts";
import { editSave, must, playWave, ring } from "../play.ts";

const SEEDS = Number(process.env.ENDGATE_TEST_SEEDS ?? 16);

describe("a wave with no input", () => {
  it("ends on every seed, script and random layout", async () => {
    const game = await createGame({ maxLiveEnemies: 1024 });
    const outcomes = new Set();
    for (let seed = 1; seed <= SEEDS; seed++) {
      const generator = xoroshiro128plus(seed);
      const draw = (min, max) => uniformInt(generator, min, max);
      const pick = (list) => list[draw(0, list.length - 1)];

      must(game, "run.start", { seed });
      editSave(game, (save) => Object.assign(save, { currentWave: 1 + (seed % 12), energy: 100_000 }));
      if (seed % 4 > 0) {
        ring(game, draw(6, 47));
        const { catalog, slots } = game.snapshot();
        for (let step = 0; step < 12; step++) {
          const points = [0, 1, 2].map(() => ({ x: draw(752, 847), y: draw(402, 497) }));
          const { x, y } = pick(game.sharedSnapshot().wallPieces);
          game.call("building.wall_chain.place", { points });
          game.call("building.wall_tower.place", { x, y, kind: pick(catalog.towers).kind });
          game.call("building.place", { kind: pick(catalog.buildings).kind, slotId: pick(slots).slotId });
        }
      }
      outcomes.add(playWave(game).outcome);
    }
    assert.deepEqual([...outcomes].sort(), ["cleared", "failed"]);
  });
});
