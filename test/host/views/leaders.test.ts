import assert from "node:assert/strict";
import { stockContentFiles } from "../../../host/index.ts";
import { BOSS_READING_TICKS, MAX_CHIEFS } from "../../../host/views/bosses.ts";
import { finishWave, must, provingGame, tickUntil } from "../play.ts";
import { at, buildFort, gameAgainst, reset } from "../stock/set-piece.ts";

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

describe("a boss's charms", () => {
  const POST = at(0, 5);

  /** The stock Tide King, alone, against Marksmen on a wall that he takes long to break. */
  async function meetKing() {
    const content = stockContentFiles();
    const king = content["goblins.json"].templates.find(({ id }) => id === "BossTideKing");
    // Hit points that do not divide by three test the rounding.
    Object.assign(king, { id: "GoblinKing", hp: 10_000 / 7, wallDamagePercent: 10 });
    const game = await gameAgainst({ King: 1 }, 1, content);
    reset(game, { archer: POST, mage: at(1, 5) });
    buildFort(game, 3, { arrow: 12 });
    must(game, "wave.start_next");
    const boss = () => game.sharedSnapshot().bosses[0];
    tickUntil(game, () => boss() && Math.hypot(boss().x - POST.x, boss().y - POST.y) < 18);
    return { game, boss };
  }

  it("show as holding just while towers cannot hurt him, and the stock powers break them", async () => {
    const { game, boss } = await meetKing();
    for (const [characterId, left] of [["mage", 3], ["archer", 2]]) {
      const { hp, x, y, charms } = boss();
      assert.deepEqual(charms, { count: 3, left, holding: true });
      game.tick(40);
      assert.equal(boss().hp, hp);
      must(game, "character.power", { characterId, x, y });
      tickUntil(game, () => boss().charms.left < left);
      tickUntil(game, () => boss().charms.holding);
    } // prettier-ignore
    assert.deepEqual(boss().charms, { count: 3, left: 1, holding: true });
  });
});
