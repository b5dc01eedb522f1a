import assert from "node:assert/strict";
import { editSave } from "../play.ts";
import {
  assertLost,
  assertWon,
  at,
  buildFort,
  buildTowers,
  buildWall,
  fight,
  gameAgainst,
  layTraps,
  reset,
  sizesOf,
  square,
} from "./set-piece.ts";

function goblinsNear(game, spot, meters) {
  const { x, y } = game.enemies();
  return x.filter((_, body) => Math.hypot(x[body] - spot.x, y[body] - spot.y) < meters).length;
}

const BREACH = at(0, -8);
const BESIDE_BREACH = [-7, -6, -5, 4, 5, 6].map((east) => at(east, -8));

/** The hero stands at the same post and fights in both runs. Only the order differs. */
const SET_PIECES = [
  {
    title: "the war horn draws a column off its way, onto powder kegs",
    characterId: "main",
    post: at(0, 12),
    horde: { Warrior: 120 },
    spawnTicks: 20,
    build(game) {
      buildFort(game, 1, { arrow: 4 });
      layTraps(game, "keg", [at(16, -30), at(23, -30), at(23, -23), at(16, -23)]);
    },
    when: (game) => goblinsNear(game, at(0, -20), 3) > 0,
    aim: at(20, -27),
  },
  {
    title: "the shield wall holds a gap while the towers work",
    characterId: "guard",
    post: at(0, 5),
    horde: { Scout: 230 },
    spawnTicks: 20,
    build(game) {
      buildWall(game, [at(-3, -8), at(-8, -8), at(-8, 7), at(7, 7), at(7, -8), at(2, -8)], 2);
      buildTowers(game, "arrow", BESIDE_BREACH);
    },
    when: (game) => goblinsNear(game, BREACH, 6) > 0,
    aim: BREACH,
  },
  {
    title: "the long shot runs along a wall, through the chiefs who batter it",
    characterId: "archer",
    post: at(-7, -7),
    horde: { Chief: 6 },
    spawnTicks: 6,
    build: (game) => buildFort(game, 3, { arrow: 6 }),
    when: (game) => goblinsNear(game, BREACH, 7) === (game.run().activeEnemies || -1),
    aim: at(30, -10),
  },
  {
    title: "the firestorm burns a pile before its weight breaks the wall",
    characterId: "mage",
    post: at(0, 5),
    horde: { Warrior: 1200 },
    spawnTicks: 100,
    build: (game) => buildFort(game, 1, { arrow: 4 }),
    when: (game) => goblinsNear(game, at(0, -22), 16) > 500,
    aim: at(0, -22),
  },
  {
    title: "raising the wall closes a breach that the last wave left",
    characterId: "healer",
    post: at(0, 5),
    horde: { Warrior: 140 },
    spawnTicks: 20,
    build(game) {
      buildFort(game, 3);
      buildTowers(game, "arrow", BESIDE_BREACH);
      editSave(game, ({ village }) => {
        for (const cell of village.walls)
          if (cell.y === BREACH.y && Math.abs(cell.x + 0.5 - BREACH.x) < 3) cell.damage = 1;
      });
    },
    when: (game) => goblinsNear(game, BREACH, 6) > 0,
    aim: BREACH,
  },
];

describe("each stock power wins a fight that is lost without it", () => {
  for (const { title, characterId, post, horde, spawnTicks, build, when, aim } of SET_PIECES) {
    it(title, async () => {
      const game = await gameAgainst(horde, spawnTicks);
      const play = (waveSize, player?) => {
        reset(game, { [characterId]: post });
        build(game);
        return fight(game, { waveSize }, player);
      };
      for (const waveSize of sizesOf(horde)) {
        assertLost(play(waveSize));
        assertWon(play(waveSize, () => when(game) && game.call("character.power", { characterId, ...aim })));
      }
    });
  }
});

describe("the stock powers", () => {
  it("can each be used two to four times in a wave of two and a half minutes", async () => {
    // The bombers keep breaking the outer wall, so that there is always some to raise.
    const game = await gameAgainst({ Bomber: 100 }, 2700);
    const posts = { main: at(0, 4), guard: at(-4, 0), archer: at(0, 12), mage: at(4, 0), healer: at(0, -4) };
    reset(game, posts);
    buildFort(game, 3, { arrow: 4 });
    buildWall(game, square(36));
    const uses = Object.fromEntries(Object.keys(posts).map((id) => [id, 0]));
    const { outcome, ticks } = fight(game, {}, ({ wallPieces }) => {
      for (const characterId in posts) {
        const { x, y } = (characterId === "healer" && wallPieces.find((it) => it.breached)) || at(-16, 12);
        if (game.call("character.power", { characterId, x, y }).ok) uses[characterId]++;
      }
    });
    assert.ok(outcome === "cleared" && ticks > 2800 && ticks < 3200, `${outcome} in ${ticks} ticks`);
    assert.ok(
      Object.values(uses).every((count) => count >= 2 && count <= 4),
      JSON.stringify(uses),
    );
  });
});
