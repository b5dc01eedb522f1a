import assert from "node:assert/strict";
import { BOSS_READING_TICKS, MAX_CHIEFS } from "../../../host/views/bosses.ts";
import { finishWave, must, provingGame, tickUntil } from "../play.ts";

const BRAWLER = 1;

/** A drill in which every brawler is a leader, and outlasts a hero's blow. */
async function drill(waveSize: number) {
  const game = await provingGame((content) => {
    Object.assign(content["goblins.json"].templates[BRAWLER], { leader: true, hp: 60 });
  });
  must(game, "wave.start_next", { waveSize, spawnRate: 200 });
  return game;
}

describe("a snapshot's chiefs", () => {
  it("are the leaders nearest the Endgate, under their bodies' ids", async () => {
    const game = await drill(1000);
    tickUntil(game, () => game.run().tick === 4 * BOSS_READING_TICKS);
    const { chiefs, bosses, objective } = game.snapshot();
    const { id, x, y, archetype } = game.enemies();
    const gap = (body: number) => Math.hypot(x[body] - objective.x, y[body] - objective.y);
    const leaders = [...id.keys()].filter((it) => archetype[it] === BRAWLER).sort((a, b) => gap(a) - gap(b));
    assert.ok(leaders.length > MAX_CHIEFS);
    assert.deepEqual(
      chiefs.map((chief) => chief.id),
      leaders.slice(0, MAX_CHIEFS).map((body) => id[body]),
    );
    assert.ok(Math.hypot(chiefs[0].x - x[leaders[0]], chiefs[0].y - y[leaders[0]]) < 0.1);
    assert.deepEqual(bosses, []);
  });

  it("show their wounds, and are gone with the wave", async () => {
    const game = await drill(20);
    tickUntil(game, () => game.sharedSnapshot().chiefs.some(({ hp, maxHp }) => hp < 60 && maxHp === 60));
    finishWave(game);
    assert.deepEqual(game.snapshot().chiefs, []);
  });
});
